// Two phones that cannot see each other may both start the rematch of one game.

import { Illegal } from "../rules/fields.ts";
import type { Entry } from "./entry.ts";
import type { Evening } from "./evening.ts";
import type { Game } from "./game.ts";

const RECENT_GAMES = 200; // Only these are searched, as on the laptop.

/** The first rematch of the same game, with a player in common, that this one did not see. */
export function rivalOf(evening: Evening, entry: Entry): Game | undefined {
  const [follows, { saw }] = [entry.label("rematch"), entry];
  if (entry.kind !== "game" || !follows || !saw) return;
  const [players, seen] = [entry.texts("players"), [entry.id, ...saw]];
  return [...evening.games.values()].slice(-RECENT_GAMES).find((game) => {
    const alike = game.rematchOf === follows && game.rules === entry.json.game;
    const unseen = alike && !game.shelved && !seen.includes(game.id);
    return unseen && players.some((guest) => game.table.state.players.includes(guest));
  });
}

/** For new entries alone. The rematch of one that was refused waits with it. */
export function checkRematch(evening: Evening, entry: Entry): void {
  const follows = entry.label("rematch");
  if (entry.kind !== "game" || !follows || !entry.saw || evening.ids.has(entry.id)) return;
  if (!evening.games.has(follows)) throw new Illegal("unknown_game");
  if (rivalOf(evening, entry)) throw new Illegal("clash");
}
