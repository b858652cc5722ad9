// Which evenings are going on or still to come, and which one a new game joins.

import type { Evening } from "../../core/evening/evening.ts";
import { dayAt, nightAt } from "../../core/evening/views/schedule.ts";
import type { Log } from "../../core/store/log.ts";

/** After so long with nothing played, the next game belongs to another evening. */
const LONGEST_BREAK = 12 * 3_600_000;

function isPlaying(evening: Evening, now: number): boolean {
  return [...evening.games.values()].some(({ last, opening }) =>
    opening && now - Math.max(last.entry.at, opening.at) < LONGEST_BREAK
  );
}

/** Going on, or being prepared. */
export function isOpen(evening: Evening, now: number): boolean {
  const { day } = evening.invitation;
  if (isPlaying(evening, now)) return true;
  return day === null ? !evening.unshelved().length : day >= nightAt(now);
}

/** The one being played, else tonight's, else the last that was prepared with no date. */
export function currentEvening(logs: Log[], now: number): Log | undefined {
  const rank = ({ evening }: Log) =>
    isPlaying(evening, now) ? 2 : Number(evening.invitation.day !== null);
  return logs
    .filter(({ evening, header, isPart }) =>
      !isPart && !header.deleted && !evening.rehearsal && isOpen(evening, now) &&
      (evening.invitation.day ?? 0) <= dayAt(now)
    )
    .sort((a, b) => rank(b) - rank(a) || b.touched - a.touched)[0];
}
