// What a phone takes to the laptop's new address, where its storage is empty.

import { checkedId } from "../evening/entry.ts";
import { Fields } from "../rules/fields.ts";
import { backupOf, readBackup, type Saved } from "./backup.ts";
import { type Excerpt, Log } from "./log.ts";
import { sameEvening } from "./restored_ids.ts";
import type { Store } from "./store.ts";

export interface Transfer {
  evenings: Saved[];
  /** The entries that the laptop did not have yet. */
  unsent: string[];
  /** Evenings that were deleted out of range, and by which device. */
  deletions: { id: string; by: string }[];
}

export function packed(store: Store, logs: Log[]) {
  return {
    ...backupOf(logs),
    unsent: logs.flatMap(({ outbox }) => outbox.map(({ entry }) => entry.id)),
    deletions: store.deletions().flatMap(({ id, header: { by } }) => (by ? { id, by } : [])),
  };
}

/** Throws a `Refusal` at the first fault. */
export function unpacked(data: unknown): Transfer {
  const transfer = new Fields(data);
  const deletions = transfer.items("deletions").map((item) => {
    const [id, by] = ["id", "by"].map((name) => checkedId(new Fields(item).text(name), name));
    return { id, by };
  });
  return { evenings: readBackup(data), unsent: transfer.texts("unsent"), deletions };
}

/** Unlike opening a file, this brings back no evening that was deleted. */
export async function moveIn(store: Store, { evenings, unsent, deletions }: Transfer) {
  for (const { id, by } of deletions) {
    await store.erase(store.logs.get(id) ?? Log.blank(id), { by });
  }
  for (const { id, entries, isPart } of evenings) {
    const log = store.logs.get(id) ?? sameEvening(id, entries[0], store.living());
    if (log?.header.deleted) continue;
    const sent = entries.filter((entry) => !unsent.includes(entry.id));
    // No log has this digest, so the next sync compares the whole of it with the laptop's.
    const excerpt: Excerpt = { since: 0, digest: "carried", entries: sent };
    if (isPart) excerpt.lent = { rank: "captain", tables: [] }; // Until the laptop says which.
    if (!log && sent.length) await store.receive(Log.blank(id), excerpt);
    await store.absorb(
      log?.id ?? id,
      isPart ? entries.filter((entry) => !sent.includes(entry)) : entries,
    );
  }
}
