// Two phones that cannot see each other may both start the rematch of one game.

import { Illegal } from "../rules/fields.ts";
import { type EntryJson, type Parsed, parsed } from "./kinds.ts";
import type { Evening } from "./evening.ts";
import type { Game } from "./game.ts";

const RECENT_GAMES = 200; // Only these are searched, as on the laptop.

/** The first rematch of the same game, with a player in common, that this one did not see. */
export function rivalOf(evening: Evening, entry: Parsed<"game">): Game | undefined {
  const { rematch: follows, saw } = entry;
  if (!follows || !saw) return;
  const [players, seen] = [entry.players, [entry.id, ...saw]];
  return [...evening.games.values()].slice(-RECENT_GAMES).find((game) => {
    const alike = game.rematchOf === follows && game.rules === entry.game;
    const unseen = alike && !game.shelved && !seen.includes(game.id);
    return unseen && players.some((guest) => game.table.state.players.includes(guest));
  });
}

/** For new entries alone. The rematch of one that was refused waits with it. */
export function checkRematch(evening: Evening, json: EntryJson): void {
  if (json.kind !== "game" || evening.ids.has(json.id)) return;
  const entry = parsed(json);
  if (!entry.rematch || !entry.saw) return;
  if (!evening.games.has(entry.rematch)) throw new Illegal("unknown_game");
  if (rivalOf(evening, entry)) throw new Illegal("clash");
}
