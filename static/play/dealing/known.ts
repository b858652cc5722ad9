// Which of a game's deals guests know, from a screen or from paper.

import type { Game, Note } from "../../core/evening/game.ts";
import { isCorrection } from "../../core/evening/kinds.ts";
import { isMisinformed } from "../../core/evening/views/looks.ts";
import { dealIdentity, mayDiffer } from "../../core/evening/views/role_basis.ts";
import { DEALERS } from "../../core/rules/registry.ts";

export function lookers({ informed }: Game, deal: string): number {
  return [...informed].filter((seen) => seen.startsWith(`${deal} `)).length;
}

export function isInked({ notes }: Game, deal: string): boolean {
  return notes.some((note) => note.kind === "ink" && note.deal === deal);
}

export function isKnown(game: Game, deal: string): boolean {
  return lookers(game, deal) > 0 || isInked(game, deal);
}

/** The deal on the latest ink slips, if any were made. */
export function lastInked({ notes }: Game): string | undefined {
  return notes.findLast(({ kind }) => kind === "ink")?.deal;
}

export function inkIsVoid(game: Game): boolean {
  const [inked, { deal }] = [lastInked(game), game.table];
  return Boolean(inked && deal && inked !== deal.id);
}

/** The deals that Redo would bring back. */
export function undoneDeals({ undone }: Game): string[] {
  return undone.flatMap(({ entry }) => entry.kind === "deal" ? entry.id : []);
}

/** Dealt, and neither handed out nor played on. */
export function isFresh(game: Game): boolean {
  const last = game.table.history().find(({ move }) => move.kind !== "seat");
  return last?.move.kind === "deal" && !isKnown(game, last.move.id);
}

/** Whether to call everyone back, given who is `unseen`. A fresh deal calls them by itself. */
export function mustLookAgain(game: Game, unseen: string[], isJustSettled = false): boolean {
  if (!game.table.deal || game.table.deal.contradictedBy || isFresh(game)) return false;
  const rewritten = isJustSettled || isJustCorrected(game);
  const untold = marksBeforeUntold(game);
  return unseen.some((guest) =>
    isMisinformed(game, guest, rewritten || untold.includes(game.lastLooks.get(guest) ?? ""))
  );
}

/**
 * The table was not told who loves whom after an event that was added, or that contradicted the
 * deal until it was corrected. Looks from before then stay out of date, however play goes on.
 */
function marksBeforeUntold({ done, marked }: Game): string[] {
  const untold = done.findLast(({ entry }, index) =>
    entry.kind === "insert" || (isCorrection(entry) && done[index - 1].table.deal?.contradictedBy)
  );
  const marks = [...marked.keys()];
  return marks.slice(0, Math.max(0, marks.indexOf(untold?.entry.id ?? "")));
}

/** Whether a correction that bears on the roles has just been made, or undone. */
function isJustCorrected({ table, done, undone, last }: Game): boolean {
  const [before, taken] = [done.at(-2), undone.at(-1)];
  return Boolean(
    (before && isCorrection(last.entry) && mayDiffer(before.table, table)) ||
      (taken && isCorrection(taken.entry) && mayDiffer(taken.table, table)),
  );
}

/** The last reveal of a secret that is still in play. */
export function liveReveal({ notes, table, undone, rules }: Game): Note | undefined {
  if (!table.deal || table.state.over) return undefined;
  const deals = [table.deal.id, dealIdentity(table)];
  return notes.findLast(({ entry, step, deal }) => {
    if (entry.kind !== "reveal" || !deals.includes(deal)) return false;
    // A reveal is how a round ends, and the screen then lists the roles.
    if (DEALERS[rules]?.EACH_ROUND) return undone.includes(step);
    return entry.seat === null || !table.result().out.includes(entry.seat);
  });
}
