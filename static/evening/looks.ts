// What guests were last shown of their roles, and whether a change would make it untrue.

import { dealIdentity, followsFrom, isPastDeal, mayDiffer } from "./basis.ts";
import type { Game } from "./game.ts";
import type { Table } from "./table.ts";

/** The table that the latest ink slips were made from. */
export function inkedTable({ notes }: Game): Table | undefined {
  const ink = notes.findLast(({ kind }) => kind === "ink");
  return ink?.step.table;
}

/** The tables that guests last saw, on a screen or in ink. `own` knows a phone's held steps. */
export function shownTables(game: Game, own?: Game): Table[] {
  const looks = [...new Set(game.lastLooks.values())]
    .map((mark) => game.marked.get(mark) ?? own?.marked.get(mark));
  return [...looks, inkedTable(game)].flatMap((table) => table?.deal ? table : []);
}

export interface RoleChange {
  shown: Table[];
  /** The game as it stands, and in a clash as this phone had it. */
  from: Table[];
  to: Table;
  /** It does more than go back or forward along the moves that were made. */
  rewrites: boolean;
}

export function changesShownRoles({ shown, from, to, rewrites }: RoleChange): boolean {
  if (to.state.over || !from.some((table) => mayDiffer(table, to))) return false;
  const deals = [...from, to].map(dealIdentity);
  return shown.some((table) => {
    const isPlayedOut = !to.deal && isPastDeal(table, to);
    if (isPlayedOut || !deals.includes(dealIdentity(table))) return false;
    return rewrites ? mayDiffer(table, to) : !followsFrom(to, table);
  });
}

/** Whether this guest last saw a role that play cannot have turned into today's. */
export function isMisinformed({ lastLooks, marked, table }: Game, guest: string): boolean {
  const mark = lastLooks.get(guest);
  if (!mark) return false;
  const shown = marked.get(mark);
  return !shown || !(followsFrom(table, shown) || isPastDeal(shown, table));
}

/**
 * The held steps at which guests saw roles that the settled game does not have there. They need new
 * ids, or those looks would count as looks at the new roles.
 */
export function outdatedMarks(game: Game, own: Game, settled: Table): string[] {
  return settled.history().flatMap((table) => {
    const shown = game.early.has(table.move.id) && own.marked.get(table.move.id);
    return shown && mayDiffer(shown, table) ? table.move.id : [];
  });
}
