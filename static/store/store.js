// Every evening on this phone. Each change is announced as it goes to the disk.

import { newId } from "../chance.js";
import { Entry, newName } from "../evening/entry.js";
import { answer, keysOf, read, transact } from "./disk.js";
import { Log } from "./log.js";
import { now } from "./time.js";

/** @typedef {import("../games/fields.js").Json} Json */
/** @typedef {import("./disk.js").Pending} Pending */
/** @typedef {import("./disk.js").Stores} Stores */

/** @type {Map<string, Log>} */
export const logs = new Map();
/** Fires "change", "write" for a change that the laptop must hear of, and "deleting" with a log. */
export const changes = new EventTarget();
/** Evenings whose last changes are only in memory, because the disk is full or blocked. */
export const unsaved = new Set();

const MOST_LIVES = 32;

const otherTabs = new BroadcastChannel("temoin");
otherTabs.onmessage = ({ data }) => reload(data);
let writes = 0;

export function announce(type = "change") {
  changes.dispatchEvent(new Event(type));
}

export async function load() {
  try {
    for (const stored of await read()) logs.set(stored.cover.id, new Log(stored));
  } catch {
    unsaved.add("everything"); // Said at once, before the first tap.
  }
}

/** Takes in what another tab wrote. @param {string} id */
async function reload(id) {
  const before = writes;
  const [stored] = await read(id);
  if (writes !== before) return reload(id); // This tab wrote meanwhile.
  if (unsaved.has(id)) return;
  if (!stored) logs.delete(id);
  else if (logs.has(id)) logs.get(id)?.become(stored);
  else logs.set(id, new Log(stored));
  announce();
}

/** @param {Log} log @param {(stores: Stores) => unknown} work */
async function save(log, work) {
  writes += 1;
  const failing = unsaved.size;
  announce(); // The write below starts before that frame is drawn, and no screen waits for it.
  try {
    await transact("readwrite", (stores) => {
      if (unsaved.has(log.id) && logs.has(log.id)) writeWhole(log, stores);
      return work(stores);
    });
    unsaved.delete(log.id);
    otherTabs.postMessage(log.id);
  } catch {
    unsaved.add(log.id); // The evening goes on from memory, and the laptop still gets it.
  }
  if (unsaved.size !== failing) announce();
}

/** @param {Log} log @param {Stores} stores */
function writeWhole(log, { covers, confirmed, outbox }) {
  covers.put(log.cover);
  confirmed.delete(keysOf(log.id));
  for (const [index, entry] of log.confirmed.entries()) confirmed.put(entry, [log.id, index]);
  for (const pending of log.outbox) outbox.put(pending);
}

/**
 * Appends entries, all or none, giving each an id and a time unless it has them.
 * @param {Log} log @param {...Json} drafts
 */
export async function record(log, ...drafts) {
  await enqueue(log, log.add(drafts.map((draft) => made(log, draft))));
}

/** The checks that only a new entry must pass, and what it saw. @param {Log} log @param {Json} draft */
function made({ evening }, draft) {
  const saw = evening.standing(draft);
  const entry = { id: newId(), at: now(), ...(saw && { saw }), ...draft };
  if ("name" in draft) newName(draft.name);
  evening.checkReplays(new Entry(entry));
  return entry;
}

/** Takes in entries from a file or another address, and counts the new ones. @param {string} id @param {Json[]} entries @returns {Promise<number>} */
export async function absorb(id, entries) {
  const log = logs.get(id) ?? Log.blank(id);
  if (log.cover.deleted) return absorb(successor(id), entries);
  const added = log.absorb(entries);
  await enqueue(log, added);
  return added.length;
}

/** The id under which a deleted evening lives again. The same everywhere, so it does so once. @param {string} id */
export function successor(id) {
  return `${id.length < 40 ? id : id.slice(-8)}r`;
}

/** Whether these ids can be one evening's, before and after it was deleted and restored. @param {string} one @param {string} other */
function akin(one, other) {
  let [afterOne, afterOther] = [one, other];
  for (let life = 0; life < MOST_LIVES; life++) {
    if (afterOne === other || afterOther === one) return true;
    [afterOne, afterOther] = [successor(afterOne), successor(afterOther)];
  }
  return false;
}

/** The same evening, under this id or another. @param {string} id @param {Json} first Its first entry. @param {Iterable<Log>} among */
export function kinOf(id, first, among) {
  const same = [...among].filter(
    (log) => !log.cover.deleted && akin(log.id, id) && log.entries()[0]?.id === first?.id,
  );
  return same.sort((a, b) => b.confirmed.length - a.confirmed.length).at(0);
}

/** @param {Log} log @param {Pending[]} added */
async function enqueue(log, added) {
  logs.set(log.id, log);
  await save(log, async ({ covers, outbox }) => {
    for (const pending of added) outbox.put(pending);
    if (!(await answer(covers.count(log.id)))) covers.put(log.cover);
  });
  announce("write");
}

/** @param {Log} log @param {import("./log.js").Excerpt} excerpt */
export async function receive(log, excerpt) {
  const [base, returned] = [log.cover.digest, log.receive(excerpt)];
  const cover = log.cover;
  logs.set(log.id, log);
  await save(log, async (stores) => {
    const { covers, confirmed, outbox } = stores;
    const stored = await answer(covers.get(log.id));
    if (stored?.deleted) return;
    if ((stored?.digest ?? "") !== base) {
      writeWhole(log, stores); // Another tab got there first, perhaps to another point.
    } else {
      covers.put(cover);
      confirmed.delete(IDBKeyRange.bound([log.id, excerpt.since], [log.id, []]));
      for (const [index, entry] of excerpt.entries.entries()) {
        confirmed.put(entry, [log.id, excerpt.since + index]);
      }
      for (const pending of returned) outbox.put(pending);
    }
    for (const entry of excerpt.entries) outbox.delete([log.id, entry.id]);
  });
}

/** The laptop refused this entry. @param {Log} log @param {Pending} pending @param {import("./disk.js").Reason} reason */
export async function hold(log, pending, { code, details }) {
  const current = log.outbox.find(({ entry }) => entry.id === pending.entry.id);
  if (!current || current.entry.after !== pending.entry.after) return; // Settled meanwhile.
  current.refused = { code, details };
  log.refold();
  await save(log, ({ outbox }) => outbox.put(current));
}

/** Checks held entries again, as if made now. Throws if they no longer fit. @param {Log} log @param {Pending[]} held */
export async function keep(log, held) {
  /** @type {Map<string, string>} */ const heads = new Map();
  const entries = held.map(({ entry }) => {
    if (!entry.after) return entry;
    const after = heads.get(entry.game) ?? log.evening.games.get(entry.game)?.head ?? entry.after;
    heads.set(entry.game, entry.id);
    return { ...entry, after };
  });
  const before = log.outbox;
  log.drop(held);
  try {
    await enqueue(log, log.add(entries));
  } catch (refusal) {
    log.outbox = before;
    log.refold();
    throw refusal;
  }
}

/** @param {Log} log @param {Pending[]} held */
export async function discard(log, held) {
  log.drop(held);
  await save(log, ({ outbox }) => held.map(({ entry }) => outbox.delete([log.id, entry.id])));
}

/** Erases an evening. Unless `forGood`, its bare cover stays until the laptop knows. @param {Log} log */
export async function erase(log, forGood = false) {
  changes.dispatchEvent(new CustomEvent("deleting", { detail: log }));
  log.become({ cover: { id: log.id, digest: "", deleted: "here" }, confirmed: [], outbox: [] });
  if (forGood) logs.delete(log.id);
  await save(log, ({ covers, confirmed, outbox }) => {
    confirmed.delete(keysOf(log.id));
    outbox.delete(keysOf(log.id));
    return forGood ? covers.delete(log.id) : covers.put(log.cover);
  });
  if (!forGood) announce("write");
}

/** Another device deleted an evening in which this phone has unsent entries. @param {Log} log */
export async function orphan(log) {
  changes.dispatchEvent(new CustomEvent("deleting", { detail: log }));
  log.cover = { ...log.cover, deleted: "elsewhere" };
  await save(log, ({ covers }) => covers.put(log.cover));
}

/** Moves a log to another id: by default, a new one that no tombstone covers. @param {Log} log */
export async function adopt(log, id = successor(log.id)) {
  await absorb(id, log.entries());
  await erase(log, true);
}
