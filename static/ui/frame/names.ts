// Names as they are typed and shown.

import type { Evening } from "../../core/evening/evening.ts";
import type { Game } from "../../core/evening/game.ts";
import { fullNames, shortNames } from "../../core/evening/views/names.ts";
import { listed, pack, t } from "../language.ts";
import { alphabetical } from "../name_search.ts";

export type Namer = (guest: string) => string;

/** Tidies spacing, Unicode form, and the marks that would reverse a whole line. */
export function tidy(typed: string): string {
  return typed.normalize().replace(/[\u202a-\u202e\u2066-\u2069]/g, "").replace(/\s+/g, " ").trim();
}

export function namer(evening: Evening): Namer {
  const names = fullNames(evening);
  return (guest) => names.get(guest) ?? "?";
}

/** With its table's name, if it has one. */
export function titleOf({ rules, tableName }: Pick<Game, "rules" | "tableName">): string {
  return [pack.games[rules].title, tableName].filter(Boolean).join(" · ");
}

/** In the order of their tables' names. Starting a collator is slow, so a small evening is spared. */
export function byTable(games: Game[]): Game[] {
  return games.some((game) => game.tableName)
    ? alphabetical(games, (game) => game.tableName)
    : games;
}

/** "Ana, Bob and 5 others", for a sentence that must stay short. */
export function someOf(names: readonly string[]): string {
  if (names.length <= 3) return listed(names);
  return listed([...names.slice(0, 2), t("{count} others", { count: names.length - 2 })]);
}

/** For game screens. */
export function shortNamer(evening: Evening): Namer {
  const names = shortNames(evening);
  return (guest) => names.get(guest) ?? "?";
}
