// Who sits with whom: as few as can be with someone they have played with, or must not meet.

import { shuffle } from "../../core/util/random.ts";

export interface Mix {
  guests: string[];
  /** They add up to the number of guests. */
  sizes: number[];
  /** The companies of earlier games. */
  met: readonly (readonly string[])[];
  apart: readonly (readonly string[])[];
  /** Pairs who share a table if at all possible. */
  together: readonly (readonly string[])[];
  mayNotSit(guest: string, table: number): boolean;
}

// Against 1 for each game that two guests have shared. Each outweighs all of the kind below.
const APART = 1e6;
const PARTED = 1e9;
const FORBIDDEN = 1e12;
/** A draw costs the square of the guests: 32 get forty draws, and 200, who mix easily, get one. */
const EFFORT = 40_000;
const MOST_DRAWS = 40;

/** The best of several random seatings, each improved until no exchange of two guests helps. */
export function mixed(mix: Mix, draw = shuffle): string[][] {
  const { guests, sizes } = mix;
  const costs = pairCosts(mix);
  const chairs = sizes.flatMap((size, table) => Array<number>(size).fill(table));
  let best = { tableOf: chairs, cost: Infinity };
  const draws = Math.min(MOST_DRAWS, Math.ceil(EFFORT / guests.length ** 2));
  for (let drawn = 0; drawn < draws && best.cost > 0; drawn++) {
    const tableOf = draw(guests.length).map((chair) => chairs[chair]);
    // A pair who sit together earn PARTED twice, so a perfect seating still costs 0.
    const cost = improve(mix, costs, tableOf) + 2 * PARTED * mix.together.length;
    if (cost < best.cost) best = { tableOf, cost };
  }
  return sizes.map((_, table) => guests.filter((_, guest) => best.tableOf[guest] === table));
}

function pairCosts({ guests, met, apart, together }: Mix): Float64Array[] {
  const index = new Map(guests.map((guest, n) => [guest, n]));
  const costs = guests.map(() => new Float64Array(guests.length));
  const charge = (group: readonly string[], cost: number) => {
    const members = group.flatMap((guest) => index.get(guest) ?? []);
    for (const a of members) for (const b of members) if (a !== b) costs[a][b] += cost;
  };
  for (const company of met) charge(company, 1);
  for (const pair of apart) charge(pair, APART);
  for (const pair of together) charge(pair, -PARTED);
  return costs;
}

/** Changes `tableOf` in place, and returns what it then costs, with each pair counted twice. */
function improve({ guests, sizes, mayNotSit }: Mix, costs: Float64Array[], tableOf: number[]) {
  const count = guests.length;
  // What each guest would cost at each table, so that an exchange is weighed in one step.
  const at = sizes.map((_, table) =>
    Float64Array.from(guests, (guest) => (mayNotSit(guest, table) ? FORBIDDEN : 0))
  );
  const add = (guest: number, sign: number) => {
    const [table, row] = [at[tableOf[guest]], costs[guest]];
    for (let other = 0; other < count; other++) table[other] += sign * row[other];
  };
  const move = (guest: number, table: number) => {
    add(guest, -1);
    tableOf[guest] = table;
    add(guest, 1);
  };
  for (let guest = 0; guest < count; guest++) add(guest, 1);
  for (let improving = true; improving;) {
    improving = false;
    for (let a = 0; a < count; a++) {
      for (let b = a + 1; b < count; b++) {
        const [here, there] = [tableOf[a], tableOf[b]];
        const change = at[there][a] - at[here][a] + at[here][b] - at[there][b] - 2 * costs[a][b];
        if (here === there || change >= 0) continue;
        move(a, there);
        move(b, here);
        improving = true;
      }
    }
  }
  return tableOf.reduce((total, table, guest) => total + at[table][guest], 0);
}
