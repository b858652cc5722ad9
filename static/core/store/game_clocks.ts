// Games' clocks, and the time limits that ring on every screen.

import type { Game } from "../evening/game.ts";
import { tonight } from "./countdown.ts";
import type { Log } from "./log.ts";
import type { Store } from "./store.ts";

export const MINUTE = 60_000;

export interface Timed {
  log: Log;
  game: Game;
}

type Change = { running: boolean; elapsed?: number } | { limit: number };

/** Tonight's running games that have a limit, with the time left: negative once it is up. */
export function limited(store: Store): (Timed & { left: number })[] {
  return tonight(store).flatMap((log) =>
    log.evening.running().filter(({ clock }) => clock.limit).map((game) => ({
      log,
      game,
      left: game.clock.limit - game.clock.reading(store.now()),
    }))
  );
}

export function setClock(store: Store, { log, game }: Timed, change: Change): Promise<void> {
  const [{ clock }, at] = [game, store.now()];
  // A pause is never at zero, which is a clock that waits for play.
  const elapsed = Math.max(clock.reading(at), Number(clock.running));
  const standing = { running: clock.running, limit: clock.limit, elapsed };
  const only = "limit" in change ? "limit" : "running";
  return store.record(log, { kind: "clock", game: game.id, at, ...standing, ...change, only });
}

/** Counted from now once time is up, so that five more minutes are five minutes. */
export function addTime(store: Store, timed: Timed, minutes: number): Promise<void> {
  const { clock } = timed.game;
  const limit = Math.max(clock.limit, clock.reading(store.now())) + minutes * MINUTE;
  return setClock(store, timed, { limit });
}
