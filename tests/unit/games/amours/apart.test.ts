import { deepStrictEqual as same, ok } from "node:assert/strict";
import { Evening } from "../../../../static/core/evening/evening.ts";
import { newId, newToken, shuffle } from "../../../../static/core/util/random.ts";
import { dangers, nextDeal, wishesAt } from "../../../../static/games/amours/apart.ts";
import {
  across,
  canDraw,
  clash,
  couplesAcross,
  couplesFit,
  drawSides,
  married,
  sidesFit,
  turnedToFit,
} from "../../../../static/games/amours/sides.ts";
import { seeded } from "../../../support/games/amours/twin.ts";

const seats = (letters) => [...letters].map((letter) => letter.repeat(8));
const pairs = (text) => text.split(" ").map(seats);
const spelt = (some) => some.map((pair) => pair.map((id) => id[0]).join("")).join(" ");
const ALL = "abcdefghijklmnop";

/** Guests a to p, and z who does not play. */
function party(count, options = {}) {
  const evening = new Evening();
  const write = (kind, fields) => {
    const id = fields.id ?? newId();
    evening.apply({ id, kind, at: evening.ids.size, ...fields });
    return id;
  };
  write("evening", { name: "Noces" });
  for (const id of seats(`${ALL}z`)) write("guest", { id, name: id, token: newToken() });
  const players = seats(ALL.slice(0, count));
  const game = evening.games.get(write("game", { game: "amours", players, options }));
  const step = (kind, fields) => write(kind, { game: game.id, after: game.head, ...fields });
  return {
    evening,
    game,
    players,
    step,
    wish: (guests, apart = true) => write("apart", { guests, apart }),
    play: (event) => step("event", { event }),
    deal: (order) => step("deal", { ...nextDeal(game.table, evening).fields, order }),
    risks: () =>
      dangers(game.table, evening).map(({ wish, danger }) => `${spelt([wish])} ${danger}`),
  };
}

/** Any event that agrees with the deal. */
function happening(table, any) {
  const { state } = table;
  const lover = (seat) => table.role(seat).seats.lover;
  const player = any(state.couples.flatMap(({ partners }) => partners));
  const [spouse, own] = [state.spouseOf(player), lover(player)];
  const others = state.players.filter((seat) => seat !== player && seat !== own);
  const innocent = state.couples.flatMap(({ partners }) => partners)
    .find((seat) => ![player, spouse, lover(spouse)].includes(seat));
  return any([
    { type: "wedding", lovers: [player, own], witnesses: others.slice(0, 2) },
    { type: "wedding", lovers: [own, player], witnesses: others.slice(-2) },
    { type: "divorce", accuser: player, named: lover(spouse), confessed: true },
    { type: "divorce", accuser: player, named: innocent, confessed: false, lover: own },
    { type: "leave", player, lover: own },
    { type: "leave", player, with_spouse: true },
    ...(state.cupidIsIn ? [{ type: "cupid", named: [player, own], right: true }] : []),
  ]);
}

/** Whether two guests are spouses or lovers now, read from their cards. */
function paired(table, [one, other]) {
  const seat = table.seatOf(one);
  return Boolean(seat) &&
    Object.values(table.role(seat).seats).some((s) => table.holder(s) === other);
}

/** Whether some lovers of `after` were on one side of the ring that `before` made. */
function sidesChanged(before, after) {
  const side = new Set([before.state.couples[0].partners[0]]);
  for (const seat of side) side.add(before.state.spouseOf(before.role(seat).seats.lover));
  return [...side].some((seat) => side.has(after.role(seat).seats.lover));
}

/** Whole games, with new deals, new wishes and new holders. Counts what happened in them. */
function wholeGames(games, honoured) {
  const word = seeded(1901);
  const any = (list) => list[word() % list.length];
  const two = (list) => shuffle(list.length, word).slice(0, 2).map((index) => list[index]);
  const counts = { unwarned: 0, redeals: 0, turned: 0, handovers: 0, warned: 0, arranged: 0 };
  for (let played = 0; played < games;) {
    const { evening, game, players, step, wish, play, deal } = party(8 + word() % 9);
    for (let left = 1 + word() % 5; left; left--) wish(two(players));
    const wishes = honoured ? wishesAt(game.table, evening) : [];
    const tapped = couplesAcross(drawSides(players, [], [], word), players, [], [], word);
    const arranged = word() % 3 === 0;
    if (arranged ? !couplesFit(tapped, wishes) : !canDraw(players, wishes)) continue;
    played += 1;
    counts.arranged += Number(arranged);
    const drawn = () =>
      couplesAcross(drawSides(players, wishes, [], word), players, wishes, [], word);
    play({ type: "couples", pairs: arranged ? turnedToFit(tapped, wishes) : drawn() });
    const order = () => shuffle(game.table.state.couples.length, word);
    step("deal", { order: order() });
    // Those that the host has been told may not hold. Any other must.
    let doubtful = [];
    const warned = () =>
      dangers(game.table, evening).map(({ wish }) =>
        `${wish.map((s) => game.table.holder(s)).sort()}`
      );
    while (!game.table.state.over) {
      const { table } = game;
      const promised = [...evening.guests.apart.values()].filter((pair) =>
        !doubtful.includes(`${pair}`)
      );
      counts.unwarned += promised.filter((pair) => paired(table, pair)).length;
      const turn = honoured ? word() % 10 : 9;
      if (turn < 2) {
        const [{ fields, unkept }, warnedBefore] = [nextDeal(table, evening), warned().length];
        deal(order());
        if (!warnedBefore) same([unkept, sidesChanged(table, game.table)], [[], false]);
        doubtful = unkept.map((pair) => `${pair.map((seat) => table.holder(seat)).sort()}`);
        counts.redeals += 1;
        counts.turned += Number("side_a" in fields);
      } else if (turn === 2) {
        wish(two(seats(`${ALL}z`)));
        doubtful = warned();
      } else if (turn === 3) {
        const inside = players.filter((seat) => table.state.isIn(seat));
        const free = seats(`${ALL}z`).filter((id) => !inside.includes(table.seatOf(id)));
        step("seat", { seat: any(inside), guest: any(free) });
        doubtful = warned();
        counts.handovers += 1;
        counts.warned += Number(doubtful.length > 0);
      } else play(happening(table, any));
      same(game.table.deal.contradictedBy, null);
    }
    const last = [...evening.guests.apart.values()].filter((pair) => !doubtful.includes(`${pair}`));
    const couples = game.table.state.couples.map(({ partners }) =>
      partners.map((s) => game.table.holder(s))
    );
    counts.unwarned += married(couples, last).length;
  }
  return counts;
}

Deno.test("in 4,000 whole games, guests kept apart are never paired without a warning", () => {
  const { unwarned, ...happened } = wholeGames(4000, true);
  same(unwarned, 0);
  for (const [what, count] of Object.entries(happened)) ok(count > 50, `${what}: ${count}`);
});

Deno.test("the same games do pair them when the wishes are ignored", () => {
  ok(wholeGames(100, false).unwarned > 20);
});

Deno.test("a clash names only the wishes that make it", () => {
  const [eight, wishes] = [seats("abcdefgh"), pairs("ab gh bc cd de")];
  same(spelt(clash(wishes, (some) => canDraw(eight, some))), "ab bc cd de");
  same(clash(wishes.slice(0, 4), (some) => canDraw(eight, some)), []);
  // No group is too large, but no two of 3, 3 and 2 make 4.
  same(clash(pairs("ab bc de ef gh"), (some) => canDraw(eight, some)).length, 5);
});

Deno.test("where no sides fit, Cupid may be the way out", () => {
  const [nine, star] = [seats("abcdefghi"), pairs("ab ac ad ae af ag")];
  same([sidesFit(nine, star), canDraw(nine, star)], [false, true]);
  const couples = couplesAcross(drawSides(nine, star), nine, star);
  same(couples.flat().sort(), nine.slice(1));
});

Deno.test("a wish that was set aside still makes no marriage", () => {
  const [eight, word] = [seats("abcdefgh"), seeded(7)];
  for (let draw = 0; draw < 200; draw++) {
    const wishes = pairs("ae af ag");
    same(
      married(couplesAcross([eight.slice(0, 4), eight.slice(4)], eight, wishes, [], word), wishes),
      [],
    );
  }
});

Deno.test("arranged couples are turned as little as can be, or say why they cannot", () => {
  const couples = pairs("ab cd ef gh");
  same(spelt(turnedToFit(couples, pairs("ac"))), "ab cd ef gh");
  same(spelt(turnedToFit(couples, pairs("ad de"))), "ab dc ef gh");
  const wishes = pairs("eg ac ad");
  same(spelt(clash(wishes, (some) => couplesFit(couples, some))), "ac ad");
  same(across(turnedToFit(couples, wishes), wishes).length, 1);
});

Deno.test("a late wish is mended by a new deal, and the next deal keeps those sides", () => {
  const { game, evening, wish, play, deal, risks } = party(10);
  play({ type: "couples", pairs: pairs("ab cd ef gh ij") });
  deal([0, 1, 2, 3, 4]);
  same(nextDeal(game.table, evening), { fields: {}, unkept: [] });
  wish(seats("ad"));
  same(risks(), ["ad across"]);
  const { fields } = nextDeal(game.table, evening);
  deal([0, 1, 2, 3, 4]);
  same(risks(), []);
  wish(seats("ad"), false);
  same(nextDeal(game.table, evening).fields, fields);
  wish(seats("ef"));
  same([risks(), spelt(nextDeal(game.table, evening).unkept)], [["ef married"], "ef"]);
});

Deno.test("a warning about a seat is the same whoever the lovers are", () => {
  const word = seeded(3);
  for (const seat of seats("bcdefghi")) {
    const told = new Set();
    for (let draw = 0; draw < 30; draw++) {
      const { step, wish, play, deal, risks } = party(9);
      wish(seats("az"));
      play({ type: "couples", pairs: pairs("ab cd ef gh") });
      deal(shuffle(4, word));
      step("seat", { seat, guest: seats("z")[0] });
      told.add(`${risks()}`);
    }
    const danger = { b: "married", d: "across", f: "across", h: "across" }[seat[0]];
    same([...told], [danger ? `a${seat[0]} ${danger}` : ""]);
  }
});

Deno.test("with real cards or chosen lovers, nothing is promised after the start", () => {
  for (const [chosen_lovers, danger] of [[false, "cards"], [true, "chosen"]]) {
    const { wish, play, risks } = party(8, { chosen_lovers });
    wish(seats("ac"));
    same(risks(), []);
    play({ type: "couples", pairs: pairs("ab cd ef gh") });
    same(risks(), [`ac ${danger}`]);
  }
});
