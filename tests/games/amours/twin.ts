// The phone's side of `test_couples.py` and `test_ink_mark.py`.

import { shuffle } from "../../../static/base/chance.ts";
import { inkMark } from "../../../static/evening/stamp.ts";
import { drawCouples } from "../../../static/games/amours/rules.ts";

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
