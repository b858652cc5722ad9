// A game's tables as guests were shown them, which a correction cannot always rewrite.

import { replace } from "../../rules/rules.ts";
import type { Game } from "../game.ts";
import type { Moved, Table } from "../table.ts";

/**
 * The table after each move, earliest first, each linked to the one before.
 *
 * Once play has begun, correcting a move from before the deal leaves the past as it was dealt. If
 * the roles were not then dealt afresh, the corrected table comes next, with no event.
 */
export function asShown({ done: [opening, ...steps] }: Game): Moved[] {
  const tables: Table[] = [];
  const places = new Map<string, number>();
  let [dealtAt, played] = [-1, false];
  for (const [index, { entry, table }] of steps.entries()) {
    if (entry.kind !== "amend") {
      if (entry.kind === "deal") dealtAt = tables.length;
      played ||= Boolean(table.event && table.deal);
      places.set(entry.id, tables.push(table) - 1);
      continue;
    }
    const start = places.get(entry.target) ?? 0;
    const following = steps.at(index + 1)?.entry;
    if (start > dealtAt || !played) {
      tables.splice(start);
      for (const corrected of since(table, entry.target)) {
        places.set(corrected.move.id, tables.push(corrected) - 1);
      }
    } else if (!table.state.over && !(following?.kind === "deal" && following.together)) {
      tables.push(replace(table, { event: null }));
    }
  }
  let previous = opening.table;
  return tables.map((table) => previous = replace(table, { previous })) as Moved[];
}

/** The table that this move led to, and all later ones. */
function since(table: Table, move: string): Moved[] {
  const tables = table.history();
  return tables.slice(0, tables.findIndex((past) => past.move.id === move) + 1).reverse();
}
