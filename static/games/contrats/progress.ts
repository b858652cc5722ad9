// How far along the game is, for the room.

import type { Progress } from "../../play/progress.ts";
import { t } from "../../ui/language.ts";
import type { Contrats } from "./rules.ts";

export function progress(game: Contrats): Progress {
  if (!game.cards.length) return { text: t("Not dealt yet"), share: 0 };
  const [hits, total] = [
    Math.max(...game.players.map((seat) => game.killer(seat).hits)),
    game.hitsToEnd,
  ];
  return { text: t("Most hits: {hits} of {total}", { hits, total }), share: hits / total };
}
