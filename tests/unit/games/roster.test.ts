// Who wins a game that guests may join and leave. `test_roster.py` has the same cases.

import { deepStrictEqual as same } from "node:assert/strict";
import { Roster } from "../../../static/core/rules/roster.ts";

const SCORES = new Map([["A", 3], ["B", -1], ["C", 0], ["D", -1]]);

Deno.test("the best score wins at the end, even after leaving", () => {
  const roster = new Roster([...SCORES.keys()], ["D"]);
  for (
    const [lowestWins, over, played, winners] of [
      [false, true, 1, "A"],
      [true, true, 1, "BD"],
      [true, false, 1, ""],
      [true, true, 0, ""],
    ]
  ) {
    const result = roster.result((player) => SCORES.get(player), over, played, lowestWins);
    same([result.winners, result.scores], [[...winners], SCORES]);
  }
});
