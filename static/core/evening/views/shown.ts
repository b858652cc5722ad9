// A game's tables as guests were shown them, which a correction cannot always rewrite.

import { replace } from "../../rules/rules.ts";
import type { Game } from "../game.ts";
import { isCorrection } from "../kinds.ts";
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
    const start = isCorrection(entry) ? places.get(entry.target) ?? 0 : tables.length;
    if (start > dealtAt || !played) {
      tables.splice(start);
      for (const made of since(table, entry.kind === "amend" ? entry.target : entry.id)) {
        if (made.move.kind === "deal") dealtAt = tables.length;
        played ||= Boolean(made.event && made.deal);
        places.set(made.move.id, tables.push(made) - 1);
      }
      continue;
    }
    places.set(entry.id, start); // An event that it adds may be corrected in turn.
    const following = steps.at(index + 1)?.entry;
    if (!table.state.over && !(following?.kind === "deal" && following.together)) {
      tables.push(replace(table, { event: null }));
    }
  }
  let previous = opening.table;
  return tables.map((table) => previous = replace(table, { previous })) as Moved[];
}

/** The table that this move led to, and all later ones. */
function since(table: Table, move: string): Moved[] {
  const tables = [table];
  for (let past = table; past.previous && past.move?.id !== move; past = past.previous) {
    tables.push(past.previous);
  }
  return tables.reverse() as Moved[];
}
