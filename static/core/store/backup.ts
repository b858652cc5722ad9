// Evenings as a file, in the format of `temoin export`. It needs no laptop in either direction.

import { checkedId, Entry } from "../evening/entry.ts";
import type { EntryJson, Kind } from "../evening/kinds.ts";
import { Evening } from "../evening/evening.ts";
import { attempt, Fields, Illegal, Malformed, Refusal } from "../rules/fields.ts";
import { entriesOf, type Log } from "./log.ts";
import { restoredId, sameEvening } from "./restored_ids.ts";
import type { Store } from "./store.ts";

export interface Saved {
  id: string;
  name: string;
  entries: EntryJson[];
  /** A borrower's. It can add to the evening, but is not the evening. */
  isPart: boolean;
}

const FORMAT = "temoin-backup";
const VERSION = 1;
export const MAX_MEGABYTES = 20;
const STAND_IN = /^[0-9a-f]{26}$/; // A real token is drawn from twice as many letters.
const WITHOUT_A_GAME: Kind[] = ["evening", "rename", "status", "hint", "language"];

/** What does not count goes apart from the log, which must fold without a refusal. */
export function backupOf(logs: Log[]) {
  const evenings = logs.map((log) => {
    const evening = new Evening();
    const [entries, skipped]: EntryJson[][] = [[], []];
    for (const entry of [...log.confirmed, ...entriesOf(log.counted())]) {
      (attempt(() => evening.apply(entry)) instanceof Refusal ? skipped : entries).push(entry);
    }
    const held = log.conflicts().flatMap(({ pending }) => entriesOf(pending));
    const part = log.isPart || log.isTakenBack;
    return { id: log.id, entries, held: [...skipped, ...held], ...(part && { part }) };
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
  const isPart = saved.json.part === true || isCaptains(entries as EntryJson[]);
  return { id, name: evening.name, entries: all as EntryJson[], isPart };
}

/** For a file that does not say: it has games, their players, and only stand-in tokens. */
function isCaptains(entries: EntryJson[]): boolean {
  return entries.some(({ kind }) => kind === "game") &&
    entries.every((entry) =>
      entry.kind === "guest"
        ? hasStandIn(entry)
        : WITHOUT_A_GAME.includes(entry.kind) || "game" in entry
    );
}

function hasStandIn({ kind, token }: EntryJson): boolean {
  return kind === "guest" && STAND_IN.test(String(token));
}

/** Adds what this phone lacks, and counts it. The laptop will never take the `deleted` ids again. */
export async function restore(store: Store, evenings: Saved[], deleted: string[]): Promise<number> {
  let added = 0;
  for (let { id, name, entries, isPart } of evenings) {
    if (isPart) entries = entries.filter((entry) => !hasStandIn(entry));
    while (deleted.includes(id)) id = restoredId(id);
    const existing = sameEvening(id, entries[0], store.living());
    if (isPart && !existing) throw new Illegal("only_a_part", { name });
    added += await store.absorb(existing?.id ?? id, entries);
  }
  return added;
}

/** The parts that have no evening here to add to. */
export function strays(store: Store, evenings: Saved[]): Saved[] {
  return evenings.filter(({ id, entries, isPart }) =>
    isPart && !sameEvening(id, entries[0], store.living())
  );
}

/** Those that were deleted, and that restoring would bring back for everyone. */
export function revived(store: Store, evenings: Saved[], deleted: string[]): Saved[] {
  return evenings.filter(({ id, entries, isPart }) =>
    !isPart && (deleted.includes(id) || store.logs.get(id)?.header.deleted) &&
    !sameEvening(id, entries[0], store.living())
  );
}
