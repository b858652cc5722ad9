// A seating that has not begun: what the host asked for, and the tables that Témoin proposes.

import type { Evening } from "../../core/evening/evening.ts";
import type { Game } from "../../core/evening/game.ts";
import type { Json, Pair } from "../../core/rules/fields.ts";
import { newId, shuffle } from "../../core/util/random.ts";
import { engaged, isTooYoung } from "../../play/elsewhere.ts";
import { company } from "../../play/presence.ts";
import { spousesAmong } from "../../play/spouses.ts";
import { mixed } from "./mixing.ts";
import { enoughTables, isBehind, shareOut, sum, tablesByGame, type TableSize } from "./sizes.ts";

export interface Order {
  /** Each at least once for each time that it is listed. */
  games: string[];
  /** Games whose tables the host has counted, so that none is added beside them. */
  counted?: string[];
  /** The tables under way end when the new ones start. Games behind them go on. */
  ending?: boolean;
  /** The games behind the tables are formed anew, in place of those that are in this phase. */
  phase?: "prepared" | "open";
  /** By game. */
  options?: Record<string, Json>;
}

/** Its id is that of the game that it will be, so that a second tap starts nothing more. */
export interface Planned {
  id: string;
  rules: string;
  players: string[];
}

/** The tables, then the games behind them. A guest has at most one place in each. */
export const LAYERS = [false, true];

export function inLayer<T extends { rules: string }>(tables: T[], behind: boolean): T[] {
  return tables.filter(({ rules }) => isBehind(rules) === behind);
}

export function runningTables(evening: Evening): Game[] {
  return inLayer(evening.running(), false);
}

export function toEnd(evening: Evening, { ending, games }: Order): Game[] {
  return ending && !games.every(isBehind) ? runningTables(evening) : [];
}

export function toReplace(evening: Evening, { phase }: Order): Game[] {
  const games = [...evening.prepared(), ...evening.running()];
  return inLayer(games, true).filter((game) => game.phase === phase);
}

/** Those who are here, and whom no running game holds. A game of today holds nobody for the night. */
export function free(evening: Evening, order: Order, behind: boolean): string[] {
  const where = engaged(evening, behind);
  const ended = new Set<unknown>([...toEnd(evening, order), ...toReplace(evening, order)]);
  return evening.present().map(({ id }) => id)
    .filter((guest) =>
      order.phase === "prepared" || !where.has(guest) || ended.has(where.get(guest))
    );
}

/** The free guests whom Témoin may put in one of these games. */
export function candidates(evening: Evening, order: Order, behind: boolean): string[] {
  const games = order.games.filter((rules) => isBehind(rules) === behind);
  return free(evening, order, behind)
    .filter((guest) => games.some((rules) => !isTooYoung(evening, guest, rules)));
}

export function sizesFor(evening: Evening, order: Order, behind: boolean): TableSize[] {
  const games = order.games.filter((rules) => isBehind(rules) === behind);
  const guests = candidates(evening, order, behind).length;
  const isCounted = games.some((rules) => order.counted?.includes(rules));
  if (isCounted) return shareOut(guests, games);
  const planned = plannedTables(evening, games);
  const kept = shareOut(guests, planned ?? []);
  const seatsAll = sum(kept.map(({ size }) => size)) === guests;
  return seatsAll ? kept : shareOut(guests, enoughTables(guests, planned ?? games));
}

/** The tables of the programme's round of these games, since its packs were printed for them. */
function plannedTables({ programme }: Evening, games: string[]): string[] | undefined {
  const rounds = programme ? [programme.behind, ...programme.rounds].map(tablesByGame) : [];
  const areAsked = (tables: Iterable<string>) => `${[...tables].sort()}` === `${[...games].sort()}`;
  return rounds.find(areAsked) ?? rounds.find((tables) => areAsked(new Set(tables)));
}

/** Everyone who has sat at each earlier game, with those who left it or handed a seat over. */
export function companies(evening: Evening, behind: boolean): string[][] {
  return inLayer(evening.unshelved(), behind).map(({ table }) => [
    ...new Set([...table.state.players, ...table.holders.values()]),
  ]);
}

/** As many as there are chairs. Spouses come together, unless one of them must fill the last. */
function firstInLine(queue: string[], spouses: Pair[], chairs: number): string[] {
  const seated = new Set<string>();
  for (const guest of queue) {
    const party = spouses.find((pair) => pair.includes(guest)) ?? [guest];
    if (seated.size + party.length <= chairs) party.forEach((each) => seated.add(each));
  }
  return [...new Set([...seated, ...queue])].slice(0, chairs);
}

export function propose(evening: Evening, order: Order, draw = shuffle): Planned[] {
  return LAYERS.flatMap((behind) => {
    const [tables, met] = [sizesFor(evening, order, behind), companies(evening, behind)];
    const [all, sizes] = [candidates(evening, order, behind), tables.map(({ size }) => size)];
    const played = new Map<string, number>();
    for (const guest of met.flat()) played.set(guest, (played.get(guest) ?? 0) + 1);
    // If there are too few chairs, those who have played least get them.
    const queue = draw(all.length).map((index) => all[index])
      .sort((a, b) => (played.get(a) ?? 0) - (played.get(b) ?? 0));
    // Spouses share their game behind the others, and mix like anyone at the tables.
    const spouses = behind ? spousesAmong(evening, all) : [];
    const guests = firstInLine(queue, spouses, sum(sizes));
    const together = spouses.filter((pair) => pair.every((guest) => guests.includes(guest)));
    const mayNotSit = (guest: string, table: number) =>
      isTooYoung(evening, guest, tables[table].rules);
    const apart = [...evening.guests.apart.values()];
    return mixed({ guests, sizes, met, apart, together, mayNotSit }, draw)
      .map((seated, table) => ({
        id: newId(),
        rules: tables[table].rules,
        players: seated.filter((guest) => !mayNotSit(guest, table)),
      }));
  });
}

/** The games that the room played last, one for each table, for the next seating to start from. */
export function lastGames(evening: Evening): string[] {
  const last = new Map<string, Game>();
  for (const game of inLayer(evening.unshelved(), false)) {
    for (const guest of company(evening, game.table)) last.set(guest, game);
  }
  const tables = inLayer(evening.unshelved(), false).filter((game) => {
    const players = company(evening, game.table);
    return 2 * players.filter((guest) => last.get(guest) === game).length > players.length;
  });
  return tables.length > 1 ? tables.map(({ rules }) => rules) : [];
}

/** To another table of the same layer, or with none, out of it. */
export function moved(tables: Planned[], guest: string, behind: boolean, to?: string): Planned[] {
  return tables.map((table) => {
    if (isBehind(table.rules) !== behind) return table;
    const others = table.players.filter((player) => player !== guest);
    return { ...table, players: table.id === to ? [...others, guest] : others };
  });
}

/** Either may have no table. */
export function exchanged(
  tables: Planned[],
  one: string,
  other: string,
  behind: boolean,
): Planned[] {
  const inPlaceOf = (guest: string) => (guest === one ? other : guest === other ? one : guest);
  return tables.map((table) =>
    isBehind(table.rules) === behind ? { ...table, players: table.players.map(inPlaceOf) } : table
  );
}
