// What every game has in common: how it starts, moves on and ends.

import { Fields, Illegal } from "./fields.js";

/**
 * @typedef {object} Result Lists are in seat order. `winners` is empty until the game is over.
 * @property {boolean} over
 * @property {string[]} winners
 * @property {Map<string, number>} scores A Map, since a player may be called "constructor".
 * @property {string[]} out
 */

/**
 * @typedef {object} Rules A game's module. Its states are immutable, with `players` and `over`.
 * @property {readonly number[]} PLAYERS The fewest and the most.
 * @property {readonly string[]} OPTIONS
 * @property {(players: string[], options: Fields) => any} start
 * @property {(game: any, event: Fields) => any} play
 * @property {(game: any) => Result} result
 */

/**
 * @typedef {object} Role What one seat may know.
 * @property {string} card
 * @property {Record<string, string>} seats The seats that the card mentions.
 */

/**
 * @typedef {object} Dealer Derives a game's secrets from one shuffle, and keeps them up to date.
 * @property {boolean} EACH_ROUND Dealt afresh each round, or once and then changed by events.
 * @property {(game: any) => number} roundNumber
 * @property {(game: any) => number} size
 * @property {(game: any, order: number[], options: Fields) => any} deal
 * @property {(event: Fields) => boolean} outlasts
 * @property {(secrets: any, game: any, event: Fields) => any} follow
 * @property {(secrets: any, game: any, seat: string) => Role | null} role
 */

/**
 * The game before its first event, once its players and options are checked.
 * @param {Rules} rules @param {Fields} record
 */
export function begin(rules, record) {
  const players = record.texts("players");
  const [low, high] = rules.PLAYERS;
  if (players.length < low || players.length > high) {
    throw new Illegal("player_count", { low, high, count: players.length });
  }
  if (players.includes("")) throw new Illegal("nameless_player");
  distinct(players);
  const options = new Fields(record.json.options ?? {}, "options");
  for (const option of Object.keys(options.json)) {
    if (!rules.OPTIONS.includes(option)) throw new Illegal("unknown_option", { option });
  }
  return rules.start(players, options);
}

/**
 * The game after one more event. `game` itself never changes.
 * @param {Rules} rules @param {any} game @param {unknown} event
 */
export function advance(rules, game, event) {
  if (game.over) throw new Illegal("game_over");
  return rules.play(game, new Fields(event));
}

/** @param {readonly string[]} players */
export function distinct(players) {
  const seen = new Set();
  for (const player of players) {
    if (seen.has(player)) throw new Illegal("named_twice", { player });
    seen.add(player);
  }
}

/** Those who share the highest score. @param {Map<string, number>} scores */
export function highest(scores) {
  const best = Math.max(...scores.values());
  return [...scores.keys()].filter((player) => scores.get(player) === best);
}

/**
 * A copy with some fields changed, like Python's `dataclasses.replace`.
 * @template {object} T @param {T} state @param {Partial<T>} changes @returns {T}
 */
export function replace(state, changes) {
  return Object.assign(Object.create(Object.getPrototypeOf(state)), state, changes);
}
