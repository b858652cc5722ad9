// Seat everyone, for a round whose packs were printed beforehand.

import { deepStrictEqual as same } from "node:assert/strict";
import { tablesByGame } from "../../../static/features/seating/sizes.ts";
import { Party } from "../../support/deno/party.ts";

const round = (tables) => ({ start: 0, minutes: 30, games: Object.keys(tables), tables });

function sizes(present, games, ...rounds) {
  const party = new Party(present);
  const programme = { guests: 34, children: 0, minutes: 180, behind: round({}) };
  party.write({ kind: "programme", programme: { ...programme, rounds: rounds.map(round) } });
  return party.propose({ games }).map(({ rules, players }) => `${rules} ${players.length}`);
}

const THREE = { assassin: [12, 11, 11] };

Deno.test("with three of 34 absent, a round keeps its three tables", () => {
  same(sizes(31, ["assassin"], THREE), ["assassin 11", "assassin 10", "assassin 10"]);
  same(sizes(31, ["candyman"], THREE), ["candyman 16", "candyman 15"]);
});

Deno.test("a table is dropped or added only when the rules leave no choice", () => {
  same(sizes(12, ["assassin"], THREE).length, 3);
  same(sizes(11, ["assassin"], THREE), ["assassin 6", "assassin 5"]);
  same(sizes(51, ["assassin"], THREE), Array(3).fill("assassin 17"));
  same(sizes(12, ["magie"], { magie: [5, 5] }), Array(3).fill("magie 4"));
});

Deno.test("each of a round's games keeps a table before any has two", () => {
  const mixed = { assassin: [12, 12], magie: [5, 5] };
  same(sizes(8, tablesByGame(round(mixed)), mixed), ["assassin 4", "magie 4"]);
});

Deno.test("two rounds of one game each keep their own number of tables", () => {
  const one = { assassin: [30] };
  same(sizes(28, tablesByGame(round(one)), THREE, one), ["assassin 28"]);
  same(sizes(28, tablesByGame(round(THREE)), one, THREE).length, 3);
});
