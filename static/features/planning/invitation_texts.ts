// The invitation as the texts of its fields.

import { parsed } from "../../core/evening/kinds.ts";
import type { Invitation } from "../../core/evening/invitation.ts";
import { attempt, Refusal } from "../../core/rules/fields.ts";
import { explain, t } from "../../ui/language.ts";

const [MINUTE, DAY] = [60_000, 86_400_000];

export type Part = keyof Invitation;

export function textsOf({ day, start, place, dress }: Invitation, suggested: string) {
  const written = (count: number | null, unit: number) =>
    count === null ? "" : new Date(count * unit).toISOString();
  return {
    day: written(day, DAY).slice(0, 10),
    start: written(start, MINUTE).slice(11, 16),
    place,
    dress: dress ?? suggested,
  };
}

export function changeOf(part: Part, text: string): Partial<Invitation> {
  if (part === "day") return { day: text ? Date.parse(text) / DAY : null };
  if (part === "start") return { start: text ? Date.parse(`1970-01-01T${text}Z`) / MINUTE : null };
  return { [part]: text };
}

/** Why the log would refuse this change, or "". */
export function problemOf(change: Partial<Invitation>): string {
  const entry = parsed({ id: "unwritten", kind: "invitation", at: 0, ...change });
  const outcome = attempt(() => [entry.day, entry.start, entry.place, entry.dress]);
  if (!(outcome instanceof Refusal)) return "";
  return "day" in change ? t("Check the year of this date.") : explain(outcome);
}
