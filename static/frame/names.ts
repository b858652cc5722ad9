// Names as they are typed and shown.

import type { Evening } from "../evening/evening.ts";
import type { Game } from "../evening/game.ts";
import { fullNames, shortNames } from "../evening/names.ts";
import { pack } from "../ui/language.ts";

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
export function titleOf({ rules, tableName }: Game): string {
  return [pack.games[rules].title, tableName].filter(Boolean).join(" · ");
}

/** For game screens. */
export function shortNamer(evening: Evening): Namer {
  const names = shortNames(evening);
  return (guest) => names.get(guest) ?? "?";
}
