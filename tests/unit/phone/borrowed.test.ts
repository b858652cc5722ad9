// What a borrower keeps of an evening, and what their saved file can do.

import { deepStrictEqual as same, ok, rejects } from "node:assert/strict";
import { backupOf, readBackup, restore, strays } from "../../../static/core/store/backup.ts";
import { moveIn, packed, unpacked } from "../../../static/core/store/transfer.ts";
import { party, phones, roundsOf } from "../../support/deno/parts.ts";

const copied = (value) => JSON.parse(JSON.stringify(value));
const tokensOf = (log) => [...log.evening.tokens.keys()];

/** A co-host has one unsent round, and the evening is taken back. */
async function takenBack() {
  const [server, host, cohost] = phones(2);
  const id = await party(host);
  const guests = [...host.log(id).evening.guests.keys()].slice(0, 2);
  await host.write(id, { kind: "apart", guests, apart: true });
  server.lent[id] = { rank: "cohost", tables: [] };
  await cohost.laptop.sync();
  cohost.online = false;
  await cohost.play(id, 0, 1);
  const whole = server.logs.get(id);
  server.delete(id);
  server.ended = [id];
  return { server, host, cohost, id, whole };
}

for (const heardBefore of [false, true]) {
  Deno.test(`a co-host keeps only what was not sent (heard before: ${heardBefore})`, async () => {
    const { server, host, cohost, id } = await takenBack();
    if (heardBefore) cohost.log(id).header.deleted = "elsewhere"; // As phones used to store it.
    await cohost.reconnect();
    for (const phone of [cohost, await cohost.reopened(server)]) {
      same(phone.log(id).entries().map(({ kind }) => kind), ["evening", "event"]);
      const kept = JSON.stringify([await phone.disk.read(), backupOf(phone.store.kept())]);
      for (const secret of [...tokensOf(host.log(id)), "Cléo", "apart"]) ok(!kept.includes(secret));
    }
  });
}

Deno.test("what is left goes to no laptop, until the co-host is invited again", async () => {
  const { server, cohost, id, whole } = await takenBack();
  await cohost.reconnect();
  [server.deleted, server.ended] = [[], []];
  await cohost.laptop.sync();
  same(server.logs.size, 0);
  server.logs.set(id, whole);
  await cohost.laptop.sync();
  same([roundsOf(cohost.log(id)), cohost.log(id).outbox], [1, []]);
  same(cohost.log(id).confirmed, server.logs.get(id));
});

Deno.test("a file of what is left adds to the host's evening, and makes none", async () => {
  const { host, cohost, id } = await takenBack();
  await cohost.reconnect();
  const [file, [, stranger]] = [readBackup(copied(backupOf([cohost.log(id)]))), phones(1)];
  host.online = false;
  same([await restore(host.store, file, []), roundsOf(host.log(id))], [1, 1]);
  same(strays(stranger.store, file), file);
});

/** A captain with stand-in tokens and one unsent round, on another laptop than the host's. */
async function captained() {
  const [[server, host], [theirs, captain]] = [phones(1), phones(1)];
  const id = await party(host);
  const standIn = (entry, n) => entry.token ? { ...entry, token: `${n}f`.repeat(13) } : entry;
  theirs.logs.set(id, server.logs.get(id).map(standIn));
  theirs.lent[id] = { rank: "captain", tables: [...host.log(id).evening.games.keys()] };
  await captain.laptop.sync();
  captain.online = false;
  await captain.play(id, 0, 1);
  return { host, captain, id, theirs };
}

for (const saysSo of [true, false]) {
  Deno.test(`a captain's file never passes for the evening (it says so: ${saysSo})`, async () => {
    const { host, captain, id } = await captained();
    const [data, [, fresh]] = [copied(backupOf([captain.log(id)])), phones(1)];
    if (!saysSo) delete data.evenings[0].part;
    const file = readBackup(data);
    await rejects(restore(fresh.store, file, []), { code: "only_a_part" });
    same(fresh.store.logs.size, 0);
    await restore(fresh.store, readBackup(copied(backupOf([host.log(id)]))), []);
    same([strays(fresh.store, file), await restore(fresh.store, file, [])], [[], 1]);
    same([tokensOf(fresh.log(id)), roundsOf(fresh.log(id))], [tokensOf(host.log(id)), 1]);
  });
}

Deno.test("a captain's file adds no stand-in to an evening that lacks its guests", async () => {
  const { host, captain, id } = await captained();
  const [, fresh] = phones(1);
  await fresh.store.absorb(id, host.log(id).entries().slice(0, 1));
  await restore(fresh.store, readBackup(copied(backupOf([captain.log(id)]))), []);
  same(tokensOf(fresh.log(id)), []);
});

Deno.test("a captain's part is still a part at a new address", async () => {
  const [{ captain, id }, [empty, moved]] = [await captained(), phones(1)];
  await moveIn(moved.store, unpacked(copied(packed(captain.store, captain.store.kept()))));
  await moved.laptop.sync();
  same([empty.logs.size, moved.log(id).isPart, roundsOf(moved.log(id))], [0, true, 1]);
});

Deno.test("a captain who becomes a co-host gives no stand-in to a laptop that lost guests", async () => {
  const { captain, id, theirs } = await captained();
  theirs.logs.get(id).splice(1);
  theirs.lent[id] = { rank: "cohost", tables: [] };
  await captain.reconnect();
  same(theirs.logs.get(id).filter(({ token }) => token), []);
});
