import { deepStrictEqual as same } from "node:assert/strict";
import { moveIn, packed, unpacked } from "../../../static/core/store/transfer.ts";
import { safetyOf } from "../../../static/core/sync/save_status.ts";
import { newId } from "../../../static/core/util/random.ts";
import { party, phones, roundsOf } from "../../support/deno/parts.ts";

const header = ({ store, laptop }, id) => safetyOf(store, laptop, id).state;

function move(from, to) {
  const transfer = JSON.stringify(packed(from.store, from.store.kept()));
  return moveIn(to.store, unpacked(JSON.parse(transfer)));
}

for (const knows of [true, false]) {
  Deno.test(`a deletion stays on a phone that ${knows ? "knows" : "does not know"} it is unpaired`, async () => {
    const [server, phone] = phones(1);
    const id = await party(phone);
    server.unpaired.push(phone.device);
    if (knows) await phone.laptop.sync();
    phone.online = false;
    await phone.laptop.sync();
    await phone.laptop.deleteEvening(phone.log(id));
    same([phone.store.kept(), header(phone)], [[], knows ? "unpaired" : "deleting"]);
    phone.device = newId();
    await phone.reconnect();
    same([server.deleted, phone.log(id).evening.name, header(phone)], [[], "Noces", "saved"]);
  });
}

Deno.test("a deletion made out of range follows the phone to the new address", async () => {
  const [server, phone, moved] = phones(2);
  const [kept, doomed] = [await party(phone), await party(phone)];
  phone.online = false;
  await phone.play(kept, 0, 1);
  await phone.laptop.deleteEvening(phone.log(doomed));
  server.unpaired.push(moved.device); // A new address starts with no cookie.
  await move(phone, moved);
  await moved.laptop.sync();
  moved.device = newId();
  await moved.laptop.sync();
  same([server.deleted, [...moved.store.logs.keys()]], [[doomed], [kept]]);
  same([server.logs.get(kept), roundsOf(moved.log(kept))], [moved.log(kept).confirmed, 1]);
});

for (const unsent of [0, 1]) {
  Deno.test(`moving with ${unsent} unsent entries brings back nothing that a co-host deleted`, async () => {
    const [server, host, phone, moved] = phones(3);
    const id = await party(host, phone);
    phone.online = false;
    if (unsent) await phone.play(id, 0, 1);
    await host.laptop.deleteEvening(host.log(id));
    for (const each of [host, moved]) await each.laptop.sync();
    await move(phone, moved);
    await moved.laptop.sync();
    same([server.logs.size, moved.log(id)?.outbox.length ?? 0], [0, unsent]);
    same([header(moved), header(moved, id)], unsent ? ["undecided", "orphan"] : ["saved", "saved"]);
  });
}

Deno.test("moving to a laptop that has nothing gives it everything", async () => {
  const [[server, phone], [empty, moved]] = [phones(1), phones(1)];
  const id = await party(phone);
  await move(phone, moved);
  await moved.laptop.sync();
  same(empty.logs.get(id), server.logs.get(id));
});
