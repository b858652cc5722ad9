// Contracts that need no typing: those of earlier games, read back from this phone's logs.

import { logs } from "../../store/store.js";
import { tidy } from "./cards.js";
import { deckContracts } from "./deck.js";
import { equipmentIn } from "./editor.js";

/** @typedef {import("../../games/contrats.js").Contract} Contract */
/** @typedef {import("../game/place.js").Place} Place */

const MOST = 48; // Three of the largest tables: a longer list is slower than typing.

/**
 * The latest game's first, leaving out those that this game already has, and the deck's.
 * @param {Place} place @param {Contract[]} inUse
 */
export function keptContracts(place, inUse = []) {
  /** @type {Contract[]} */ const kept = [];
  for (const game of otherGames(place)) {
    if (kept.length >= MOST) break;
    const contracts = game.table.state.cards.map(asTyped);
    kept.push(...without(contracts, [...inUse, ...kept, ...deckContracts(inUse)]));
  }
  return kept.slice(0, MOST).map((contract, index) => ({ ...contract, id: `kept ${index}` }));
}

/** In every evening, the latest first. @param {Place} place */
function otherGames({ game: current }) {
  return [...logs.values()]
    .filter((log) => !log.cover.deleted)
    .flatMap((log) => [...log.evening.games.values()])
    .filter((game) => game.rules === current.rules && game.id !== current.id)
    .sort((a, b) => b.done[0].entry.at - a.done[0].entry.at);
}

/** An imported game may hold more text than can be typed. @param {Contract} contract */
function asTyped(contract) {
  const needs = equipmentIn(contract.needs.join(","));
  return { ...contract, title: tidy(contract.title), needs };
}

/**
 * One is left out for each of `others`, since a table may hold two alike.
 * @param {Contract[]} contracts @param {Contract[]} others
 */
function without(contracts, others) {
  const faces = others.map(faceOf);
  return contracts.filter((contract) => {
    const index = faces.indexOf(faceOf(contract));
    if (index >= 0) faces.splice(index, 1);
    return index < 0;
  });
}

/** What is printed on the card. @param {Contract} contract */
function faceOf({ title, operation, cover, reward, needs }) {
  return JSON.stringify([tidy(title), operation, cover, reward, needs]);
}
