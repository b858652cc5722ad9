// When a game begins. Its clock starts with play, so the host need not remember it.

import type { Draft, Phase } from "../core/evening/kinds.ts";
import type { Evening } from "../core/evening/evening.ts";
import type { Game } from "../core/evening/game.ts";
import { hasPlay, isPlayEvent, isUnderWay } from "../core/evening/phase.ts";
import { DEALERS } from "../core/rules/registry.ts";

export { isUnderWay };

export const isSetUp = ({ rules, table }: Game): boolean => isUnderWay(rules, table.state);

/** One deal lasts the whole game, and play has not begun. */
export function isBeforePlay({ rules, phase }: Game): boolean {
  return phase !== "begun" && DEALERS[rules]?.EACH_ROUND === false;
}

export function phaseEntries(games: Game[], phase: Phase): Draft[] {
  return games.map(({ id }) => ({ kind: "phase", game: id, phase }));
}

/** It gives way to whatever another phone did to the clock meanwhile. */
export function clockStart(game: string, elapsed = 0): Draft {
  return { kind: "clock", game, elapsed, running: true, only: "running", automatic: true };
}

export function beginningEntries({ id }: Game): Draft[] {
  return [{ kind: "phase", game: id, phase: "begun" }, clockStart(id)];
}

/** Whether it was begun since its last step, so that Undo takes that back first. */
export function isJustBegun({ phasing: { value: said }, last }: Game): boolean {
  return said.kind === "phase" && said.phase === "begun" && said.position > last.entry.position &&
    !hasPlay(last.table) && !last.table.state.over;
}

export function reopeningEntries({ id }: Game): Draft[] {
  return [
    { kind: "phase", game: id, phase: "open" },
    { kind: "clock", game: id, elapsed: 0, running: false, only: "running" },
  ];
}

/** The games that begin with this one, itself included. Only those behind the tables do. */
export function waitingWith(evening: Evening, game: Game): Game[] {
  if (DEALERS[game.rules]?.EACH_ROUND) return [game];
  return evening.running().filter(({ rules, phase }) => rules === game.rules && phase !== "begun");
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
  const starts = game.phase === "begun" && awaitsPlay(game) && steps.some(isPlay);
  return starts ? [clockStart(game.id)] : [];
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
