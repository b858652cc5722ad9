// Candyman: sweets sold with a wink, scored one round at a time from public facts only.

import { Illegal } from "./fields.js";
import { FEWEST, MOST, Roster } from "./roster.js";
import { distinct, replace } from "./rules.js";

/** @typedef {import("./fields.js").Fields} Fields */

export const PLAYERS = [FEWEST, MOST];
export const OPTIONS = ["rounds", "target"];
export const [ROUNDS, MOST_ROUNDS] = [15, 99];
export const [TARGET, HIGHEST_TARGET] = [21, 999];

export class Candyman {
  /** Nothing for a player until their first round. @type {Map<string, number>} */
  totals = new Map();
  played = 0;
  stopped = false;

  /** @param {Roster} roster @param {number} rounds @param {number} target */
  constructor(roster, rounds, target) {
    this.roster = roster;
    this.rounds = rounds;
    this.target = target;
  }

  get players() {
    return this.roster.players;
  }

  get reached() {
    return [...this.totals.values()].some((total) => total >= this.target);
  }

  get over() {
    return this.stopped || this.reached || this.played === this.rounds;
  }

  /** @param {string} player */
  score(player) {
    return this.totals.get(player) ?? 0;
  }

  /** Those who can buy, or be wrongly accused. @param {string} candyman @param {string} police */
  customers(candyman, police) {
    return this.roster.present.filter((player) => player !== candyman && player !== police);
  }
}

/** @typedef {(game: Candyman, event: Fields) => Candyman} Rule */

/** @param {string[]} players @param {Fields} options */
export function start(players, options) {
  return new Candyman(
    new Roster(players),
    options.integer("rounds", 1, MOST_ROUNDS, ROUNDS),
    options.integer("target", 1, HIGHEST_TARGET, TARGET),
  );
}

/** @type {Rule} */
export function play(game, event) {
  return event.lookup("type", EVENTS)(game, event);
}

/** A whole round, told once it is over. `accused` holds only the wrongly accused. @type {Rule} */
function round(game, event) {
  const candyman = event.player("candyman", game.players);
  const police = event.player("police", game.players);
  const buyers = event.players("buyers", game.players);
  const accused = event.players("accused", game.players);
  const caught = event.flag("caught");
  game.roster.checkPresent(candyman, police, ...buyers, ...accused);
  distinct([candyman, police, ...buyers]);
  distinct([candyman, police, ...accused]);
  const customers = game.customers(candyman, police);
  if (caught && buyers.length === customers.length) throw new Illegal("caught_after_last_sweet");

  const arrest = caught ? 2 : 0;
  const points = new Map();
  for (const player of customers) {
    points.set(player, Number(buyers.includes(player)) + Number(accused.includes(player)));
  }
  points.set(candyman, buyers.length - arrest);
  points.set(police, arrest - accused.length);
  const totals = new Map(
    game.players.map((player) => [player, game.score(player) + (points.get(player) ?? 0)]),
  );
  return replace(game, { totals, played: game.played + 1 });
}

/** @type {Rule} */
function join(game, event) {
  return replace(game, { roster: game.roster.join(event) });
}

/** @type {Rule} */
function leave(game, event) {
  return replace(game, { roster: game.roster.leave(event) });
}

/** @type {Rule} */
function stop(game) {
  return replace(game, { stopped: true });
}

/** @type {Record<string, Rule>} */
const EVENTS = { round, join, leave, stop };

/** @param {Candyman} game */
export function result(game) {
  return game.roster.result((player) => game.score(player), game.over, game.played);
}
