// The secret lovers of Amours et Trahisons: one ring that alternates spouses and lovers.

import type { Fields, Pair } from "../../core/rules/fields.ts";
import type { Role } from "../../core/rules/rules.ts";
import type { Amours, Event } from "./rules.ts";

export type Lovers = ReadonlyMap<string, string>;

export const EACH_ROUND = false;

export function roundNumber(game: Amours): number {
  return game.turns + 1;
}

/** How many things to shuffle: the couples. With chosen lovers nothing is secret. */
export function size(game: Amours): number {
  return game.chosenLovers ? 0 : game.couples.length;
}

/** Side A of each couple loves side B of the next, round the circle. */
export function deal(game: Amours, order: readonly number[], options?: Fields): Lovers {
  const couples = facing(game, options?.json.side_a);
  const circle = order.map((index) => couples[index]);
  let lovers: Lovers = new Map();
  for (const [index, couple] of circle.entries()) {
    lovers = unite(lovers, couple[0], circle[(index + 1) % circle.length][1]);
  }
  return lovers;
}

/** The couples, side A first. A deal may say who that is; stored ones may hold anything. */
export function facing(game: Amours, sideA: unknown): Pair[] {
  const firsts: unknown[] = Array.isArray(sideA) ? sideA : [];
  return game.couples.map(({ partners: [a, b] }) =>
    firsts.includes(b) && !firsts.includes(a) ? [b, a] : [a, b]
  );
}

/** One deal serves the whole game. */
export function outlasts(): boolean {
  return true;
}

/** The lovers after a legal event, or null if it contradicts them. `game` is from before. */
export function follow(lovers: Lovers, game: Amours, event: Event): Lovers | null {
  const spousesLover = (player: string) => loverOf(lovers, game.spouseOf(player));
  switch (event.type) {
    case "wedding": {
      const [a, b] = event.lovers;
      if (loverOf(lovers, a) !== b) return null;
      // Each newlywed takes over the lover of their rival.
      const [forB, forA] = [spousesLover(a), spousesLover(b)];
      return unite(unite(lovers, a, forA), b, forB);
    }
    case "divorce": {
      const guilty = spousesLover(event.accuser) === event.named;
      if (guilty !== event.confessed) return null;
      return guilty || loverOf(lovers, event.accuser) === event.lover ? lovers : null;
    }
    case "cupid": {
      const [a, b] = event.named;
      return (loverOf(lovers, a) === b) === event.right ? lovers : null;
    }
    case "leave": {
      const { player, with_spouse, lover } = event;
      if (player === game.cupid) return lovers;
      if (with_spouse) return unite(lovers, loverOf(lovers, player), spousesLover(player));
      return loverOf(lovers, player) === lover ? lovers : null;
    }
  }
  return lovers;
}

/** Witnesses change no lover, nor does stopping. */
export function bearing(event: Event): object | null {
  if (event.type === "stop") return null;
  if (event.type === "cupid") return { ...event, named: [...event.named].sort() };
  return event.type === "wedding" ? [...event.lovers].sort() : event;
}

/** Python's `lovers[player]`: whoever is married was dealt one. */
function loverOf(lovers: Lovers, player: string): string {
  const lover = lovers.get(player);
  if (lover === undefined) throw new Error("A married player was dealt no lover.");
  return lover;
}

function unite(lovers: Lovers, a: string, b: string): Lovers {
  return new Map(lovers).set(a, b).set(b, a);
}

/** What this seat may know, and nothing about any other affair. */
export function role(lovers: Lovers | null, game: Amours, seat: string): Role | null {
  if (!game.couples.length) return null;
  if (!game.isIn(seat)) return { card: "out", seats: {} };
  if (seat === game.cupid) return { card: "cupid", seats: {} };
  const spouse = game.spouseOf(seat);
  if (!lovers) return { card: game.chosenLovers ? "chooser" : "cardholder", seats: { spouse } };
  return { card: "lover", seats: { spouse, lover: loverOf(lovers, seat) } };
}
