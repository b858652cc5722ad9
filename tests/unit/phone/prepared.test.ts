// Games that are dealt ahead, on the host's phone.

import { deepStrictEqual as same, ok } from "node:assert/strict";
import { dayOf } from "../../../static/core/evening/views/schedule.ts";
import { newId } from "../../../static/core/util/random.ts";
import { isOpen } from "../../../static/features/home/current.ts";
import { redealEntries, undoingEntries } from "../../../static/features/seating/starting.ts";
import { engaged } from "../../../static/play/elsewhere.ts";
import { playing } from "../../../static/play/presence.ts";
import { chained } from "../../../static/play/steps.ts";
import { phaseEntries } from "../../../static/play/timing.ts";
import { Party } from "../../support/deno/party.ts";

const AHEAD = { games: ["amours"], phase: "prepared" };
const DAY = 86_400_000;
const sizes = (games) => games.map(({ table }) => playing(table).length);

function dealt(count) {
  const party = new Party(count);
  party.seat(AHEAD);
  for (const game of party.evening.prepared()) {
    const { players } = game.table.state;
    const pairs = players.flatMap((seat, n) => n % 2 ? [[players[n - 1], seat]] : []);
    party.write(...chained(game, game.head, [
      { kind: "event", event: { type: "couples", pairs } },
      { kind: "deal", order: party.draw(pairs.length) },
    ]));
  }
  return party;
}

Deno.test("a deal neither opens a prepared game nor starts its clock, and nobody is busy", () => {
  const party = dealt(34);
  const { evening } = party;
  same(sizes(evening.prepared()), [12, 12, 10]);
  ok(evening.prepared().every(({ table, clock }) => table.deal && !clock.running));
  same([evening.running(), engaged(evening, true).size, evening.way], [[], 0, "paper"]);
  party.seat({ games: ["amours"] });
  same(sizes(evening.running()), [12, 12, 10]);
  party.seat(AHEAD); // That trial keeps nobody out of the real one.
  same([sizes(evening.prepared()), evening.running().length], [[12, 12, 10], 3]);
});

Deno.test("an evening with no date is still to come, and takes place when its game is opened", () => {
  const party = dealt(8);
  const { evening } = party;
  party.at += 20.75 * DAY;
  same([isOpen(evening, party.at), dayOf(evening)], [true, null]);
  party.write(...phaseEntries(evening.prepared(), "open"));
  ok(isOpen(evening, party.at) && dayOf(evening) >= 20);
  same(evening.running()[0].clock.reading(party.at + DAY), 0);
});

Deno.test("a new deal for those who came leaves the other tables alone, and can be undone", () => {
  const party = dealt(34);
  const { evening } = party;
  const [first, ...others] = evening.prepared();
  const [absent, ...present] = playing(first.table);
  party.write({ kind: "status", guest: absent, status: "absent" });
  const entries = redealEntries(evening, first, newId());
  party.write(...entries);
  const fresh = evening.prepared().at(-1);
  same(evening.prepared(), [...others, fresh]);
  same([playing(fresh.table), fresh.tableName, fresh.table.deal], [present, "Table 1", null]);
  party.write(...undoingEntries(evening, entries));
  same(evening.prepared(), [first, ...others]);
});

Deno.test("with too few left at an open table, all are formed again and none is ranked", () => {
  const party = dealt(18);
  const { evening } = party;
  party.write(...phaseEntries(evening.prepared(), "open"));
  const absent = playing(evening.running()[1].table).slice(0, 3);
  party.write(...absent.map((guest) => ({ kind: "status", guest, status: "absent" })));
  party.seat({ games: ["amours"], phase: "open" });
  same(sizes(evening.unshelved()), [15]);
});
