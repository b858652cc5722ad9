// A programme's times and tables, in words.

import type { Pause, Round } from "../../core/evening/programme.ts";
import { hourName, t, tn } from "../../ui/language.ts";
import type { Choice, Party } from "./proposal.ts";

export function spanOf(party: Party, { start, minutes }: Pick<Round, "start" | "minutes">): string {
  return `${hourName(party.start + start)} – ${hourName(party.start + start + minutes)}`;
}

export function tablesIn(sizes: number[]): string {
  return [...new Set(sizes)].map((size) => {
    const count = sizes.filter((other) => other === size).length;
    return tn("{count} table of {size}", "{count} tables of {size}", count, { size });
  }).join(", ");
}

export function headcount({ guests, children }: Pick<Party, "guests" | "children">): string {
  const all = tn("{count} guest", "{count} guests", guests);
  if (!children) return all;
  return tn("{all}, including {count} child", "{all}, including {count} children", children, {
    all,
  });
}

export const pauseName = (pause: Pause): string => pause === "meal" ? t("Meal") : t("Break");

/** Pauses are not counted among the rounds. */
export function roundName(rounds: Choice[], index: number): string {
  const { pause } = rounds[index];
  const n = rounds.slice(0, index + 1).filter((each) => !each.pause).length;
  return pause ? pauseName(pause) : t("Tables, round {n}", { n });
}
