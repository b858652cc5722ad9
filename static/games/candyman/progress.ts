// How far along the game is, for the room.

import type { Progress } from "../../play/progress.ts";
import { t } from "../../ui/language.ts";
import type { Candyman } from "./rules.ts";

export function progress(game: Candyman): Progress {
  const best = Math.max(0, ...game.totals.values());
  return {
    text: t("Round {n} of {total}", { n: game.played + 1, total: game.rounds }),
    share: Math.max(game.played / game.rounds, best / game.target),
  };
}
