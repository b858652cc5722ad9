// A game's cast, and whether the television is showing it.

import type { Evening } from "../../core/evening/evening.ts";
import type { Game } from "../../core/evening/game.ts";
import type { Table } from "../../core/evening/table.ts";
import { type Ball, cast, type Household } from "./cast.ts";
import type { Amours, Couples, Event } from "./rules.ts";

export const SCENE = "introductions";

type Played = Table<Amours, Event>;

/** As it was written, with what the rules do not read. */
export function firstEvent(table: Played): Couples | undefined {
  return table.after("couples").at(0)?.move.json.event as Couples | undefined;
}

export function householdsOf(game: Game, ball: Ball): Household[] | null {
  const table = game.table as Played;
  const [[first], event] = [table.after("couples"), firstEvent(table)];
  return event ? cast(ball, game.id, first.state, event, Boolean(table.deal)) : null;
}

/** Like the board, which leaves the scene once the game goes on. */
export function isOnAir({ television: { show } }: Evening, { id, done }: Game): boolean {
  const since = done.filter(({ entry }) => entry.kind === "event").slice(1);
  return show.scene === SCENE && show.subject === id &&
    since.every(({ entry }) => entry.position < show.position);
}
