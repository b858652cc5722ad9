// The same cases as `test_clocks.py` gives the twin.

import { deepStrictEqual as same } from "node:assert/strict";
import { Timekeeper } from "../../../static/core/evening/clock.ts";
import { parsed } from "../../../static/core/evening/kinds.ts";
import { newId } from "../../../static/core/util/random.ts";
import cases from "../../data/clocks.json" with { type: "json" };

for (const [name, { changes, clock }] of Object.entries(cases)) {
  Deno.test(name, () => {
    for (const arrivals of [changes, changes.toReversed()]) {
      const keeper = new Timekeeper();
      const clocks = arrivals.map((change) =>
        keeper.set(parsed({ id: newId(), kind: "clock", saw: [], ...change }))
      );
      same({ ...clocks.at(-1) }, clock);
    }
  });
}
