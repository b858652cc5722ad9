// A game's clock starts when play does, so that the host need not remember it.

import type { Draft } from "../core/evening/kinds.ts";
import type { Game } from "../core/evening/game.ts";
import { isPlayEvent } from "../core/evening/phase.ts";

export { isUnderWay } from "../core/evening/phase.ts";

/** It gives way to whatever another phone did to the clock meanwhile. */
export function clockStart(game: string, elapsed = 0): Draft {
  return { kind: "clock", game, elapsed, running: true, only: "running", automatic: true };
}

/** The clock stops with the game. */
export function timePlayed({ clock, done }: Game, now: number): number {
  const ending = done[done.findLastIndex(({ table }) => !table.state.over) + 1];
  return clock.reading(ending?.entry.at ?? now);
}

/** What a tap's steps do to the clock. One that may reopen a game goes on from where it stopped. */
export function clockEntries(game: Game, steps: Draft[]): Draft[] {
  if (game.table.state.over && game.clock.running && steps.length) {
    return [clockStart(game.id, timePlayed(game, 0))];
  }
  return awaitsPlay(game) && steps.some(isPlay) ? [clockStart(game.id)] : [];
}

/**
 * Whether the next step of play starts the clock. Never one that was paused, nor one that would
 * count only the end of a game, unless the host has put it back to zero.
 */
export function awaitsPlay({ clock, done }: Game): boolean {
  if (clock.running || clock.elapsed) return false;
  return clock.at > 0 || !done.some(({ entry }) => isPlay(entry.json));
}

export function isPlay({ kind, event }: Draft): boolean {
  return kind === "event" ? isPlayEvent(event) : kind === "deal";
}
