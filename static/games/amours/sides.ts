// Sides that keep guests apart. Every spouse and lover, first or inherited, is on the other side,
// so two seats of one side never become either, whatever the lovers' shuffle.

import type { Pair } from "../../core/rules/fields.ts";
import { below, shuffle } from "../../core/util/random.ts";
import { isAmong } from "./pairs.ts";
import { drawCouples } from "./rules.ts";

type Seats = readonly string[];
/** Each is two seats to keep apart. */
export type Wishes = readonly Pair[];
/** Each is two seats that start married. No seat is in two. */
export type Spouses = readonly Pair[];
export type Sides = [a: Seats, b: Seats];

const TRIES = 200;

/** The seats that must share a side, directly or through others. Most are alone. */
export function groups(seats: Seats, wishes: Wishes): Seats[] {
  let all = seats.map((seat) => [seat]);
  for (const wish of wishes.filter((pair) => pair.every((seat) => seats.includes(seat)))) {
    const joined = all.filter((group) => group.some((seat) => wish.includes(seat)));
    all = [...all.filter((group) => !joined.includes(group)), joined.flat()];
  }
  return all;
}

/**
 * Seats whose sides go together: each block puts one of its halves on side A, and the other on B.
 * Null if two spouses would have to share a side.
 */
function blocks(seats: Seats, wishes: Wishes, spouses: Spouses): Sides[] | null {
  let all = groups(seats, wishes).map((group): Sides => [group, []]);
  for (const pair of spouses) {
    const [one, other] = pair.map((seat) => {
      const [a, b] = all.find((block) => block.flat().includes(seat)) ?? [[], []];
      return a.includes(seat) ? { with: a, facing: b } : { with: b, facing: a };
    });
    if (one.with === other.with) return null;
    if (one.with === other.facing) continue;
    all = all.filter((block) => !block.flat().some((seat) => pair.includes(seat)));
    all.push([[...one.with, ...other.facing], [...one.facing, ...other.with]]);
  }
  return all;
}

/** In how many ways one half of each block can fill that many places. */
function ways(all: Sides[] | null, places: number): number {
  let counts = Array.from({ length: places + 1 }, (_, filled) => Number(filled === 0));
  for (const [a, b] of all ?? []) {
    counts = counts.map((_, filled) =>
      (counts[filled - a.length] ?? 0) + (counts[filled - b.length] ?? 0)
    );
  }
  return (all && counts[places]) ?? 0;
}

function nthWay(all: Sides[], places: number, n: number): Seats {
  if (!places) return [];
  const [[a, b], ...rest] = all;
  const withB = ways(rest, places - b.length);
  const [taken, next] = n < withB ? [b, n] : [a, n - withB];
  return [...taken, ...nthWay(rest, places - taken.length, next)];
}

const half = (seats: Seats) => Math.floor(seats.length / 2);

/** Whether even sides can be made, whoever is then drawn as Cupid. */
export function sidesFit(seats: Seats, wishes: Wishes, spouses: Spouses = []): boolean {
  return ways(blocks(seats, wishes, spouses), half(seats)) > 0;
}

/** Who may be split into sides: everyone, or failing that all but a Cupid, who is never paired. */
function casts(seats: Seats, wishes: Wishes, spouses: Spouses): Seats[] {
  if (sidesFit(seats, wishes, spouses)) return [seats];
  if (seats.length % 2 === 0) return [];
  return seats.filter((seat) => !spouses.flat().includes(seat))
    .map((cupid) => seats.filter((seat) => seat !== cupid))
    .filter((cast) => sidesFit(cast, wishes, spouses));
}

export function canDraw(seats: Seats, wishes: Wishes, spouses: Spouses = []): boolean {
  return casts(seats, wishes, spouses).length > 0;
}

/** Uniform among the sides that fit. `canDraw` says whether any does. */
export function drawSides(
  seats: Seats,
  wishes: Wishes,
  spouses: Spouses = [],
  word?: () => number,
): Sides {
  const options = casts(seats, wishes, spouses).map((cast) => {
    const all = blocks(cast, wishes, spouses) ?? [];
    return { cast, all, count: ways(all, half(cast)) };
  });
  const total = options.reduce((sum, { count }) => sum + count, 0);
  let n = total && below(total, word);
  for (const { cast, all, count } of options) {
    if (n < count) {
      const sideA = nthWay(all, half(cast), n);
      return [sideA, cast.filter((seat) => !sideA.includes(seat))];
    }
    n -= count;
  }
  throw new Error("No sides keep these guests apart.");
}

/**
 * The spouses who face each other, and the other couples at random. A wish that the sides do not
 * keep still avoids a marriage, where it can.
 */
export function couplesAcross(
  [sideA, sideB]: Sides,
  seats: Seats,
  wishes: Wishes,
  spouses: Spouses = [],
  word?: () => number,
): Pair[] {
  const given = spouses.flatMap(([a, b]): Pair[] => [[a, b], [b, a]])
    .filter(([a, b]) => sideA.includes(a) && sideB.includes(b));
  const single = (side: Seats) => side.filter((seat) => !given.flat().includes(seat));
  const draw = () =>
    drawCouples(single(sideA), single(sideB), seats, (size) => shuffle(size, word));
  const faults = (pairs: Pair[]) => married(pairs, wishes).length;
  let best = draw();
  for (let tries = 0; tries < TRIES && faults(best); tries++) {
    const other = draw();
    if (faults(other) < faults(best)) best = other;
  }
  return [...given, ...best].sort(([x], [y]) => seats.indexOf(x) - seats.indexOf(y));
}

export function married(pairs: readonly Pair[], wishes: Wishes): Pair[] {
  return wishes.filter((wish) => isAmong(wish, pairs));
}

/** The wishes that have a seat on each side of these couples. */
export function across(pairs: readonly Pair[], wishes: Wishes): Pair[] {
  const isOn = (side: number, wish: Pair) => pairs.some((pair) => wish.includes(pair[side]));
  return wishes.filter((wish) => isOn(0, wish) && isOn(1, wish));
}

/** The same couples, with as few turned round as will keep the most wishes. */
export function turnedToFit(pairs: readonly Pair[], wishes: Wishes): Pair[] {
  let options: Pair[][] = [[]];
  for (const pair of pairs) {
    const isWished = wishes.some((wish) => wish.some((seat) => pair.includes(seat)));
    const turns: Pair[] = isWished ? [pair, [pair[1], pair[0]]] : [pair];
    options = options.flatMap((option) => turns.map((turn) => [...option, turn]));
  }
  const costs = options.map((option) =>
    across(option, wishes).length * (pairs.length + 1) +
    option.filter((pair) => !pairs.includes(pair)).length
  );
  return options[costs.indexOf(Math.min(...costs))];
}

export function couplesFit(pairs: readonly Pair[], wishes: Wishes): boolean {
  return !across(turnedToFit(pairs, wishes), wishes).length;
}

/** Wishes that cannot all hold, though they could without any one of them. None if all fit. */
export function clash(wishes: Wishes, fit: (some: Wishes) => boolean): Wishes {
  if (fit(wishes)) return [];
  return wishes.reduce((kept: Wishes, wish) => {
    const others = kept.filter((other) => other !== wish);
    return fit(others) ? kept : others;
  }, wishes);
}
