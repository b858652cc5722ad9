import { deepStrictEqual as same, rejects } from "node:assert/strict";
import { backupOf, readBackup, restore } from "../../../static/core/store/backup.ts";
import { party, phones, roundsOf } from "../../support/deno/parts.ts";

Deno.test("a write is confirmed by the answer to its own request", async () => {
  const [server, phone] = phones(1);
  const id = await party(phone);
  const confirmed = new Promise((resolve) => phone.laptop.synced.listen(resolve));
  server.requests = [];
  await phone.store.record(phone.log(id), { kind: "evening", name: "Deux" });
  await confirmed;
  same([server.requests, phone.log(id).outbox], [["GET sync", "POST evenings"], []]);
});

Deno.test("a long outbox goes in order, in several requests", async () => {
  const [server, phone] = phones(1);
  const id = await party(phone);
  const names = Array.from({ length: 120 }, (_, n) => `Noces ${n}`);
  await phone.write(id, ...names.map((name) => ({ kind: "evening", name })));
  same(server.logs.get(id).slice(6).map(({ name }) => name), names);
  same(phone.log(id).confirmed, server.logs.get(id));
});

Deno.test("a clash is held with what was built on it, and other entries go through", async () => {
  const [server, near, away] = phones(2);
  const id = await party(near, away);
  away.online = false;
  await near.play(id, 0, 1);
  await away.play(id, 1, 2);
  await away.play(id, 2, 3);
  await away.write(id, { kind: "evening", name: "Deux" });
  await away.reconnect();
  const [{ reason, pending }, ...others] = (await away.reopened(server)).log(id).conflicts();
  same([reason.code, pending.length, others], ["clash", 2, []]);
  same([roundsOf(away.log(id)), server.logs.get(id).at(-1).name], [1, "Deux"]);

  await away.store.keep(away.log(id), away.log(id).conflicts()[0].pending);
  await away.laptop.sync();
  await near.laptop.sync();
  same([roundsOf(near.log(id)), away.log(id).outbox], [3, []]);
});

Deno.test("held entries that no longer fit stay held until they are discarded", async () => {
  const [server, near, away] = phones(2);
  const id = await party(near, away);
  const [game] = near.log(id).evening.games.values();
  away.online = false;
  await near.write(id, { kind: "event", game: game.id, after: game.head, event: { type: "stop" } });
  await away.play(id, 0, 1);
  await away.reconnect();
  const [{ pending }] = away.log(id).conflicts();
  await rejects(away.store.keep(away.log(id), pending), { code: "game_over" });
  same(away.log(id).conflicts().length, 1);
  await away.store.discard(away.log(id), pending);
  same((await away.reopened(server)).log(id).outbox, []);
});

Deno.test("an entry that the laptop alone refuses is held, and is not sent again", async () => {
  const [server, phone] = phones(1);
  const id = await party(phone);
  server.objection = ({ name }) => name === "Deux" && "token_taken";
  await phone.write(id, { kind: "evening", name: "Deux" });
  server.requests = [];
  await phone.laptop.sync();
  same([server.requests, phone.log(id).evening.name], [["GET sync"], "Noces"]);
  same(phone.log(id).conflicts()[0].reason.code, "token_taken");
});

for (const kept of [0, 3, 6]) {
  Deno.test(`a laptop left with ${kept} entries gets the rest back, in order`, async () => {
    const [server, phone] = phones(1);
    const id = await party(phone);
    await phone.play(id, 0, 1);
    const whole = [...server.logs.get(id)];
    if (kept) server.logs.set(id, whole.slice(0, kept));
    else server.logs.delete(id);
    await phone.play(id, 1, 2);
    same([server.logs.get(id).slice(0, -1), roundsOf(phone.log(id))], [whole, 2]);
  });
}

Deno.test("a deletion reaches every phone, but erases no unsent entry", async () => {
  const [server, host, idle, away] = phones(3);
  const id = await party(host, idle, away);
  away.online = false;
  await away.play(id, 0, 1);
  await host.store.erase(host.log(id));
  for (const phone of [host, idle, away]) await phone.reconnect();
  same([server.deleted, host.store.logs.size, (await idle.reopened(server)).store.logs.size], [
    [id],
    0,
    0,
  ]);
  same([away.log(id).header.deleted, roundsOf(away.log(id))], ["elsewhere", 1]);
  await restore(away.store, readBackup(backupOf([away.log(id)])), server.deleted);
  await away.laptop.sync();
  same([...server.logs].map(([id, log]) => [id, log.length]), [[`${id}r`, 7]]);
});

Deno.test("the name typed last wins, and so does one typed after seeing a fast phone's", async () => {
  const [, near, away] = phones(2);
  const id = await party(near, away);
  away.online = false;
  await away.write(id, { kind: "evening", name: "Earlier" });
  await near.write(id, { kind: "evening", name: "Later" });
  await away.reconnect();
  same(away.log(id).evening.name, "Later");
  away.fast = 3_600_000;
  await away.write(id, { kind: "evening", name: "Fast" });
  await near.laptop.sync();
  await near.write(id, { kind: "evening", name: "Answer" });
  await away.laptop.sync();
  same(away.log(id).evening.name, "Answer");
});
