import { deepStrictEqual as same, ok } from "node:assert/strict";
import { clock, party, phones, TestPhone } from "../../support/deno/parts.ts";

const MINUTE = 60_000;

async function set(phone, id, limit) {
  phone.preferences.remember("place", `/e/${id}`);
  await phone.countdown.set(limit);
  await phone.laptop.sync();
}

Deno.test("a timer set after seeing one from a fast clock wins, at its true time", async () => {
  const [server, phone, fast] = phones(2);
  const [first, second] = [await party(phone, fast), await party(phone, fast)];
  fast.fast = 60 * MINUTE;
  await set(fast, first, 10 * MINUTE);
  await phone.laptop.sync();
  for (const [id, limit] of [[second, 2 * MINUTE], [first, MINUTE]]) {
    await set(phone, id, limit);
    ok(limit - 1000 < phone.countdown.left && phone.countdown.left <= limit);
    ok(server.logs.get(id).at(-1).at <= clock.now);
  }
});

for (const where of ["here", "elsewhere"]) {
  for (const limit of [0, MINUTE]) {
    Deno.test(`deleting an evening ${where} with a timer of ${limit} revives no other`, async () => {
      const [server, phone] = phones(1);
      await phone.countdown.set(30 * MINUTE);
      const [first, second] = [await party(phone), await party(phone)];
      await set(phone, first, 10 * MINUTE);
      await set(phone, second, limit);
      if (where === "here") await phone.store.erase(phone.log(second));
      else server.delete(second);
      const newcomer = new TestPhone(server);
      for (const each of [phone, phone, newcomer]) await each.laptop.sync();
      for (const each of [phone, newcomer]) {
        same([[...each.store.logs.keys()], each.countdown.clock.limit], [[first], 0]);
      }
    });
  }
}

Deno.test("deleting another evening leaves the timer running", async () => {
  const [, phone] = phones(1);
  const [first, second] = [await party(phone), await party(phone)];
  await set(phone, first, MINUTE);
  await set(phone, second, 10 * MINUTE);
  await phone.store.erase(phone.log(first));
  same(phone.countdown.clock.limit, 10 * MINUTE);
});

Deno.test("a pause stops the countdown where it is, for a co-host too", async () => {
  const [, phone, other] = phones(2);
  await set(phone, await party(phone, other), MINUTE);
  clock.now += 20_000;
  await other.laptop.sync();
  await other.countdown.pauseOrResume();
  await other.laptop.sync();
  clock.now += 5 * MINUTE;
  await phone.laptop.sync();
  same([Math.round(phone.countdown.left / 1000), phone.countdown.hasEnded], [40, false]);
});

for (const where of ["an evening's", "this phone's own"]) {
  Deno.test(`Restart leaves out the time added to ${where} timer`, async () => {
    const [, phone] = phones(1);
    if (where === "an evening's") await party(phone);
    const { countdown } = phone;
    await countdown.set(MINUTE);
    await countdown.add(30_000);
    await countdown.pauseOrResume();
    await countdown.add(30_000);
    same(Math.round(countdown.left / 1000), 120);
    await countdown.restart();
    same([Math.round(countdown.left / 1000), countdown.clock.running], [60, true]);
  });
}
