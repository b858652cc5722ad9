// What the host should know of a seating before it starts. None of it is ever written in the log.

import type { Evening } from "../../core/evening/evening.ts";
import { childWarning, twoTablesWarning } from "../../play/elsewhere.ts";
import { namer, someOf } from "../../ui/frame/names.ts";
import { t, tn } from "../../ui/language.ts";
import { free, inLayer, LAYERS, type Order, type Planned } from "./plan.ts";
import { fewest, most } from "./sizes.ts";

/** Why a game cannot start with so many players, else "". */
export function sizeFault(rules: string, count: number): string {
  const [low, high] = [fewest(rules), most(rules)];
  const needs = t("This game needs {low} to {high} players.", { low, high });
  if (count < low) return `${needs} ${t("Add {count} more.", { count: low - count })}`;
  return count > high ? `${needs} ${t("Leave out {count}.", { count: count - high })}` : "";
}

/** The free guests whom these tables leave out. */
export function leftOver(
  evening: Evening,
  order: Order,
  tables: Planned[],
  behind: boolean,
): string[] {
  const seated = new Set(inLayer(tables, behind).flatMap(({ players }) => players));
  return free(evening, order, behind).filter((guest) => !seated.has(guest));
}

export function warnings(evening: Evening, order: Order, tables: Planned[]): string[] {
  const playersOf = (some: Planned[]) => some.flatMap(({ players }) => players);
  const children = [...new Set(tables.map(({ rules }) => rules))].map((rules) =>
    childWarning(evening, playersOf(tables.filter((table) => table.rules === rules)), rules)
  );
  // A co-host may have started a game since these tables were proposed.
  const twice = LAYERS.map((behind) => {
    const [some, idle] = [inLayer(tables, behind), new Set(free(evening, order, behind))];
    const busy = playersOf(some).filter((guest) => !idle.has(guest));
    return busy.length ? twoTablesWarning(evening, busy, some[0].rules) : "";
  });
  const behind = !inLayer(tables, false).length;
  const left = leftOver(evening, order, tables, behind).map(namer(evening));
  const standing = left.length
    ? tn("{names} has no table.", "{names} have no table.", left.length, { names: someOf(left) })
    : "";
  return [...children, ...twice, standing].filter(Boolean);
}
