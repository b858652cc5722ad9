// When and where the party is, and what to wear.

import { Illegal } from "../rules/fields.ts";
import { type Entry, LAST_MOMENT, UNPRINTABLE } from "./entry.ts";

const MAX_WORDING = 200;
export const LAST_DAY = LAST_MOMENT / 86_400_000;

export interface Invitation {
  /** Since 1970, on the party's own calendar. */
  day: number | null;
  /** In minutes since midnight. */
  start: number | null;
  place: string;
  /** With none, the one that Témoin suggests. */
  dress: string | null;
}

export function readInvitation(entry: Entry): Invitation {
  return {
    day: entry.has("day") ? entry.integer("day", 0, LAST_DAY) : null,
    start: entry.has("start") ? entry.integer("start", 0, 24 * 60 - 1) : null,
    place: wording(entry, "place") ?? "",
    dress: wording(entry, "dress"),
  };
}

function wording(entry: Entry, field: string): string | null {
  if (!entry.has(field)) return null;
  const text = entry.text(field);
  if ([...text].length > MAX_WORDING) throw new Illegal("wording_too_long", { limit: MAX_WORDING });
  if (UNPRINTABLE.test(text)) throw new Illegal("wording_unprintable");
  return text;
}
