import { deepStrictEqual as same, ok, rejects } from "node:assert/strict";
import { Door, eveningAt } from "../../../static/core/sync/door.ts";
import { Unreachable } from "../../../static/core/sync/transport.ts";
import { party, phones } from "../../support/deno/parts.ts";

const FREE = ["Cléo", "Dan"];
const caller = (id) => ({
  id,
  name: id,
  word: id,
  choices: [],
  free: FREE.includes(id),
  shown: "",
});
const names = (callers) => callers.map(({ name }) => name);
const until = async (door, holds) => {
  while (!holds()) await new Promise((done) => door.changed.listen(done));
};
const ids = (door) => door.callers.map(({ id }) => id);
const YES = { let_in: true, guest: "" };

/** A phone on its evening's screen, and a laptop at whose door two people wait. */
async function porch() {
  const [server, phone, other] = phones(2);
  const id = await party(phone, other);
  const scene = { path: `/e/${id}`, waiting: ["Ana", "Ben"], asked: [], server, phone, other };
  const answer = server.answer.bind(server);
  server.answer = (method, path, body, device) => {
    if (!path.endsWith("/door")) return answer(method, path, body, device);
    scene.asked.push([method, server.logs.get(id).at(-1).kind]);
    if (method === "POST") scene.waiting = scene.waiting.filter((each) => each !== body.id);
    return [200, method === "POST" ? { guest: "" } : scene.waiting.map(caller)];
  };
  const door = new Door(phone.store, phone.laptop, () => eveningAt(scene.path, id));
  const round = async () => {
    await phone.laptop.sync();
    await new Promise((done) => setTimeout(done));
  };
  return Object.assign(scene, { id, door, round, log: phone.log(id) });
}

Deno.test("the phone asks who waits only while the door is open and its evening on screen", async () => {
  const scene = await porch();
  const { door, round, log, asked } = scene;
  await round();
  scene.path = "/";
  await door.setOpen(log, true);
  await round();
  same([asked, ids(door)], [[], []]);
  for (scene.path of [`/e/${log.id}/g/anything`, "/timer"]) {
    await round();
    same(ids(door), ["Ana", "Ben"]);
  }
  await door.setOpen(log, false);
  asked.length = 0;
  await round();
  same([asked, ids(door)], [[], []]);
});

Deno.test("nobody is shown as waiting while the laptop is out of reach", async () => {
  const { door, round, log, phone } = await porch();
  await door.setOpen(log, true);
  await round();
  const [ana] = door.callers;
  phone.online = false;
  await round();
  same(ids(door), []);
  await rejects(door.answer(log, ana, YES), Unreachable);
  ok(!door.isAnswering(ana));
  phone.online = true;
  await round();
  same(ids(door), ["Ana", "Ben"]);
});

Deno.test("the laptop has this phone's entries before its answer", async () => {
  const { door, round, log, phone, asked } = await porch();
  await door.setOpen(log, true);
  await round();
  const [ana] = door.callers;
  phone.online = false;
  await phone.play(log.id, 0, 1);
  phone.online = true;
  await door.answer(log, ana, YES);
  await round();
  same(asked.filter(([method]) => method === "POST"), [["POST", "event"]]);
  same([ids(door), door.shifting], [["Ben"], false]);
});

Deno.test("answers pause when a co-host's moves the queue under the finger", async () => {
  const scene = await porch();
  await scene.door.setOpen(scene.log, true);
  await scene.round();
  scene.waiting = ["Ben"];
  await scene.round();
  ok(scene.door.shifting);
  await new Promise((done) => scene.door.changed.listen(done));
  ok(!scene.door.shifting);
});

Deno.test("the one tap leaves out a name that has only just appeared, or was set aside", async () => {
  const scene = await porch();
  const { door, round, log } = scene;
  scene.waiting = ["Ana", "Cléo"];
  await door.setOpen(log, true);
  await round();
  await until(door, () => door.toLetIn.length);
  scene.waiting.push("Dan");
  await round();
  same([door.toRead, door.toLetIn, door.toCheck].map(names), [["Cléo", "Dan"], ["Cléo"], ["Ana"]]);
  ok(door.shifting); // Dan's name has pushed Ana's request down.
  await until(door, () => door.toLetIn.length === 2);
  door.doubt(door.toRead[0]);
  await round();
  same([door.toLetIn, door.toCheck].map(names), [["Dan"], ["Ana", "Cléo"]]);
  await until(door, () => !door.shifting);
});

Deno.test("closing the door offline does not bring back a code that was replaced", async () => {
  const { door, round, log, phone, other } = await porch();
  await door.setOpen(log, true);
  await round();
  await other.laptop.sync();
  phone.online = false;
  await other.write(log.id, { kind: "door", token: "e".repeat(26) });
  await door.setOpen(log, false);
  await phone.reconnect();
  same([log.evening.door.token, log.evening.door.isOpen], ["e".repeat(26), false]);
});
