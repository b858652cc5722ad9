// The printed deck, from the language pack. A record holds its words in English, so that each
// phone can show them in its own language.

import { newId, shuffle } from "../../chance.js";
import { pack } from "../../language.js";

/** @typedef {import("../../games/contrats.js").Contract} Contract */
/** @typedef {{contracts: Omit<Contract, "id">[], words: [string, string][]}} Deck */

const deck = () => /** @type {Deck} */ (pack.decks.contrats);

/** A target or a piece of equipment, in the reader's language if it is ours. @param {string} text */
export function shown(text) {
  return deck().words.find(([english]) => english === text)?.[1] ?? text;
}

/** The reverse of `shown`, for what was typed. @param {string} text */
export function recorded(text) {
  return deck().words.find(([, local]) => local === text)?.[0] ?? text;
}

/** The number printed on a contract, or 0 if it is not one of ours. @param {Contract} contract */
export function numberOf({ title }) {
  return deck().contracts.findIndex((face) => face.title === title) + 1;
}

/**
 * The contracts of the deck in their printed order, but for those in use.
 * @param {Contract[]} inUse @returns {Contract[]}
 */
export function deckContracts(inUse = []) {
  return deck()
    .contracts.map((face, index) => ({ ...face, id: `deck ${index}` }))
    .filter(({ title }) => !inUse.some((other) => other.title === title));
}

/** At random, then put in order, to be found in one pass. @param {number} count @param {Contract[]} inUse */
export function drawn(count, inUse = []) {
  const reserve = deckContracts(inUse);
  const lots = shuffle(reserve.length);
  return reserve.filter((_, index) => lots[index] < count).map(copyOf);
}

/** The same contract, for another game. @param {Contract} contract @returns {Contract} */
export function copyOf(contract) {
  return { ...contract, id: newId() };
}
