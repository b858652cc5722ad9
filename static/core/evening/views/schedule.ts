// An evening's one date and hour, and its programme as it runs from that hour.

import type { Evening } from "../evening.ts";
import { followsPlay } from "../phase.ts";
import { DAY, MAX_ROUNDS, type Programme } from "../programme.ts";

export type Scheduled = Programme & { start: number };

export const USUAL_HOUR = 20 * 60;
const LONGEST_WAIT = 3 * 60; // From the invitation's hour to that of a stored programme.
/** Until six in the morning, it is still the evening before. */
const SMALL_HOURS = 6 * 3_600_000;

/** In minutes since midnight. A stored programme may have had the only one. */
export function hourOf({ invitation, programme }: Evening): number | null {
  return invitation.start ?? programme?.start ?? null;
}

/** A stored programme that a host had set later than the invitation now opens with a break. */
export function programmeOf(evening: Evening): Scheduled | null {
  const { programme } = evening;
  if (!programme) return null;
  const start = hourOf(evening) ?? USUAL_HOUR;
  const own = programme.start === null || programme.start === USUAL_HOUR ? start : programme.start;
  const wait = (own - start + DAY) % DAY;
  if (!wait || wait > LONGEST_WAIT || programme.rounds.length === MAX_ROUNDS) {
    return { ...programme, start };
  }
  const [behind, ...rounds] = [programme.behind, ...programme.rounds]
    .map((each) => ({ ...each, start: each.start + wait }));
  rounds.unshift({ start: 0, minutes: wait, games: [], tables: {}, pause: "break" });
  return { ...programme, start, minutes: Math.min(DAY, programme.minutes + wait), behind, rounds };
}

/** When something was first played: an evening, and even a game, may be set up weeks before. */
export function playedAt(evening: Evening): number | null {
  for (const game of evening.unshelved()) {
    const first = game.table.history().findLast(followsPlay);
    if (first) return first.move.at;
  }
  return null;
}

/** Days since 1970 on the phone's calendar, as an invitation counts them. */
export function dayAt(moment: number): number {
  const date = new Date(moment);
  return Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / (DAY * 60_000);
}

export const nightAt = (moment: number): number => dayAt(moment - SMALL_HOURS);

/** The day that the host gave, else the night on which it was played, else that of its games. */
export function dayOf(evening: Evening): number | null {
  if (evening.invitation.day !== null) return evening.invitation.day;
  const moment = playedAt(evening) ?? evening.unshelved()[0]?.appeared.at;
  return moment === undefined ? null : nightAt(moment);
}
