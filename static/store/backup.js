// Evenings as a file, in the format of `temoin export`. It needs no laptop in either direction.

import { checkedId, Entry } from "../evening/entry.js";
import { Evening } from "../evening/evening.js";
import { attempt, Fields, Illegal, Malformed, Refusal } from "../games/fields.js";
import { absorb, kinOf, logs, successor } from "./store.js";

/** @typedef {import("../games/fields.js").Json} Json */
/** @typedef {{id: string, name: string, entries: Json[]}} Saved */

const FORMAT = "temoin-backup";
const VERSION = 1;
export const MAX_MEGABYTES = 20;

/** What does not count goes apart from the log, which must fold without a refusal. @param {import("./log.js").Log[]} logs */
export function backupOf(logs) {
  const evenings = logs.map((log) => {
    const evening = new Evening();
    /** @type {Json[]} */ const entries = [];
    const held = log.held().flatMap(({ pending }) => pending.map(({ entry }) => entry));
    /** @type {Json[]} */ const skipped = [];
    for (const entry of [...log.confirmed, ...log.waiting().map(({ entry }) => entry)]) {
      (attempt(() => evening.apply(entry)) instanceof Refusal ? skipped : entries).push(entry);
    }
    return { id: log.id, entries, held: [...skipped, ...held] };
  });
  const readable = evenings.filter(({ entries }) => entries.length);
  return { format: FORMAT, version: VERSION, evenings: readable };
}

/** Checks the whole of a backup, and throws a `Refusal` at its first fault. @param {unknown} data @returns {Saved[]} */
export function readBackup(data) {
  const backup = attempt(() => new Fields(data));
  if (backup instanceof Refusal || backup.json.format !== FORMAT)
    throw new Malformed("not_a_backup");
  if (backup.integer("version", 1, 1_000_000) > VERSION) throw new Illegal("newer_backup");
  return backup.items("evenings").map((item) => {
    const saved = new Fields(item, "evenings");
    const id = checkedId(saved.text("id"), "id");
    const entries = /** @type {Json[]} */ (saved.items("entries"));
    if (!entries.length) throw new Malformed("not_a_backup");
    const all = [...entries, ...(saved.has("held") ? saved.items("held") : [])];
    const evening = new Evening();
    for (const [index, entry] of all.entries()) {
      const fault = attempt(() =>
        index < entries.length ? evening.apply(entry) : new Entry(entry),
      );
      if (!(fault instanceof Refusal)) continue;
      throw new Refusal(fault.code, {
        ...fault.details,
        evening: evening.name || id,
        entry: index + 1,
      });
    }
    return { id, name: evening.name, entries: /** @type {Json[]} */ (all) };
  });
}

/**
 * Adds what this phone lacks, and returns how many entries that was.
 * @param {Saved[]} evenings @param {string[]} deleted Ids that the laptop will never take again.
 */
export async function restore(evenings, deleted) {
  let added = 0;
  for (let { id, entries } of evenings) {
    while (deleted.includes(id)) id = successor(id);
    added += await absorb(kinOf(id, entries[0], logs.values())?.id ?? id, entries);
  }
  return added;
}
