// Which games wait for their players to look, and what that does to their clocks.

import { deepStrictEqual as same, ok } from "node:assert/strict";
import { newId } from "../../../static/core/util/random.ts";
import { following, gameEntries } from "../../../static/features/seating/starting.ts";
import { chained } from "../../../static/play/steps.ts";
import {
  beginningEntries,
  isJustBegun,
  reopeningEntries,
  waitingWith,
} from "../../../static/play/timing.ts";
import { Party } from "../../support/deno/party.ts";

const status = ({ phase, clock }) => [phase, clock.running];

/** As a phone writes them: each change says what it saw. */
function record(party, drafts) {
  for (const draft of drafts) party.write({ saw: party.evening.standing(draft), ...draft });
}

function start(party, rules, count, more = {}) {
  const [id, players] = [newId(), party.guests.slice(0, count)];
  record(party, gameEntries({ id, rules, players, options: {}, ...more }));
  return party.evening.games.get(id);
}

const step = (party, game, draft) => record(party, chained(game, game.head, [draft]));

Deno.test("a game with secrets is open at once, and its clock waits until it is begun", () => {
  const party = new Party(4);
  const game = start(party, "candyman", 4);
  same(status(game), ["open", false]);
  step(party, game, { kind: "deal", order: [0, 1, 2, 3] });
  same(status(game), ["open", false]);
  record(party, beginningEntries(game));
  same(status(game), ["begun", true]);
});

Deno.test("beginning is taken back with the clock, until another step follows it", () => {
  const party = new Party(4);
  const game = start(party, "candyman", 4);
  ok(!isJustBegun(game));
  record(party, beginningEntries(game));
  ok(isJustBegun(game));
  record(party, reopeningEntries(game));
  same([...status(game), game.clock.reading(party.at + 999)], ["open", false, 0]);
  ok(!isJustBegun(game));
  record(party, beginningEntries(game));
  same(status(game), ["begun", true]);
  step(party, game, { kind: "deal", order: [0, 1, 2, 3] });
  ok(!isJustBegun(game));
});

Deno.test("when two phones begin one game apart, its clock counts from the first", () => {
  const party = new Party(4);
  const game = start(party, "candyman", 4);
  for (const at of [9000, 5000]) {
    party.write(...beginningEntries(game).map((draft) => ({ ...draft, at, saw: [] })));
  }
  same([game.phase, game.clock.reading(10_000)], ["begun", 5000]);
});

Deno.test("a game without secrets does not wait", () => {
  same(status(start(new Party(4), "magie", 4)), ["begun", true]);
  same(status(start(new Party(4), "contrats", 4)), ["begun", false]);
});

Deno.test("a rematch waits only if one deal lasts the whole game", () => {
  const phases = ["candyman", "amours"].map((rules) => {
    const party = new Party(8);
    const rematch = following(party.evening, start(party, rules, 8).id);
    return start(party, rules, 8, { rematch }).phase;
  });
  same(phases, ["begun", "open"]);
});

Deno.test("seated tables begin at once, and the games behind them wait together", () => {
  const party = new Party(34);
  party.seat({ games: ["candyman", "amours"] });
  const of = (rules) => party.evening.running().filter((game) => game.rules === rules);
  same(new Set(of("candyman").map((game) => `${status(game)}`)), new Set(["begun,true"]));
  same(of("amours").map(status), Array(3).fill(["open", false]));
  same(waitingWith(party.evening, of("amours")[1]), of("amours"));
});
