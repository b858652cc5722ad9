// The app gives each play to the next seat. So after one that was missed, every name is off by one.

import type { Moved } from "../../core/evening/table.ts";
import type { Event, Magie, Play } from "./rules.ts";

/** The `later` plays that `missed` gives to another seat, by their ids. */
export function inTurnAfter(missed: Play, later: Moved<Magie, Event>[]): Record<string, Play> {
  const moved: Record<string, Play> = {};
  let { player } = missed;
  for (const { move, event, state } of later) {
    if (event?.type !== "play") continue;
    player = state.after(player);
    if (player !== event.player) moved[move.id] = { ...event, player };
  }
  return moved;
}
