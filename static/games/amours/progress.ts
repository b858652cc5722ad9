// How far along the game is, for the room.

import type { Progress } from "../../play/progress.ts";
import { t, tn } from "../../ui/language.ts";
import type { Amours } from "./rules.ts";

export function progress(game: Amours): Progress {
  const count = game.couples.length;
  if (!count) return { text: t("Not dealt yet"), share: 0 };
  const first = Math.floor(game.players.length / 2);
  return {
    text: tn("{count} couple left", "{count} couples left", count),
    share: (first - count) / (first - 2),
  };
}
