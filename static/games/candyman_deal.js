// The secret roles of one round of Candyman. Each draw ignores the ones before it.

/** @typedef {import("./candyman.js").Candyman} Candyman */
/** @typedef {Map<string, string>} Cards */

export const EACH_ROUND = true;

/** @param {Candyman} game */
export function roundNumber(game) {
  return game.played + 1;
}

/** How many things to shuffle: the players present. @param {Candyman} game */
export function size(game) {
  return game.roster.present.length;
}

/**
 * The first player drawn is the Candyman, and the second the officer.
 * @param {Candyman} game @param {number[]} order @returns {Cards}
 */
export function deal(game, order) {
  const { present } = game.roster;
  const [candyman, police] = [present[order[0]], present[order[1]]];
  const cards = new Map(present.map((seat) => [seat, "citizen"]));
  return cards.set(candyman, "candyman").set(police, "police");
}

/** A deal ends with its round. @param {import("./fields.js").Fields} event */
export function outlasts(event) {
  return event.text("type") !== "round";
}

/**
 * Nothing contradicts a deal: objecting when someone leaves would give their role away.
 * @param {Cards} cards
 */
export function follow(cards) {
  return cards;
}

/**
 * Nothing for someone who joined after the deal, or who has left.
 * @param {Cards | null} cards @param {Candyman} game @param {string} seat
 * @returns {import("./rules.js").Role | null}
 */
export function role(cards, game, seat) {
  const card = cards?.get(seat);
  if (!card || game.roster.away.includes(seat)) return null;
  return { card, seats: {} };
}
