// A real table of Amours, for `tests/support/twins/obeying.ts`. It holds rings, Love cards side by side,
// and a paper a seat. Whoever reads their paper, and has listened, knows their lover.

import * as dealer from "../../../../static/games/amours/deal.ts";

export { orders } from "../../../../static/games/amours/order_text.ts";

const key = (owner) => [...owner].sort().join();
const bySeat = ({ players }, value) => Object.fromEntries(players.map((s) => [s, value(s)]));

export function set() {
  /** `papers` has the real cards under "", and each deal's sealed roles under its id. */
  return { singles: {}, doubles: {}, spouses: {}, papers: {} };
}

/** A paper, and the name on one, are known by the seat that had it first. */
function fresh(game, written) {
  const own = () => bySeat(game.state, (seat) => seat);
  const firsts = game.state.players.map((seat) => [game.holder(seat), seat]);
  const inPlay = firsts.filter(([, seat]) => game.state.isIn(seat));
  return { written, held: own(), means: own(), firsts: Object.fromEntries(inPlay), stale: false };
}

export function print(table, game) {
  const written = bySeat(game.state, (seat) => game.role(seat).seats.lover);
  table.papers[game.deal.id] = game.deal.contradictedBy ? null : fresh(game, written);
}

/** The introductions lay the Love cards, before the app is told. */
export function play(table, game) {
  const [last] = game.history().filter(({ event }) => event);
  if (last?.event.type !== "couples" || (game !== last && game.previous !== last)) return;
  table.spouses = paired(last.state);
  table.papers[""] = fresh(last, null);
}

/** Whoever gains or loses a single ring has too many, and the wrong paper. */
export function muddle({ singles, papers }, was, is) {
  for (const seat of is.players.filter((s) => was.singlesOf(s) !== is.singlesOf(s))) {
    singles[seat] = 9;
    for (const each of Object.values(papers)) if (each) each.held[seat] = "lost";
  }
}

/** Real cards are taken to have been dealt in order, as `mixtures.py` does. */
function firstLovers(game) {
  const { state } = game.after("couples")[0];
  return dealer.deal(state, [...state.couples.keys()]);
}

function trueLovers(game) {
  if (game.deal) return game.deal.contradictedBy ? null : game.deal.secrets;
  return game.history().reverse().reduce(
    (lovers, { event, previous }) =>
      lovers && event ? dealer.follow(lovers, previous.state, event) : lovers,
    firstLovers(game),
  );
}

function nameRead({ written, held }, seat, game) {
  return written ? written[held[seat]] : firstLovers(game).get(held[seat]);
}

export function obey(table, order, game) {
  const { type, seat, seats, owner, count } = order;
  const { singles, doubles } = table;
  if (type === "take_singles") singles[seat] = (singles[seat] ?? 0) + count;
  if (type === "move_doubles") {
    const [from, to] = [key(order.from), key(order.to)];
    doubles[from] = (doubles[from] ?? 0) - count;
    doubles[to] = (doubles[to] ?? 0) + count;
    if (from && doubles[from] < 0) table.fault = "someone is asked for a ring that they lack";
  }
  if (type === "singles" || type === "doubles") {
    table[type][key(owner)] = count;
    (table.listed ??= []).push(`${type} ${key(owner)}`);
  }
  if (type === "no_rings") {
    for (const kind of ["singles", "doubles"]) {
      for (const holders of Object.keys(table[kind])) {
        const named = holders.split(",").some((each) => seats.includes(each));
        if (named && !table.listed?.includes(`${kind} ${holders}`)) delete table[kind][holders];
      }
    }
    table.listed = [];
  }
  if (type === "love_cards" || type === "love_pairs") {
    for (const [a, b] of order.couples ?? [order.couple]) {
      Object.assign(table.spouses, { [a]: b, [b]: a });
    }
  }
  const papers = table.papers[game.deal?.id ?? ""];
  if (papers) obeyOnPaper(papers, order, game);
}

function obeyOnPaper(papers, order, game) {
  const { held, means, firsts } = papers;
  const { type, seats } = order;
  const married = game.state.couples.flatMap(({ partners }) => partners);
  const give = (seat, first) => {
    [held[seat], means[firsts[first]]] = [firsts[first], seat];
    papers.stale = false;
  };
  if (type === "pass") held[seats[1]] = held[seats[0]];
  if (type === "announce") {
    for (const name in means) if (means[name] === order.rival) means[name] = order.newlywed;
  }
  if (type === "parting") {
    const lovers = seats.map((seat) => means[nameRead(papers, seat, game)]);
    [held[lovers[0]], held[lovers[1]]] = [held[seats[1]], held[seats[0]]];
  }
  if (type === "paper") give(order.seat, order.first);
  if (type === "own_papers") { for (const seat of seats) give(seat, game.holder(seat)); }
  if (type === "parted") {
    // They look again at each paper that they take, for as long as it names someone who left.
    const [one, other] = order.firsts.map((first) => firsts[first]);
    Object.assign(papers.instead ??= {}, { [one]: other, [other]: one });
    for (const seat of married) {
      for (const _ of Object.keys(papers.instead)) {
        held[seat] = papers.instead[nameRead(papers, seat, game)] ?? held[seat];
      }
    }
  } else papers.instead = {};
  if (type === "print_again") papers.stale = true;
}

function paired({ couples }) {
  return Object.fromEntries(couples.flatMap(({ partners: [a, b] }) => [[a, b], [b, a]]));
}

export function differs(table, game, count) {
  const { state, deal } = game;
  const { scores } = game.result();
  const left = { ...table.doubles, "": 0 };
  for (const seat of state.players) {
    const couple = state.couples.find(({ partners }) => partners.includes(seat));
    const owner = couple?.partners ?? [seat];
    const singles = owner.reduce((sum, each) => sum + (table.singles[each] ?? 0), 0);
    const worth = singles + 2 * (table.doubles[key(owner)] ?? 0);
    if (worth !== scores.get(seat)) return `rings worth ${worth} score ${scores.get(seat)}`;
    if ((table.singles[seat] ?? 0) !== state.singlesOf(seat)) return "a spouse has the wrong ring";
    left[key(owner)] = 0;
  }
  if (Object.values(left).some(Boolean)) return "a broken couple still has double rings";

  const married = state.couples.flatMap(({ partners }) => partners);
  if (state.over || !married.length) return null;
  if (!deal && married.some((seat) => table.spouses[seat] !== state.spouseOf(seat))) {
    return "a couple's Love cards are apart";
  }
  const papers = table.papers[deal?.id ?? ""];
  const lovers = papers && !papers.stale && !state.chosenLovers && trueLovers(game);
  if (!lovers) return null;
  count(deal ? "lovers known from slips" : "lovers known from cards");
  const lost = married.some((s) => papers.means[nameRead(papers, s, game)] !== lovers.get(s));
  return lost ? "someone is wrong about their lover" : null;
}
