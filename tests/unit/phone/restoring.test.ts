// A laptop that is put back to a snapshot, and the phones that knew what came after.

import { deepStrictEqual as same } from "node:assert/strict";
import { party, phones } from "../../support/deno/parts.ts";

for (const [shared, keepDays] of [[false, null], [true, null], [true, 180]]) {
  Deno.test(`an evening begun since goes back (shared: ${shared}, days: ${keepDays})`, async () => {
    const [server, host] = phones(1);
    Object.assign(server, { shared, keepDays });
    const id = await party(host);
    const whole = server.logs.get(id);
    server.logs.clear();
    await host.laptop.sync();
    same(server.logs.get(id), whole);
  });
}

/** The laptop has an evening again, which this phone heard was deleted. */
async function revived(before = (_server, _id) => {}) {
  const [server, host, other] = phones(2);
  const id = await party(host, other);
  const snapshot = new Map(server.logs);
  before(server, id);
  await host.laptop.deleteEvening(host.log(id));
  for (const phone of [host, other]) await phone.laptop.sync();
  Object.assign(server, { logs: snapshot, deleted: [], ended: [] });
  return { server, phone: other, id };
}

Deno.test("an evening deleted since is deleted again", async () => {
  const { server, phone, id } = await revived();
  await phone.laptop.sync();
  same([server.logs.size, server.deleted, phone.store.logs.size], [0, [id], 0]);
});

for (
  const [name, before, after] of [
    ["another host's", undefined, (server) => server.host = "another"],
    ["another laptop's", undefined, (_server, phone) => phone.device = "another"],
    ["lent", undefined, (server, _phone, id) => server.lent[id] = { rank: "host", tables: [] }],
    ["one that was only taken back", (server, id) => server.ended = [id], () => {}],
  ]
) {
  Deno.test(`an evening with the same id is left alone if it is ${name}`, async () => {
    const { server, phone, id } = await revived(before);
    after(server, phone, id);
    await phone.laptop.sync();
    same([server.deleted, phone.log(id).evening.name], [[], "Noces"]);
  });
}
