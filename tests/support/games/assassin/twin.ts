// What only this game's tests ask of the phone's rules.

import { Fields } from "../../../../static/core/rules/fields.ts";
import { advance } from "../../../../static/core/rules/rules.ts";
import * as rules from "../../../../static/games/assassin/rules.ts";

export function showsWinner(players: string[], events: unknown[]): rules.Side | null {
  let game = rules.start(players, new Fields({}));
  for (const event of events) game = advance(rules, game, event);
  return rules.showsWinner(game);
}
