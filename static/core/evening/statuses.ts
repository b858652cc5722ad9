// A step lists who goes home or turns up with it, so that whatever takes it back can undo that.

import type { Draft, StepDraft } from "./kinds.ts";

/** The entries that make a step's changes, or that take them back. */
export function statusEntries(
  { statuses }: Pick<StepDraft, "statuses">,
  side: "from" | "to",
): Draft<"status">[] {
  // Stored logs may hold anything under this name.
  return (Array.isArray(statuses) ? statuses : []).flatMap((change) =>
    change?.[side] ? { kind: "status", guest: change.guest, status: change[side] } : []
  );
}
