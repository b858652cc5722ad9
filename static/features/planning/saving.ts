// The programme is one value in the log, so each change writes it whole. Its hour is the evening's.

import type { Invitation } from "../../core/evening/invitation.ts";
import type { Draft } from "../../core/evening/kinds.ts";
import { hourOf, programmeOf, type Scheduled } from "../../core/evening/views/schedule.ts";
import type { Log } from "../../core/store/log.ts";
import type { Store } from "../../core/store/store.ts";
import { toast } from "../../ui/messages.ts";

/** With something to say, it offers Undo. */
export async function save(
  store: Store,
  log: Log,
  programme: Scheduled | null,
  said = "",
  day = log.evening.invitation.day,
) {
  const { evening, evening: { invitation } } = log;
  const before = programmeOf(evening);
  const when: Partial<Invitation> = { day, start: programme?.start ?? hourOf(evening) };
  const drafts: Draft[] = [
    { kind: "programme", programme: programme && { ...programme, start: null } },
  ];
  if (when.day !== invitation.day || when.start !== invitation.start) {
    drafts.push({ kind: "invitation", ...invitation, ...when });
  }
  await store.record(log, ...drafts);
  if (said) toast(said, { undo: () => save(store, log, before, "", invitation.day) });
}

export function onTheList({ evening }: Log): { guests: number; children: number } {
  const listed = evening.listed();
  return { guests: listed.length, children: listed.filter(({ child }) => child).length };
}
