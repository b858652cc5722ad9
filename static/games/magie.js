// Magie blanche et magie noire: two rows of face-down piles. Only the cards are counted.

import { Illegal } from "./fields.js";
import { replace } from "./rules.js";

export const PLAYERS = [3, 5];
/** @type {string[]} */
export const OPTIONS = [];

export const ROWS = ["white", "black"];
export const HIGHEST = 6; // Runs and rows go from 1 to this.
export const RUNS = { white: 3, black: 3, mixed: 1 };
export const ROTTEN = 10;
export const NUMBERED = HIGHEST * (RUNS.white + RUNS.black + RUNS.mixed);

export class Cards {
  /** @param {number} rotten @param {number} numbered */
  constructor(rotten, numbered) {
    this.rotten = rotten;
    this.numbered = numbered;
    this.total = rotten + numbered;
  }
}

export const PACK = new Cards(ROTTEN, NUMBERED);
/** Each player's hand, by the number of players. @type {Record<number, Cards>} */
export const DEALS = {
  3: new Cards(3, 14),
  4: new Cards(2, 10),
  5: new Cards(2, 8),
};

/** What the deal leaves in the box. @param {number} players */
export function setAside(players) {
  const hand = DEALS[players];
  return new Cards(ROTTEN - players * hand.rotten, NUMBERED - players * hand.numbered);
}

export class Row {
  /** @param {number[]} piles After a restart, old cards lie beyond `place`. */
  constructor(place = 0, piles = Array(HIGHEST).fill(0)) {
    this.place = place;
    this.piles = piles;
  }

  /** @returns {boolean} */
  get locked() {
    return this.place === HIGHEST;
  }

  /** The values that may be announced: the row's place, or the next. */
  get playable() {
    if (this.locked) return [];
    return this.place ? [this.place, this.place + 1] : [1];
  }

  /** @param {number} value */
  pile(value) {
    return this.piles[value - 1];
  }

  /** @param {number} value @param {number} size @param {number} place */
  withPile(value, size, place) {
    return new Row(place, [...this.piles.slice(0, value - 1), size, ...this.piles.slice(value)]);
  }
}

/** @typedef {{player: string, row: string, value: number}} Claim */

export class Magie {
  /** Until the first play, anyone may start. @type {string | null} */
  turn = null;
  /** The last play, while it can be challenged. @type {Claim | null} */
  claim = null;
  /** @type {string | null} */
  winner = null;
  stopped = false;

  /**
   * @param {string[]} players @param {Map<string, number>} hands
   * @param {Record<string, Row>} rows
   */
  constructor(players, hands, rows) {
    this.players = players;
    this.hands = hands;
    this.rows = rows;
  }

  /** @returns {boolean} */
  get over() {
    return this.stopped || this.winner !== null;
  }

  /** @returns {string | null} */
  get emptyHanded() {
    return this.players.find((player) => !this.hand(player)) ?? null;
  }

  /** @returns {boolean} */
  get restarts() {
    return ROWS.every((colour) => this.rows[colour].locked);
  }

  /** The rows as the next play finds them: two locked rows start again. */
  get nextRows() {
    if (!this.restarts) return this.rows;
    return Object.fromEntries(ROWS.map((colour) => [colour, new Row(0, this.rows[colour].piles)]));
  }

  /** @param {string} player */
  after(player) {
    return this.players[(this.players.indexOf(player) + 1) % this.players.length];
  }

  /** @param {string} player */
  hand(player) {
    return this.hands.get(player) ?? 0;
  }
}

/** @typedef {(game: Magie, event: import("./fields.js").Fields) => Magie} Rule */

/** @param {string[]} players */
export function start(players) {
  return new Magie(
    players,
    new Map(players.map((player) => [player, DEALS[players.length].total])),
    Object.fromEntries(ROWS.map((colour) => [colour, new Row()])),
  );
}

/** @type {Rule} */
export function play(game, event) {
  return event.lookup("type", EVENTS)(game, event);
}

/** Cards go face down on a row's last pile, or start its next. @type {Rule} */
function putDown(game, event) {
  if (game.emptyHanded) throw new Illegal("last_card_down", { player: game.emptyHanded });
  const player = event.player("player", game.players);
  if (game.turn && player !== game.turn) {
    throw new Illegal("other_seat_plays", { player: game.turn });
  }
  const colour = event.choice("row", ROWS);
  const row = game.nextRows[colour];
  if (row.locked) throw new Illegal("row_locked");
  const value = event.integer("value", 1, HIGHEST);
  if (!row.playable.includes(value)) {
    throw new Illegal("pile_out_of_reach", { next: row.place + 1 });
  }
  const count = event.integer("count", 1, PACK.total);
  if (count > game.hand(player)) {
    throw new Illegal("more_than_in_hand", { player, held: game.hand(player) });
  }
  return replace(game, {
    hands: new Map(game.hands).set(player, game.hand(player) - count),
    rows: { ...game.nextRows, [colour]: row.withPile(value, row.pile(value) + count, value) },
    turn: game.after(player),
    claim: { player, row: colour, value },
  });
}

/** The whole pile is turned up. Whoever was wrong takes it, and its row steps back. @type {Rule} */
function challenge(game, event) {
  const { claim } = game;
  if (!claim) throw new Illegal("no_play_to_challenge");
  const challenger = event.player("challenger", game.players);
  if (challenger === claim.player) throw new Illegal("own_play_challenged");
  const honest = event.flag("honest");
  const taker = honest ? challenger : claim.player;
  const row = game.rows[claim.row];
  return replace(game, {
    hands: new Map(game.hands).set(taker, game.hand(taker) + row.pile(claim.value)),
    rows: { ...game.rows, [claim.row]: row.withPile(claim.value, 0, claim.value - 1) },
    claim: null,
    winner: honest ? game.emptyHanded : null,
  });
}

/** A last card that nobody challenged, or the word of a table that tracked nothing. @type {Rule} */
function win(game, event) {
  const player = event.player("player", game.players);
  if (game.emptyHanded && player !== game.emptyHanded) {
    throw new Illegal("other_hand_empty", { player: game.emptyHanded });
  }
  return replace(game, { hands: new Map(game.hands).set(player, 0), winner: player });
}

/** @type {Rule} */
function stop(game) {
  return replace(game, { stopped: true });
}

/** @type {Record<string, Rule>} */
const EVENTS = { play: putDown, challenge, win, stop };

/** @param {Magie} game */
export function winners(game) {
  if (game.winner) return [game.winner];
  if (!game.stopped || !game.turn) return [];
  const fewest = Math.min(...game.hands.values());
  return game.players.filter((player) => game.hand(player) === fewest);
}

/** @param {Magie} game @returns {import("./rules.js").Result} */
export function result(game) {
  return { over: game.over, winners: winners(game), scores: new Map(game.hands), out: [] };
}
