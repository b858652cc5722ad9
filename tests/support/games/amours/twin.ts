// The phone's side of the tests in this folder.

import { Evening } from "../../../../static/core/evening/evening.ts";
import type { EntryJson } from "../../../../static/core/evening/kinds.ts";
import { isStep } from "../../../../static/core/evening/steps.ts";
import type { Moved } from "../../../../static/core/evening/table.ts";
import { inkMark } from "../../../../static/core/evening/views/stamp.ts";
import { shuffle } from "../../../../static/core/util/random.ts";
import type { Ball } from "../../../../static/games/amours/cast.ts";
import { householdsOf, isOnAir } from "../../../../static/games/amours/company.ts";
import { deal } from "../../../../static/games/amours/deal.ts";
import { afterEvent, holdings } from "../../../../static/games/amours/orders.ts";
import { Amours, apply, drawCouples, type Event } from "../../../../static/games/amours/rules.ts";
import { couplesAcross, drawSides, type Wishes } from "../../../../static/games/amours/sides.ts";
import { type Change, changeOf } from "../../../../static/play/orders.ts";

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

/** After each step of a game of Amours, by its id: what the host's phone would tell the table. */
export function hostsOrders(entries: EntryJson[]) {
  const evening = new Evening();
  const told: Record<string, unknown> = {};
  for (const entry of entries) {
    evening.apply(entry);
    const game = isStep(entry) && evening.games.get(entry.game);
    if (!game || game.rules !== "amours") continue;
    const { now, ink } = changeOf(game, []) as unknown as Change<Amours, Event>;
    // As if every seat had changed hands, so that all are concerned.
    const [start] = now.after("couples");
    const lost = start &&
      Object.assign(Object.create(start), { holder: () => "nobody" });
    told[entry.id] = {
      event: now.event ? afterEvent(now as Moved<Amours, Event>, ink) : [],
      holdings: lost ? holdings({ now, ink, earlier: [lost] }) : [],
    };
  }
  return told;
}
