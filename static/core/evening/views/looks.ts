// What guests were last shown of their roles, and whether a change would make it untrue.

import { DEALERS } from "../../rules/registry.ts";
import type { Game } from "../game.ts";
import type { Table } from "../table.ts";
import { dealIdentity, followsFrom, isPastDeal, mayDiffer } from "./role_basis.ts";

/** The table that the latest ink slips were made from. */
export function inkedTable({ notes }: Game): Table | undefined {
  const ink = notes.findLast(({ kind }) => kind === "ink");
  return ink?.step.table;
}

/** The tables that guests last saw, on a screen or in ink. */
export function shownTables(game: Game): Table[] {
  const looks = [...new Set(game.lastLooks.values())].map((mark) => game.marked.get(mark));
  return [...looks, inkedTable(game)].flatMap((table) => table?.deal ? table : []);
}

/** Those that they last saw on the phone whose steps are held, and whose game is `own`. */
export function heldTables(game: Game, own: Game): Table[] {
  const marks = [...new Set(game.lastLooks.values())].filter((mark) => !game.marked.has(mark));
  return marks.flatMap((mark) => own.marked.get(mark) ?? []);
}

export interface RoleChange {
  shown: Table[];
  /** The game as it stands, and in a clash as this phone showed it. */
  from: Table[];
  to: Table;
  /** It does more than go back or forward along the moves that were made. */
  rewrites: boolean;
}

export function changesShownRoles({ shown, from, to, rewrites }: RoleChange): boolean {
  if (to.state.over || !from.some((table) => mayDiffer(table, to))) return false;
  const deals = [...from, to].map(dealIdentity);
  return shown.some((table) => {
    if (!to.deal && isPastDeal(table, to)) return false; // Its round is over.
    const matters = deals.includes(dealIdentity(table)) || (rewrites && lasts(to));
    return matters && isOutdated(table, to, rewrites);
  });
}

/** Whether this guest last saw a role that is no longer to be trusted. */
export function isMisinformed(game: Game, guest: string, rewritten: boolean): boolean {
  const mark = game.lastLooks.get(guest);
  if (!mark) return false;
  const [shown, inked, { table }] = [game.marked.get(mark), inkedTable(game), game];
  if (!shown) return true;
  // A new round, or new ink slips, tell guests by themselves that an earlier deal is gone.
  const isReplaced = !lasts(table) || inked?.deal?.id === table.deal?.id;
  return isOutdated(shown, table, rewritten) && !(isReplaced && isPastDeal(shown, table));
}

const lasts = ({ rules }: Table) => !DEALERS[rules]?.EACH_ROUND;

/** The table is told of each move as it is played, so play alone outdates nothing. */
function isOutdated(shown: Table, now: Table, rewritten: boolean): boolean {
  return rewritten ? mayDiffer(shown, now) : !followsFrom(now, shown);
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
