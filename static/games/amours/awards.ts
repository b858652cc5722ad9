// What the keepsakes remember: weddings, their witnesses, and who loved whom.

import {
  type Affair,
  DETECTIVE,
  type Fate,
  type Feat,
  type Marriage,
} from "../../core/rules/awards.ts";
import type { Lovers } from "./deal.ts";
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

/** Those under way, in the order of the seats. */
export function affairs(lovers: Lovers, game: Amours): Affair[] {
  const married = game.players.filter((seat) => seat !== game.cupid && game.isIn(seat));
  return married.flatMap((a, at) => {
    const b = lovers.get(a) ?? "";
    if (!married.includes(b, at)) return [];
    return [{ lovers: [a, b], spouses: [game.spouseOf(a), game.spouseOf(b)] }];
  });
}

/** Of an affair that this event ended. */
export function fate(event: Event, { lovers }: Affair): Fate {
  if (event.type === "wedding") return event.lovers.includes(lovers[0]) ? "wed" : "parted";
  return event.type === "divorce" || event.type === "cupid" ? "exposed" : "";
}
