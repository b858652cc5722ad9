// The programme is one value in the log, so each change writes it whole.

import type { Programme } from "../../core/evening/programme.ts";
import type { Log } from "../../core/store/log.ts";
import type { Store } from "../../core/store/store.ts";
import { toast } from "../../ui/messages.ts";

/** With something to say, it offers Undo. */
export async function save(store: Store, log: Log, programme: Programme | null, said = "") {
  const before = log.evening.programme;
  await store.record(log, { kind: "programme", programme });
  if (said) toast(said, { undo: () => save(store, log, before) });
}

export function onTheList({ evening }: Log): { guests: number; children: number } {
  const listed = evening.listed();
  return { guests: listed.length, children: listed.filter(({ child }) => child).length };
}
