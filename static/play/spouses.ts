// Who starts married, in a game that pairs people off.

import type { Evening } from "../core/evening/evening.ts";
import type { Pair } from "../core/rules/fields.ts";

/** Two phones may have married one guest twice: the couple that came last stands. */
export function spousesAmong({ guests: { married } }: Evening, guests: readonly string[]): Pair[] {
  const free = new Set(guests);
  return [...married.values()].reverse().filter((pair) =>
    pair.every((guest) => free.has(guest)) && pair.every((guest) => free.delete(guest))
  ).reverse();
}
