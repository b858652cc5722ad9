// What a log's line says of a game's steps, before it is folded.

import type { Line } from "./entry.ts";

const STEPS = ["event", "deal", "seat", "amend", "undo", "redo"];

export function isStep({ kind }: Line): boolean {
  return STEPS.includes(kind);
}

/** A move that a settlement recorded `again` has a new id, and is still the same move. */
export function identity({ id, again }: Line): string {
  return typeof again === "string" ? again : id;
}
