// A real table of Amours, for `tests/evenings/obeying.ts`. It holds rings, Love cards side by side,
// and a pile of papers a seat. Whoever reads their top paper, and has listened, knows their lover.

import * as dealer from "../../../static/games/amours/deal.ts";

export { between } from "../../../static/games/amours/orders.ts";

const key = (owner) => [...owner].sort().join();

export function set({ players }) {
  return {
    singles: {},
    doubles: {},
    spouses: null,
    /** Each is known by the seat that had it first. */
    papers: Object.fromEntries(players.map((seat) => [seat, [seat]])),
    /** What each ink slip says, while slips are in use. */
    slips: null,
    /** Whether the real cards are still those that `firstLovers` imagines. */
    realCards: true,
    introduced: null,
    told: [],
    partings: [],
  };
}

export function print(table, game) {
  const { players } = game.state;
  const lovers = Object.fromEntries(players.map((seat) => [seat, game.role(seat).seats.lover]));
  const slips = game.deal.contradictedBy ? null : { deal: game.deal.id, lovers };
  Object.assign(table, { papers: set(game.state).papers, slips, told: [], partings: [] });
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

function believedLover(table, seat, game) {
  const paper = table.papers[seat].at(-1);
  const written = game.deal ? table.slips?.lovers[paper] : firstLovers(game).get(paper);
  return table.told.reduce((lover, [rival, heir]) => lover === rival ? heir : lover, written);
}

export function obey(table, order, { due }) {
  const hand = (from, to) => table.papers[to]?.push(table.papers[from]?.pop());
  const { type, back } = order;
  if (type === "singles" || type === "doubles") {
    const [rings, from, to] = [table[type], key(order.from), key(order.to)];
    rings[from] = (rings[from] ?? 0) - order.count;
    rings[to] = (rings[to] ?? 0) + order.count;
    if (from && rings[from] < 0) table.fault = "someone is asked for a ring that they lack";
  }
  if (type === "love_cards") {
    const [a, b] = order.couple;
    table.spouses = { ...spouses(table, due), [a]: b, [b]: a };
  }
  if (type === "pass") hand(...(back ? order.seats.toReversed() : order.seats));
  if (type === "parting" && !back) {
    const lovers = order.seats.map((seat) => believedLover(table, seat, due));
    const gifts = [[order.seats[1], lovers[0]], [order.seats[0], lovers[1]]];
    for (const [from, to] of gifts) hand(from, to);
    table.partings.push(gifts);
  }
  if (type === "parting" && back) {
    for (const [from, to] of table.partings.pop()?.toReversed() ?? []) hand(to, from);
  }
  if (type === "announce") {
    const said = [order.rival, order.newlywed];
    table.told = back ? table.told.filter((old) => `${old}` !== `${said}`) : [...table.told, said];
  }
  if (type === "print_again") table.slips = null;
}

function paired({ couples }) {
  return Object.fromEntries(couples.flatMap(({ partners: [a, b] }) => [[a, b], [b, a]]));
}

/** The introductions lay the Love cards, before the app is told. */
function spouses(table, game) {
  return table.spouses ??= paired(game.after("couples")[0].state);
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

  if (!state.couples.length) table.spouses = null;
  // Slips that were passed on, then set aside for another deal, are no longer followed.
  const moved = Object.values(table.papers).some((pile) => pile.length !== 1);
  if (moved && table.slips?.deal !== deal?.id) table.slips = null;
  const introduced = `${game.after("couples").at(0)?.event.pairs}`;
  if (deal || (moved && introduced !== table.introduced)) table.realCards = false;
  table.introduced = introduced;
  if (state.over) return null;
  const married = state.couples.flatMap(({ partners }) => partners);
  if (table.realCards && married.some((s) => spouses(table, game)[s] !== state.spouseOf(s))) {
    return "a couple's Love cards are apart";
  }
  const onPaper = deal ? table.slips?.deal === deal.id : table.realCards;
  const lovers = onPaper && married.length && !state.chosenLovers && trueLovers(game);
  if (!lovers) return null;
  count(deal ? "lovers known from slips" : "lovers known from cards");
  const lost = married.some((seat) => believedLover(table, seat, game) !== lovers.get(seat));
  return lost ? "someone is wrong about their lover" : null;
}
