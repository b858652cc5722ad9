// A programme's times and tables, in words.

import type { Programme, Round } from "../../core/evening/programme.ts";
import { t, timeOfDay, tn } from "../../ui/language.ts";
import type { Party } from "./proposal.ts";

export function hourOf({ start }: Party, minutes: number): string {
  return timeOfDay(new Date(2001, 0, 1, 0, start + minutes).getTime());
}

export function spanOf(programme: Programme, { start, minutes }: Round): string {
  return `${hourOf(programme, start)} – ${hourOf(programme, start + minutes)}`;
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

export const roundName = (index: number): string => t("Tables, round {n}", { n: index + 1 });
