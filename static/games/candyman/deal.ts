// The secret roles of one round of Candyman. Each draw ignores the ones before it.

import type { Role } from "../../core/rules/rules.ts";
import type { Candyman, Event } from "./rules.ts";

type Cards = ReadonlyMap<string, string>;

export const EACH_ROUND = true;

export function roundNumber(game: Candyman): number {
  return game.played + 1;
}

/** How many things to shuffle: the players present. */
export function size(game: Candyman): number {
  return game.roster.present.length;
}

/** The first player drawn is the Candyman, and the second the officer. */
export function deal(game: Candyman, order: readonly number[]): Cards {
  const { present } = game.roster;
  const [candyman, police] = [present[order[0]], present[order[1]]];
  const cards = new Map(present.map((seat) => [seat, "citizen"]));
  return cards.set(candyman, "candyman").set(police, "police");
}

/** A deal ends with its round. */
export function outlasts(event: Event): boolean {
  return event.type !== "round";
}

/** Nothing contradicts a deal: objecting when someone leaves would give their role away. */
export function follow(cards: Cards): Cards {
  return cards;
}

/** Nothing for someone who joined after the deal, or who has left. */
export function role(cards: Cards | null, game: Candyman, seat: string): Role | null {
  const card = cards?.get(seat);
  if (!card || game.roster.away.includes(seat)) return null;
  return { card, seats: {} };
}
