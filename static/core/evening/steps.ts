// What a log's line says of a game's steps, before it is folded.

import { type Draft, GROUPS, isIn, type StepKind } from "./kinds.ts";

export function isStep<Item extends Draft>(
  entry: Item,
): entry is Extract<Item, { kind: StepKind }> {
  return isIn(GROUPS.steps, entry);
}

/** A move that a settlement recorded `again` has a new id, and is still the same move. */
export function identity({ id, again }: { id: string; again?: string | null }): string {
  return typeof again === "string" ? again : id;
}
