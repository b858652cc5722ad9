// Evenings as a file, in the format of `temoin export`. It needs no laptop in either direction.

import { checkedId, Entry, type Line } from "../evening/entry.ts";
import { Evening } from "../evening/evening.ts";
import { attempt, Fields, Illegal, Malformed, Refusal } from "../games/fields.ts";
import { kinOf, successor } from "./kin.ts";
import { linesOf, type Log } from "./log.ts";
import type { Store } from "./store.ts";

export interface Saved {
  id: string;
  name: string;
  entries: Line[];
}

const FORMAT = "temoin-backup";
const VERSION = 1;
export const MAX_MEGABYTES = 20;

/** What does not count goes apart from the log, which must fold without a refusal. */
export function backupOf(logs: Log[]) {
  const evenings = logs.map((log) => {
    const evening = new Evening();
    const [entries, skipped]: Line[][] = [[], []];
    for (const entry of [...log.confirmed, ...linesOf(log.counted())]) {
      (attempt(() => evening.apply(entry)) instanceof Refusal ? skipped : entries).push(entry);
    }
    const held = log.held().flatMap(({ pending }) => linesOf(pending));
    return { id: log.id, entries, held: [...skipped, ...held] };
  });
  const readable = evenings.filter(({ entries }) => entries.length);
  return { format: FORMAT, version: VERSION, evenings: readable };
}

/** Checks the whole of a backup, and throws a `Refusal` at its first fault. */
export function readBackup(data: unknown): Saved[] {
  const backup = attempt(() => new Fields(data));
  if (backup instanceof Refusal || backup.json.format !== FORMAT) {
    throw new Malformed("not_a_backup");
  }
  if (backup.integer("version", 1, 1_000_000) > VERSION) throw new Illegal("newer_backup");
  return backup.items("evenings").map((item) => readEvening(new Fields(item, "evenings")));
}

function readEvening(saved: Fields): Saved {
  const [id, entries] = [checkedId(saved.text("id"), "id"), saved.items("entries")];
  if (!entries.length) throw new Malformed("not_a_backup");
  const all = [...entries, ...(saved.has("held") ? saved.items("held") : [])];
  const evening = new Evening();
  for (const [index, entry] of all.entries()) {
    const fault = attempt(() => (index < entries.length ? evening.apply(entry) : new Entry(entry)));
    if (fault instanceof Refusal) {
      const where = { evening: evening.name || id, entry: index + 1 };
      throw new Refusal(fault.code, { ...fault.details, ...where });
    }
  }
  return { id, name: evening.name, entries: all as Line[] };
}

/** Adds what this phone lacks, and counts it. The laptop will never take the `deleted` ids again. */
export async function restore(store: Store, evenings: Saved[], deleted: string[]): Promise<number> {
  let added = 0;
  for (let { id, entries } of evenings) {
    while (deleted.includes(id)) id = successor(id);
    added += await store.absorb(kinOf(id, entries[0], store.living())?.id ?? id, entries);
  }
  return added;
}

/** Those that were deleted, and that restoring would bring back for everyone. */
export function revived(store: Store, evenings: Saved[], deleted: string[]): Saved[] {
  return evenings.filter(({ id, entries }) =>
    (deleted.includes(id) || store.logs.get(id)?.cover.deleted) &&
    !kinOf(id, entries[0], store.living())
  );
}
