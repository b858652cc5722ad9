// What goes with a step: who goes home or turns up, and the start of the clock.

import { deepStrictEqual as same, ok } from "node:assert/strict";
import { addTime, limited, MINUTE, setClock } from "../../../static/core/store/game_clocks.ts";
import { newId, newToken } from "../../../static/core/util/random.ts";
import { called, changes, company } from "../../../static/play/presence.ts";
import { chained, toRedo, toUndo } from "../../../static/play/steps.ts";
import { timePlayed } from "../../../static/play/timing.ts";
import { clock, party, phones } from "../../support/deno/parts.ts";

function seat(phone, id) {
  const log = phone.log(id);
  const game = () => [...log.evening.games.values()][0];
  const step = (...drafts) => phone.write(id, ...chained(game(), game().head, drafts));
  const take = (kind, steps) => step(...steps.map(({ entry }) => ({ kind, target: entry.id })));
  return {
    log,
    game,
    step,
    guests: [...log.evening.guests.keys()],
    undo: () => take("undo", toUndo(game())),
    redo: () => take("redo", toRedo(game())),
    deal: () => step({ kind: "deal", order: [0, 1, 2, 3] }),
    setClock: (change) => setClock(phone.store, { log, game: game() }, change),
    here: () => log.evening.present().map(({ name }) => name),
  };
}

Deno.test("one Undo, on any phone, brings back who went home and unlists the newcomer", async () => {
  const [, phone, other] = phones(2);
  const id = await party(phone, other);
  const [ours, theirs] = [seat(phone, id), seat(other, id)];
  const [[ana], zoe] = [ours.guests, newId()];
  await ours.step(
    { id: zoe, kind: "guest", name: "Zoé", token: newToken() },
    { kind: "seat", seat: ana, guest: zoe, statuses: changes(ours.log.evening, [ana], [zoe]) },
  );
  await other.laptop.sync();
  same(theirs.here(), ["Ben", "Cléo", "Dan", "Zoé"]);
  await theirs.undo();
  same(theirs.here(), ["Ana", "Ben", "Cléo", "Dan"]);
  same(theirs.log.evening.listed().length, 4);
  await theirs.redo();
  same(theirs.here(), ["Ben", "Cléo", "Dan", "Zoé"]);
  ok(!theirs.game().clock.running);
});

Deno.test("a guest who is absent is no player, and is not marked absent twice", async () => {
  const [, phone] = phones(1);
  const id = await party(phone);
  const { log, game, guests: [ana, ben] } = seat(phone, id);
  await phone.write(id, { kind: "status", guest: ana, status: "absent" });
  same(company(log.evening, game().table).length, 3);
  same(changes(log.evening, [ana], [ben]), []);
});

Deno.test("a typed name finds a listed guest, whatever its capitals and accents", async () => {
  const [, phone] = phones(1);
  const id = await party(phone);
  const kim = { id: newId(), kind: "guest", name: "Kim Lee", token: newToken() };
  await phone.write(id, kim);
  const { log: { evening }, guests } = seat(phone, id);
  same(
    ["cleo", "KIM", "kim lee", "Kim B."].map((name) => called(evening, name)),
    [[guests[2]], [kim.id], [kim.id], []],
  );
});

Deno.test("play starts the clock, never one that is paused, and again after a reset", async () => {
  const [, phone] = phones(1);
  const table = seat(phone, await party(phone));
  await table.setClock({ limit: 30 * MINUTE });
  await table.deal();
  same([table.game().clock.running, table.game().clock.limit], [true, 30 * MINUTE]);
  await table.setClock({ running: false });
  await table.deal();
  ok(!table.game().clock.running);
  await table.setClock({ running: false, elapsed: 0 });
  await table.deal();
  ok(table.game().clock.running);
});

Deno.test("a phone that was out of range does not restart a clock paused meanwhile", async () => {
  const [, phone, away] = phones(2);
  const id = await party(phone, away);
  const [ours, theirs] = [seat(phone, id), seat(away, id)];
  away.online = false;
  await ours.deal();
  clock.now += 5 * MINUTE;
  await ours.setClock({ running: false });
  await phone.laptop.sync();
  await theirs.deal();
  await away.reconnect();
  const { running, elapsed } = theirs.game().clock;
  same([running, Math.round(elapsed / MINUTE)], [false, 5]);
});

Deno.test("time added once it is up counts from now, and a finished game has no limit", async () => {
  const [, phone] = phones(1);
  const table = seat(phone, await party(phone));
  const minutes = () => limited(phone.store).map(({ left }) => Math.round(left / MINUTE));
  await table.deal();
  await table.setClock({ limit: 30 * MINUTE });
  clock.now += 40 * MINUTE;
  same(minutes(), [-10]);
  await addTime(phone.store, limited(phone.store)[0], 5);
  same(minutes(), [5]);
  await table.step({ kind: "event", event: { type: "stop" } });
  same(minutes(), []);
});

Deno.test("the time for which a game stood ended is not counted once that is undone", async () => {
  const [, phone, other] = phones(2);
  const id = await party(phone, other);
  const [ours, theirs] = [seat(phone, id), seat(other, id)];
  const minutes = ({ game }) => Math.round(timePlayed(game(), clock.now) / MINUTE);
  await ours.deal();
  for (const played of [10, 20]) {
    clock.now += 10 * MINUTE;
    await ours.step({ kind: "event", event: { type: "stop" } });
    clock.now += 30 * MINUTE;
    same(minutes(ours), played);
    await ours.undo();
    await ours.setClock({ limit: 4 * played * MINUTE });
    await phone.laptop.sync();
    await other.laptop.sync();
    same([minutes(ours), minutes(theirs)], [played, played]);
  }
  await ours.setClock({ running: false });
  await ours.step({ kind: "event", event: { type: "stop" } });
  await ours.undo();
  same([minutes(ours), ours.game().clock.running], [20, false]);
});
