// A phone that borrows an evening, and one whose server is shared.

import { deepStrictEqual as same, ok, rejects } from "node:assert/strict";
import { safetyOf } from "../../../static/core/sync/save_status.ts";
import { newId, newToken } from "../../../static/core/util/random.ts";
import { clock, party, phones, roundsOf } from "../../support/deno/parts.ts";

async function captained() {
  const [server, host, captain] = phones(2);
  const id = await party(host);
  const [game] = host.log(id).evening.games.keys();
  server.lent[id] = { rank: "captain", tables: [game] };
  await captain.laptop.sync();
  return { server, host, captain, id, game };
}

Deno.test("a captain's player leaves the game, and the party is the host's to change", async () => {
  const { server, captain, id, game } = await captained();
  const [guest] = captain.log(id).evening.guests.keys();
  const statuses = [{ guest, from: "present", to: "absent" }];
  const step = { kind: "event", game, after: game, event: { type: "stop" }, statuses };
  await captain.write(id, { kind: "status", guest, status: "absent" }, step);
  await captain.countdown.set(60_000);
  await rejects(captain.write(id, { kind: "rename", guest, name: "X" }), {
    code: "not_your_table",
  });
  const sent = server.logs.get(id).slice(6);
  same(sent.map((entry) => [entry.kind, entry.statuses]), [["event", undefined]]);
  same(captain.countdown.clock.limit, 60_000);
});

Deno.test("a captain records nothing in a game that was put away", async () => {
  const { host, captain, id, game } = await captained();
  await host.write(id, { kind: "shelve", game, shelved: true });
  await captain.laptop.sync();
  await rejects(captain.play(id, 0, 1), { code: "game_put_away" });
});

Deno.test("a captain knows, even out of range, who has gone to another table", async () => {
  const { server, captain, id, game } = await captained();
  const [players, stop] = [[...captain.log(id).evening.guests.keys()], newId()];
  await captain.write(id, { id: stop, kind: "event", game, after: game, event: { type: "stop" } });
  server.lent[id].busy = players;
  await captain.laptop.sync();
  const away = await captain.reopened(server);
  away.online = false;
  const rematch = { kind: "game", game: "candyman", players, rematch: game };
  for (const draft of [rematch, { kind: "undo", game, after: stop, target: stop }]) {
    await rejects(away.write(id, draft), { code: "player_busy" });
  }
  delete server.lent[id].busy;
  await away.reconnect();
  await away.write(id, rematch);
  same(server.logs.get(id).at(-1).rematch, game);
});

Deno.test("a captain seats nobody who plays elsewhere, now or as an event that was missed", async () => {
  const { server, host, captain, id, game } = await captained();
  const [player, stop] = [newId(), newId()];
  await host.write(
    id,
    { id: player, kind: "guest", name: "Zoé", token: newToken() },
    { id: stop, kind: "event", game, after: game, event: { type: "stop" } },
  );
  const join = { game, after: stop, event: { type: "join", player } };
  const added = { ...join, kind: "insert", target: stop };
  server.lent[id].busy = [player];
  await captain.laptop.sync();
  for (const draft of [{ ...join, kind: "event" }, added]) {
    await rejects(captain.write(id, draft), { code: "player_busy" });
  }
  delete server.lent[id].busy;
  await captain.laptop.sync();
  await captain.write(id, added);
  same(server.logs.get(id).at(-1).kind, "insert");
});

Deno.test("a captain sends back lost steps, but never the evening or a table taken back", async () => {
  const { server, captain, id } = await captained();
  await captain.play(id, 0, 1);
  const whole = [...server.logs.get(id)];
  server.logs.get(id).pop();
  await captain.laptop.sync();
  same(server.logs.get(id), whole);

  server.logs.set(id, whole.slice(0, 1));
  server.lent[id].tables = ["anothertable"];
  await captain.laptop.sync();
  same([server.logs.get(id).length, captain.log(id).entries().length], [1, 1]);

  server.logs.clear();
  await captain.laptop.sync();
  same([server.logs.size, safetyOf(captain.store, captain.laptop, id).state], [0, "alone"]);
});

Deno.test("what a captain had not sent goes through if they get the table again", async () => {
  const { server, captain, id } = await captained();
  captain.online = false;
  await captain.play(id, 0, 1);
  const log = server.logs.get(id);
  server.delete(id);
  await captain.reconnect();
  same(captain.log(id).header.deleted, "elsewhere");
  [server.deleted, server.logs] = [[], new Map([[id, log]])];
  await captain.laptop.sync();
  same([captain.log(id).header.deleted, roundsOf(captain.log(id)), log.length], ["", 1, 7]);
});

Deno.test("an evening that a shared server erased goes back only once it is opened", async () => {
  const [server, host] = phones(1);
  [server.shared, server.keepDays] = [true, 180];
  const id = await party(host);
  const whole = server.logs.get(id);
  clock.now += 181 * 86_400_000;
  server.logs.clear();
  await host.laptop.sync();
  same([server.logs.size, host.log(id).entries()], [0, whole]);
  host.laptop.show(id);
  await host.laptop.sync();
  same(server.logs.get(id), whole);
});

Deno.test("opening an evening tells a shared server, once, that it is in use", async () => {
  const [server, host] = phones(1);
  server.shared = true;
  host.laptop.show(await party(host));
  server.requests = [];
  await host.laptop.sync();
  await host.laptop.sync();
  same(server.requests, ["GET sync", "GET evenings", "GET sync"]);
});

Deno.test("an evening past a limit waits whole, holds up no other, and goes later", async () => {
  const [server, host] = phones(1);
  const [first, second] = [await party(host), newId()];
  server.full = [first];
  await host.play(first, 0, 1);
  await host.write(second, { kind: "evening", name: "Second" });
  same([host.laptop.link, host.laptop.refusals.get(first).message], ["online", "Full"]);
  ok(server.logs.has(second));
  server.full = [];
  await host.laptop.sync();
  same(host.log(first).waiting().length, 1);
  clock.now += 30_000;
  await host.laptop.sync();
  same([host.log(first).waiting().length, host.laptop.refusals.size], [0, 0]);
});
