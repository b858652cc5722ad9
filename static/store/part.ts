// A captain's phone holds only its tables' part of a log, and may add only to that.

import type { Draft, Line } from "../evening/entry.ts";
import { Illegal } from "../games/fields.ts";

/** What these tables recorded, in their games and rematches. */
export function ofTables(tables: string[], entries: Line[]): Line[] {
  const games = new Set<unknown>(tables);
  return entries.filter(({ id, kind, game, rematch }) =>
    kind === "game" ? games.has(rematch) && games.add(id) : games.has(game)
  );
}

/** Who is at the party is the host's to say: a player only leaves the captain's game. */
export function byCaptain(drafts: Draft[]): Draft[] {
  const own = drafts.filter(({ kind }) => kind !== "status");
  if (!own.length || own.some(({ kind, game }) => !game || kind === "shelve")) {
    throw new Illegal("not_your_table");
  }
  return own.map(({ statuses: _, ...draft }) => draft);
}
