// How far along the game is, for the room.

import type { Progress } from "../../play/progress.ts";
import { t } from "../../ui/language.ts";
import type { Assassin } from "./rules.ts";

export function progress(game: Assassin): Progress {
  const [n, total] = [game.rounds.length + 1, game.limit];
  return total
    ? { text: t("Round {n} of {total}", { n, total }), share: (n - 1) / total }
    : { text: t("Round {n}", { n }) };
}
