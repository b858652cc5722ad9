// A step lists who goes home or turns up with it, so that whatever takes it back can undo that.

import type { Json } from "../rules/fields.ts";
import type { Draft } from "./entry.ts";
import type { Guest } from "./evening.ts";

export type Status = Guest["status"];

/** One item of a step's `statuses`. */
export interface Change {
  guest: string;
  from: Status;
  to: Status;
}

/** The entries that make a step's changes, or that take them back. */
export function statusEntries({ statuses }: Json, side: "from" | "to"): Draft[] {
  // Stored logs may hold anything under this name.
  const listed: (Partial<Change> | null)[] = Array.isArray(statuses) ? statuses : [];
  return listed.flatMap((change) =>
    change?.[side] ? { kind: "status", guest: change.guest, status: change[side] } : []
  );
}
