// A clash as lines to read side by side.

import type { Change } from "./changes.ts";
import type { Clash } from "./clash.ts";
import { repeats } from "./matching.ts";

export interface Pairing {
  theirs?: Change;
  mine?: Change;
  /** Whether the two say the same thing. */
  same: boolean;
}

/** In the order of the settled game. What has no place there goes by its time. */
export function sideBySide({ theirs, mine, twins, slots }: Clash): Pairing[] {
  const paired = new Set(twins.values());
  const all: Pairing[] = [
    ...theirs.flatMap((change) => (paired.has(change) ? [] : { theirs: change, same: false })),
    ...mine.map((change) => {
      const twin = twins.get(change);
      return { theirs: twin, mine: change, same: Boolean(twin && repeats(change, twin)) };
    }),
  ];
  const lines = slots.flatMap((slot) => {
    const added = slot.theirs ?? slot.mine;
    return all.filter((line) => added && (line.theirs ?? line.mine) === added);
  });
  const time = (line: Pairing) => (line.theirs ?? line.mine)?.at ?? 0;
  for (const line of all.filter((each) => !lines.includes(each))) {
    const later = lines.findIndex((other) => time(other) > time(line));
    lines.splice(later < 0 ? lines.length : later, 0, line);
  }
  return lines;
}
