// Three phones write at once to a real laptop, through a network that drops, repeats, delays and
// reorders. `test_three_phones.py` says what to write, and judges the outcome.

import { clashOf } from "../../../static/core/conflicts/clash.ts";
import { propose } from "../../../static/core/conflicts/proposal.ts";
import { settle as settleClash } from "../../../static/core/conflicts/settling.ts";
import { Unreachable } from "../../../static/core/sync/transport.ts";
import { TestPhone } from "./parts.ts";

const { address, cookie, evening, turns, dice } = await new Response(Deno.stdin.readable).json();
const roll = () => dice.pop();
const anyOf = (list) => Math.floor(roll() * list.length);
const breathe = () => new Promise((resolve) => setTimeout(resolve));

async function deliver({ method, path, body }) {
  const response = await fetch(`${address}/api/${path}`, {
    method,
    headers: { cookie },
    body: body && JSON.stringify(body),
  });
  const answer = await response.json();
  return [response.status, answer.error ? null : answer];
}

const network = {
  calm: true,
  faults: new Set(),
  requests: [],
  answers: [],
  echoes: [],

  answer(method, path, body) {
    if (this.calm) return deliver({ method, path, body });
    return new Promise((resolve, reject) =>
      this.requests.push({ method, path, body, resolve, reject })
    );
  },

  /** One thing happens to one message, not necessarily the oldest. */
  async turn() {
    const queues = [this.requests, this.answers, this.echoes].filter((queue) => queue.length);
    if (!queues.length) return false;
    const queue = queues[anyOf(queues)];
    const [message] = queue.splice(anyOf(queue), 1);
    if (queue === this.echoes) {
      this.faults.add("repeated");
      await deliver(message);
    } else if (roll() < 0.1) {
      this.faults.add(queue === this.answers ? "answer lost" : "request lost");
      message.reject(new Unreachable("offline"));
    } else if (queue === this.answers) {
      message.resolve(message.answer);
    } else {
      this.answers.push({ ...message, answer: await deliver(message) });
      if (message.method === "POST" && roll() < 0.5) this.echoes.push(message);
    }
    await breathe();
    return true;
  },
};

const [written, discarded] = [[], []];
const phones = [0, 1, 2].map(() => new TestPhone(network));

async function write({ store }, entry) {
  const log = store.logs.get(evening);
  const game = log.evening.games.get(entry.game);
  if (game?.done.length < 2 && entry.kind === "undo") return;
  await store.record(log, { ...entry, after: game?.head, target: game?.last.entry.id });
  written.push(entry.id);
}

const idsOf = (log) => new Set(log.entries().map(({ id }) => id));

async function settle({ store }, keep) {
  const log = store.logs.get(evening);
  const [held] = log.conflicts();
  const clash = held && keep && clashOf(log, held);
  if (clash) {
    const before = idsOf(log);
    const settling = settleClash(store, log, clash, propose(clash));
    const after = idsOf(log);
    written.push(...after.difference(before));
    discarded.push(...before.difference(after));
    return settling;
  }
  if (!held || (keep && await store.keep(log, held.pending).then(() => true, () => false))) return;
  await store.discard(log, held.pending);
  discarded.push(...held.pending.map(({ entry }) => entry.id));
}

for (const { laptop } of phones) await laptop.sync();
network.calm = false;
for (const entry of turns) {
  const phone = phones[anyOf(phones)];
  if (roll() < 0.6) await write(phone, entry);
  if (roll() < 0.3) await settle(phone, roll() < 0.7);
  phone.laptop.sync();
  for (let left = Math.floor(roll() * 12); left > 0; left--) await network.turn();
}
network.calm = true;
while (await network.turn());
for (let round = 0; round < 50; round++) {
  const isLast = phones.every((phone) => !phone.log(evening).outbox.length);
  for (const phone of phones) {
    await settle(phone, true);
    await phone.laptop.sync();
  }
  if (isLast) break;
}

const states = [];
for (const phone of phones) {
  for (const log of [phone.log(evening), (await phone.reopened(network)).log(evening)]) {
    const scores = [...log.evening.games.values()].map((
      { table },
    ) => [...table.result().scores.values()]);
    states.push({ log: log.confirmed.map(({ id }) => id), outbox: log.outbox, scores });
  }
}
console.log(JSON.stringify({ written, discarded, states, faults: [...network.faults] }));
