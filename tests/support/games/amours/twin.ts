// The phone's side of the tests in this folder.

import { Evening } from "../../../../static/core/evening/evening.ts";
import { inkMark } from "../../../../static/core/evening/views/stamp.ts";
import { shuffle } from "../../../../static/core/util/random.ts";
import type { Ball } from "../../../../static/games/amours/cast.ts";
import { householdsOf, isOnAir } from "../../../../static/games/amours/company.ts";
import { deal } from "../../../../static/games/amours/deal.ts";
import { Amours, apply, drawCouples } from "../../../../static/games/amours/rules.ts";
import { couplesAcross, drawSides, type Wishes } from "../../../../static/games/amours/sides.ts";

/** In place of the system's source: Marsaglia's xorshift. */
export function seeded(state: number) {
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    return (state ^= state << 5) >>> 0;
  };
}

/** `count` starts with these wishes, as the app makes them, from the test's seeded words. */
export function keptApart(seats: string[], wishes: Wishes, words: number[], count: number) {
  const word = () => words.pop() ?? 0;
  return Array.from({ length: count }, () => {
    const sides = drawSides(seats, wishes, [], word);
    const pairs = couplesAcross(sides, seats, wishes, [], word);
    const game = apply(new Amours(seats, false, false), { type: "couples", pairs });
    const lovers = Object.fromEntries(deal(game, shuffle(pairs.length, word)));
    return { sides, pairs, cupid: game.cupid, lovers };
  });
}

/** `count` draws by the app's own shuffle, fed with the test's seeded words. */
export function couples(sideA: string[], sideB: string[], words: number[], count: number) {
  const draw = (size: number) => shuffle(size, () => words.pop() ?? 0);
  return Array.from({ length: count }, () => drawCouples(sideA, sideB, [...sideA, ...sideB], draw));
}

/** The couples that these two shuffles make. */
export function couplesFrom(sideA: string[], sideB: string[], seats: string[], orders: number[][]) {
  return drawCouples(sideA, sideB, seats, () => orders.shift() ?? []);
}

export function inkMarks(deals: string[]) {
  return deals.map(inkMark);
}

/** The last game's households, and whether the phone takes the board to be showing them. */
export function introductions(entries: unknown[], ball: Ball) {
  const evening = new Evening();
  for (const entry of entries) evening.apply(entry);
  const [game] = [...evening.games.values()].slice(-1);
  return { households: householdsOf(game, ball), onAir: isOnAir(evening, game) };
}
