// A captain's phone holds only its tables' part of a log, and may add only to that.

import type { Draft, EntryJson } from "../evening/kinds.ts";
import type { Evening } from "../evening/evening.ts";
import type { Game } from "../evening/game.ts";
import { isStep } from "../evening/steps.ts";
import { Illegal, type Json } from "../rules/fields.ts";

/** What these tables recorded, in their games and rematches. */
export function ofTables(tables: string[], entries: EntryJson[]): EntryJson[] {
  const games = new Set<unknown>(tables);
  return entries.filter(({ id, kind, game, rematch }) =>
    kind === "game" ? games.has(rematch) && games.add(id) : games.has(game)
  );
}

/** Who is at the party is the host's to say: a player only leaves the captain's game. */
export function byCaptain(drafts: Draft[], evening: Evening, busy: string[]): Draft[] {
  const own = drafts.filter(({ kind }) => kind !== "status");
  if (!own.length || own.some(({ kind, game }) => !game || kind === "shelve")) {
    throw new Illegal("not_your_table");
  }
  for (const draft of own.filter((each) => each.kind === "game" || isStep(each))) {
    const game = evening.games.get(String(draft.kind === "game" ? draft.rematch : draft.game));
    if (game?.shelved) throw new Illegal("game_put_away");
    if (game && seatedBy(draft, game).some((guest) => busy.includes(guest))) {
      throw new Illegal("player_busy");
    }
  }
  return own.map(({ statuses: _, ...draft }) => draft);
}

/** Who sits down with a rematch of this game, or a step in it. */
function seatedBy(draft: Draft, { table }: Game): readonly string[] {
  if (draft.kind === "game") return draft.players;
  if (draft.kind === "undo" && table.state.over) {
    const { out } = table.result();
    return table.state.players.flatMap((seat) => (out.includes(seat) ? [] : table.holder(seat)));
  }
  if (draft.kind === "seat") return [draft.guest];
  const event = draft.kind === "event" || draft.kind === "insert" ? draft.event as Json : {};
  return event.type === "join" ? [table.holder(String(event.player))] : [];
}
