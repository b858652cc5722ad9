import { deepStrictEqual as same, rejects, throws } from "node:assert/strict";
import { backupOf, readBackup, restore } from "../../../static/core/store/backup.ts";
import { MemoryDisk, party, phones, roundsOf, TestPhone } from "../../support/deno/parts.ts";

Deno.test("entries made offline are still waiting after the browser is closed", async () => {
  const [server, phone] = phones(1);
  const id = await party(phone);
  phone.online = false;
  await phone.play(id, 0, 1);
  await phone.play(id, 1, 2);
  const again = await phone.reopened(server);
  same([roundsOf(again.log(id)), again.log(id).waiting().length], [2, 2]);
  await again.laptop.sync();
  same((await again.reopened(server)).log(id).confirmed, server.logs.get(id));
  same([server.logs.get(id).length, again.log(id).outbox], [8, []]);
});

Deno.test("of several entries, none is recorded if one is refused", async () => {
  const [server, phone] = phones(1);
  const id = await party(phone);
  await rejects(
    phone.write(id, { kind: "evening", name: "Deux" }, {
      kind: "rename",
      guest: "nobody",
      name: "Zoé",
    }),
    { code: "unknown_guest" },
  );
  await rejects(phone.write(id, { kind: "evening", name: "\u3164" }), { code: "name_invisible" });
  same([phone.log(id).evening.name, phone.log(id).outbox, server.logs.get(id).length], [
    "Noces",
    [],
    6,
  ]);
});

Deno.test("what a full disk missed is written once there is room", async () => {
  const [server, phone] = phones(1);
  const id = await party(phone);
  phone.disk.full = true;
  await phone.play(id, 0, 1);
  same([[...phone.store.unsaved], server.logs.get(id).length], [[id], 7]);
  [phone.disk.full, phone.online] = [false, false];
  await phone.play(id, 1, 2);
  same([phone.store.unsaved.size, roundsOf((await phone.reopened(server)).log(id))], [0, 2]);
});

Deno.test("two tabs build on each other's entries, and both send them once", async () => {
  const [server, phone] = phones(1);
  const id = await party(phone);
  const tab = new TestPhone(server, new MemoryDisk(phone.disk.shared));
  await tab.store.load();
  phone.online = tab.online = false;
  for (const each of [phone, tab, phone]) {
    await each.play(id, 0, 1);
    await new Promise((resolve) => setTimeout(resolve));
  }
  await Promise.all([phone.reconnect(), tab.reconnect()]);
  const again = await phone.reopened(server);
  same([server.logs.get(id).length, roundsOf(again.log(id)), again.log(id).outbox], [9, 3, []]);
});

Deno.test("a refused backup names the evening and the entry", async () => {
  const [, phone] = phones(1);
  const backup = structuredClone(backupOf([phone.log(await party(phone))]));
  backup.evenings[0].entries[2].name = "";
  throws(() => readBackup(backup), { code: "name_empty", details: { evening: "Noces", entry: 3 } });
});

Deno.test("a backup sets aside what does not count, so that it can be opened", async () => {
  const [, phone] = phones(1);
  const log = phone.log(await party(phone));
  const [guest] = log.confirmed.splice(1, 1);
  const [{ entries, held }] = backupOf([log]).evenings;
  same([entries.length, held.map(({ players }) => players[0])], [4, [guest.id]]);
  same(readBackup(backupOf([log]))[0].entries, log.confirmed);
});

for (const synced of [true, false]) {
  Deno.test(`a restored evening is the same evening, on a phone ${synced ? "that has it" : "that is new"}`, async () => {
    const [server, first, second] = phones(2);
    const id = await party(first);
    const entries = [...server.logs.get(id), {
      id: "renaming",
      kind: "evening",
      at: 1,
      name: "Plus tard",
    }];
    const phone = synced ? first : second;
    phone.online = false;
    same(await restore(phone.store, [{ id: `${id}r`, entries }], []), synced ? 1 : 7);
    await phone.reconnect();
    await phone.laptop.sync();
    same([[...server.logs], [...phone.store.logs.keys()]], [[[id, entries]], [id]]);
    same([phone.log(id).evening.name, phone.log(id).outbox], ["Plus tard", []]);
  });
}
