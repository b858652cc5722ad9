// Which of a game's deals guests know, from a screen or from paper.

import type { Game } from "../evening/game.ts";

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
