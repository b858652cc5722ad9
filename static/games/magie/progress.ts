// How far along the game is, for the room.

import type { Progress } from "../../play/progress.ts";
import { t, tn } from "../../ui/language.ts";
import type { Magie } from "./rules.ts";

export function progress(game: Magie): Progress {
  if (!game.turn) return { text: t("No play recorded") };
  const fewest = Math.min(...game.hands.values());
  return { text: tn("Smallest hand: {count} card", "Smallest hand: {count} cards", fewest) };
}
