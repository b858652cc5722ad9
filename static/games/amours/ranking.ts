// The order in which the game ends.

import { type Amours, bestCouples, type Couple } from "./rules.ts";

/** Richest first, and those who win a tie before those who lose it. A string is Cupid's seat. */
export function ranked(game: Amours): (Couple | string)[] {
  const best = bestCouples(game);
  const others = game.couples.filter((couple) => !best.includes(couple));
  const couples = [...best, ...others.sort((a, b) => game.rings(b) - game.rings(a))];
  if (!game.cupid || !game.cupidIsIn) return couples;
  const rings = game.score(game.cupid);
  const ahead = couples.filter((couple) => game.rings(couple) >= rings).length;
  return [...couples.slice(0, ahead), game.cupid, ...couples.slice(ahead)];
}
