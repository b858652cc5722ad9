// The secret roles of Assassin: one card each, for one round.

import { Fields } from "../../core/rules/fields.ts";
import type { Role } from "../../core/rules/rules.ts";
import { type Assassin, type Event, FULL_CAST } from "./rules.ts";

type Hands = ReadonlyMap<string, RoleName>;

export const EACH_ROUND = true;

export const EXTRAS = ["queen", "knight", "idiot"] as const;

export type Extra = (typeof EXTRAS)[number];
export type RoleName = "assassin" | "police" | Extra | "citizen";

/** The cards for a table of `count`, leaving out the extras that are switched off. */
export function roles(count: number, without: readonly Extra[] = []): RoleName[] {
  const extras = EXTRAS.filter((card) => count >= FULL_CAST && !without.includes(card));
  const cast: RoleName[] = ["assassin", "police", ...extras];
  return [...cast, ...Array<RoleName>(count - cast.length).fill("citizen")];
}

export function roundNumber(game: Assassin): number {
  return game.rounds.length + 1;
}

/** How many things to shuffle: a card for each player present. */
export function size(game: Assassin): number {
  return game.roster.present.length;
}

/** Each player present, in seat order, takes the next card of the shuffle. */
export function deal(game: Assassin, order: readonly number[], options: Fields): Hands {
  const named = options.has("without") ? options.items("without") : [];
  const without = named.map((card) => new Fields({ without: card }).choice("without", EXTRAS));
  const cards = roles(size(game), without);
  return new Map(game.roster.present.map((seat, index) => [seat, cards[order[index]]]));
}

/** A deal ends with its round. */
export function outlasts(event: Event): boolean {
  return event.type !== "round" && event.type !== "void";
}

/** No card changes hands, and the table is always taken at its word. */
export function follow(hands: Hands): Hands {
  return hands;
}

/** This seat's card, and nothing about any other. */
export function role(hands: Hands | null, game: Assassin, seat: string): Role | null {
  const card = hands?.get(seat);
  if (!card || game.roster.away.includes(seat)) return null;
  return { card, seats: {} };
}
