// The secret roles of Assassin: one card each, for one round.

import { FULL_CAST } from "./assassin.js";
import { Fields } from "./fields.js";

/** @typedef {import("./assassin.js").Assassin} Assassin */
/** @typedef {Map<string, string>} Hands */

export const EACH_ROUND = true;

export const EXTRAS = ["queen", "knight", "idiot"];

/**
 * The cards for a table of `count`, leaving out the extras that are switched off.
 * @param {number} count @param {readonly string[]} without @returns {string[]}
 */
export function roles(count, without = []) {
  const extras = EXTRAS.filter((card) => count >= FULL_CAST && !without.includes(card));
  const cast = ["assassin", "police", ...extras];
  return [...cast, ...Array(count - cast.length).fill("citizen")];
}

/** @param {Assassin} game */
export function roundNumber(game) {
  return game.rounds.length + 1;
}

/** How many things to shuffle: a card for each player present. @param {Assassin} game */
export function size(game) {
  return game.roster.present.length;
}

/**
 * Each player present, in seat order, takes the next card of the shuffle.
 * @param {Assassin} game @param {number[]} order @param {Fields} options @returns {Hands}
 */
export function deal(game, order, options) {
  const named = options.has("without") ? options.items("without") : [];
  const without = named.map((card) => new Fields({ without: card }).choice("without", EXTRAS));
  const cards = roles(size(game), without);
  return new Map(game.roster.present.map((seat, index) => [seat, cards[order[index]]]));
}

/** A deal ends with its round. @param {Fields} event */
export function outlasts(event) {
  return !["round", "void"].includes(event.text("type"));
}

/** No card changes hands, and the table is always taken at its word. @param {Hands} hands */
export function follow(hands) {
  return hands;
}

/**
 * This seat's card, and nothing about any other.
 * @param {Hands | null} hands @param {Assassin} game @param {string} seat
 * @returns {import("./rules.js").Role | null}
 */
export function role(hands, game, seat) {
  const card = hands?.get(seat);
  if (!card || game.roster.away.includes(seat)) return null;
  return { card, seats: {} };
}
