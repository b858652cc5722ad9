// Every tap that changed a game, in order: Undo and Redo too, which the fold does not keep.

import { Entry, type Line } from "../evening/entry.ts";
import type { Game } from "../evening/game.ts";
import { isStep } from "../evening/steps.ts";
import { amend, makeMove, type Table } from "../evening/table.ts";

export interface Tap {
  /** The game's head after it. */
  id: string;
  entries: Line[];
  /** How many sheets of ink slips had been made by then. */
  sheets: number;
  /** Where it left the game. */
  table(): Table;
}

/** `applied` are the evening's entries that count. The first tap is the one that began the game. */
export function trailOf(game: Game, applied: readonly Line[]): Tap[] {
  const known = new Map([...game.done, ...game.undone].map((s) => [s.entry.id, s.table]));
  const done = [() => game.done[0].table];
  const undone: typeof done = [];
  const taps: Tap[] = [{ id: game.id, entries: [], sheets: 0, table: done[0] }];
  let sheets = 0;
  for (const line of applied) {
    if (line.game !== game.id) continue;
    if (line.kind === "ink") sheets += 1;
    if (!isStep(line)) continue;
    if (line.kind === "undo") undone.push(...done.splice(-1));
    else if (line.kind === "redo") done.push(...undone.splice(-1));
    else done.push(after(done[done.length - 1], line));
    const earlier = goesWith(taps.at(-1)?.entries.at(-1), line) ? taps.splice(-1)[0].entries : [];
    taps.push({ id: line.id, entries: [...earlier, line], sheets, table: done[done.length - 1] });
  }
  return taps;

  /** The fold has dropped a step that was undone and played over: that one is replayed on demand. */
  function after(before: () => Table, line: Line): () => Table {
    const apply = line.kind === "amend" ? amend : makeMove;
    let table = known.get(line.id);
    return () => table ??= apply(before(), new Entry(line), game.guests);
  }
}

/** Undos that clear the way for other steps are not marked `together`, but share their time. */
function goesWith(last: Line | undefined, line: Line): boolean {
  if (!last) return false;
  return line.together === true || (last.kind === "undo" && last.at === line.at);
}

/** Whether it rewrote the past, rather than told what happened next. */
export function mends({ entries }: Tap): boolean {
  return entries.some(({ kind }) => ["amend", "undo", "redo"].includes(kind));
}
