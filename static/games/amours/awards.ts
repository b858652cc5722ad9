// What the keepsakes remember: weddings, their witnesses, and lovers exposed.

import { DETECTIVE, type Feat, type Marriage } from "../awards.ts";
import type { Amours, Event } from "./rules.ts";

const WITNESS = { name: "witness", place: 1 };
const SPOUSE = { name: "spouse", place: 3 };
export const AWARDS = [WITNESS, DETECTIVE, SPOUSE];

export function feats(event: Event, after: Amours): Feat[] {
  const wed = marriage(event);
  if (wed) {
    return [
      ...wed.witnesses.map((seat): Feat => [WITNESS, seat]),
      ...wed.spouses.map((seat): Feat => [SPOUSE, seat]),
    ];
  }
  if (event.type === "divorce" && event.confessed) return [[DETECTIVE, event.accuser]];
  if (event.type === "cupid" && event.right && after.cupid) return [[DETECTIVE, after.cupid]];
  return [];
}

/** Cupid can be both witnesses, and signs once. */
export function marriage(event: Event): Marriage | null {
  if (event.type !== "wedding") return null;
  return { spouses: event.lovers, witnesses: [...new Set(event.witnesses)] };
}
