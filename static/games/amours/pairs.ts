// Corrected couples, laid out as they first were. A deal is a shuffle of their places in the list,
// read from side A to side B, so the same couples in another order would have other lovers.

import type { Pair } from "../../core/rules/fields.ts";

export function isAmong([a, b]: Pair, pairs: readonly Pair[]): boolean {
  return pairs.some((pair) => pair.includes(a) && pair.includes(b));
}

export function sameCouples(pairs: readonly Pair[], former: readonly Pair[]): boolean {
  return pairs.length === former.length && pairs.every((pair) => isAmong(pair, former));
}

/** A couple that stays keeps its place, and everyone keeps their side if they can. */
export function laidOutAs(pairs: readonly Pair[], former: readonly Pair[]): Pair[] {
  const side = (seat: string) => former.find((pair) => pair.includes(seat))?.indexOf(seat) ?? 0.5;
  const fresh = pairs.filter((pair) => !isAmong(pair, former))
    .map(([a, b]): Pair => side(a) > side(b) ? [b, a] : [a, b]);
  const kept = former.map((pair) => isAmong(pair, pairs) ? pair : fresh.shift());
  return [...kept.filter((pair) => pair !== undefined), ...fresh];
}
