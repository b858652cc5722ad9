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

/** The couples of a guest list who could start married. Nothing follows until a host chooses. */
export function couplesProposed(evening: Evening, guests: readonly string[]): Pair[] {
  const { proposed, apart } = evening.guests;
  const married = spousesAmong(evening, guests).flat();
  const free = new Set(guests.filter((guest) => !married.includes(guest)));
  return [...proposed].reverse().filter(([key, pair]) =>
    !apart.has(key) && pair.every((guest) => free.has(guest)) &&
    pair.every((guest) => free.delete(guest))
  ).map(([, pair]) => pair).reverse();
}
