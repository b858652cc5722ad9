// What a log's line says of a game's steps, before it is folded.

import type { EntryJson } from "./entry.ts";

const STEPS = ["event", "deal", "seat", "amend", "undo", "redo"];

export function isStep({ kind }: EntryJson): boolean {
  return STEPS.includes(kind);
}

/** A move that a settlement recorded `again` has a new id, and is still the same move. */
export function identity({ id, again }: EntryJson): string {
  return typeof again === "string" ? again : id;
}
