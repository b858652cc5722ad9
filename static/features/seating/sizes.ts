// How many tables a number of guests makes, and how large.

import type { Round } from "../../core/evening/programme.ts";
import { GAMES } from "../../core/rules/registry.ts";
import { pack } from "../../ui/language.ts";

export interface TableSize {
  rules: string;
  size: number;
}

/** The rules may allow more, but a wink does not carry across a larger circle. */
const COMFORTABLE = 16;

/** It goes on while its players play other games. */
export const isBehind = (rules: string): boolean => pack.games[rules].behind;

export const fewest = (rules: string): number => GAMES[rules].PLAYERS[0];
export const most = (rules: string): number => GAMES[rules].PLAYERS[1];
export const sum = (numbers: number[]): number => numbers.reduce((a, b) => a + b, 0);

/**
 * A table each time a game is listed, and more until everyone fits. With too few guests, the last
 * listed get none. Games that go on behind the others come last, and count everyone again.
 */
export function tableSizes(guests: number, games: string[]): TableSize[] {
  return [games.filter((rules) => !isBehind(rules)), games.filter(isBehind)]
    .flatMap((layer) => shareOut(guests, enoughTables(guests, layer)));
}

/** A game for each of a round's tables. Each game's first comes before any game's second. */
export function tablesByGame({ tables }: Round): string[] {
  return Object.entries(tables).flatMap(([rules, sizes]) => sizes.map((_, nth) => ({ rules, nth })))
    .sort((a, b) => a.nth - b.nth).map(({ rules }) => rules);
}

/** Further tables go to the roomiest games, since each table takes a set of cards. */
export function enoughTables(guests: number, games: string[]): string[] {
  const room = (rules: string) => Math.min(most(rules), COMFORTABLE);
  const tables = playable(guests, games);
  const count = (rules: string) => tables.filter((other) => other === rules).length;
  while (tables.length && sum(tables.map(room)) < guests) {
    const [next] = [...new Set(tables)].sort((a, b) => room(b) - room(a) || count(a) - count(b));
    if (sum([...tables, next].map(fewest)) > guests) break;
    tables.push(next);
  }
  return tables;
}

/** These tables and no others, as even as their rules allow. Some guests may be left over. */
export function shareOut(guests: number, games: string[]): TableSize[] {
  const tables = playable(guests, games).map((rules) => ({ rules, size: fewest(rules) }));
  let left = guests - sum(tables.map(({ size }) => size));
  while (left > 0) {
    const [smallest] = tables.filter(({ rules, size }) => size < most(rules))
      .sort((a, b) => a.size - b.size);
    if (!smallest) break;
    // A game that goes on behind the others is best with an even number, so it fills two by two.
    const step = isBehind(smallest.rules) ? Math.min(2, left) : 1;
    const seats = Math.min(step, most(smallest.rules) - smallest.size);
    smallest.size += seats;
    left -= seats;
  }
  return tables;
}

/** In order, each table for which enough guests remain. */
function playable(guests: number, games: string[]): string[] {
  const tables: string[] = [];
  for (const rules of games) if (sum([...tables, rules].map(fewest)) <= guests) tables.push(rules);
  return tables;
}
