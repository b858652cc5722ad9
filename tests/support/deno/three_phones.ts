// Three phones write at once to a real laptop, through a network that drops, repeats, delays and
// reorders, while guests announce. `test_three_phones.py` says what to write, and judges the outcome.

import { clashOf } from "../../../static/core/conflicts/clash.ts";
import { propose } from "../../../static/core/conflicts/proposal.ts";
import { settle as settleClash } from "../../../static/core/conflicts/settling.ts";
import { Evening } from "../../../static/core/evening/evening.ts";
import { Refusal } from "../../../static/core/rules/fields.ts";
import { newId } from "../../../static/core/util/random.ts";
import { Unreachable } from "../../../static/core/sync/transport.ts";
import { byGuest, byHost } from "./announcing.ts";
import { clock, TestPhone } from "./parts.ts";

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

/** A host does something in a game of Amours, as far as their phone knows it. */
async function host({ store }, { game: id }) {
  const log = store.logs.get(evening);
  const draft = byHost(log.evening.games.get(id), roll);
  if (!draft) return;
  const entry = { id: newId(), game: id, ...draft };
  await store.record(log, entry).then(() => written.push(entry.id), (error) => {
    if (!(error instanceof Refusal)) throw error;
  });
}

/** Guests' pages always have the laptop's own game. */
async function guest({ game: id }) {
  const [path, fold] = [`evenings/${evening}/entries`, new Evening()];
  for (const entry of (await deliver({ path }))[1].entries) fold.apply(entry);
  const draft = byGuest(fold.games.get(id), roll);
  if (!draft) return;
  const entry = { id: newId(), at: ++clock.now, game: id, ...draft };
  const [, { refused }] = await deliver({ method: "POST", path, body: { entries: [entry] } });
  if (!refused.length) written.push(entry.id);
}

const idsOf = (log) => new Set(log.entries().map(({ id }) => id));
const settlements = { asked: 0, unasked: 0 };
let isAsked = false;
for (const { store } of phones) {
  const exchange = store.exchange.bind(store);
  store.exchange = (log, swap) => {
    const before = idsOf(log);
    const saving = exchange(log, swap);
    const after = idsOf(log);
    written.push(...after.difference(before));
    discarded.push(...before.difference(after));
    settlements[isAsked ? "asked" : "unasked"] += 1;
    return saving;
  };
}

async function settle({ store }, keep) {
  const log = store.logs.get(evening);
  const [held] = log.conflicts();
  const clash = held && keep && clashOf(log, held);
  if (clash) {
    isAsked = true;
    const settling = settleClash(store, log, clash, propose(clash));
    isAsked = false;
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
  if (entry.kind === "guests") await guest(entry);
  else if (entry.kind === "range") phone.online = !phone.online;
  else if (entry.kind === "host") await host(phone, entry);
  else if (roll() < 0.6) await write(phone, entry);
  if (roll() < 0.3) await settle(phone, roll() < 0.7);
  phone.laptop.sync();
  for (let left = Math.floor(roll() * 12); left > 0; left--) await network.turn();
}
network.calm = true;
for (const phone of phones) phone.online = true;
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
console.log(
  JSON.stringify({ written, discarded, states, settlements, faults: [...network.faults] }),
);
