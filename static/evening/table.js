// A game at one moment: its public state, who holds each seat, and its secret deal.

import { attempt, Fields, Illegal, Refusal } from "../games/fields.js";
import { DEALERS, GAMES } from "../games/index.js";
import { advance, replace } from "../games/rules.js";
import { Entry } from "./entry.js";

/**
 * @typedef {object} Deal
 * @property {string} id
 * @property {any} secrets
 * @property {string | null} contradictedBy From that move on, the secrets stand still.
 */
/** @typedef {{has(guest: string): boolean}} Guests */
/** @typedef {Table & {move: Entry, previous: Table}} Moved A table that a move led to. */
/** @typedef {(table: Table, move: Entry, guests: Guests) => Table} Move */

/** Immutable, and linked to the table before its `move`: an event, a deal or a new holder. */
export class Table {
  /** @type {Map<string, string>} */ holders = new Map();
  /** @type {Deal | null} */ deal = null;
  /** @type {Entry | null} */ move = null;
  /** @type {Table | null} */ previous = null;

  /** @param {string} rules @param {any} state */
  constructor(rules, state) {
    this.rules = rules;
    this.state = state;
  }

  result() {
    return GAMES[this.rules].result(this.state);
  }

  /** A seat is named after the guest who first sat in it. @param {string} seat */
  holder(seat) {
    return this.holders.get(seat) ?? seat;
  }

  /**
   * Someone who was out and took over a seat has two: the one they took last counts.
   * @param {string} guest
   */
  seatOf(guest) {
    const seats = [...[...this.holders.keys()].reverse(), guest];
    const held = (/** @type {string} */ seat) =>
      this.state.players.includes(seat) && this.holder(seat) === guest;
    return seats.find(held) ?? null;
  }

  /** @param {string} seat */
  role(seat) {
    return DEALERS[this.rules]?.role(this.deal?.secrets ?? null, this.state, seat) ?? null;
  }

  /** The table after each move, latest first. @returns {Generator<Moved>} */
  *history() {
    for (let table = /** @type {Table} */ (this); table.previous; table = table.previous) {
      yield/** @type {Moved} */ (table);
    }
  }
}

/** @type {Move} */
export function makeMove(table, move, guests) {
  return replace(move.lookup("kind", MOVES)(table, move, guests), { move, previous: table });
}

/** @type {Move} */
function event(table, move, guests) {
  const state = advance(GAMES[table.rules], table.state, move.json.event);
  for (const newcomer of state.players.slice(table.state.players.length)) {
    checkFree(table, newcomer, guests);
  }
  return replace(table, { state, deal: dealAfter(table, move) });
}

/**
 * A secret never refuses an event: the deal only notes that it was contradicted.
 * @param {Table} table @param {Entry} move @returns {Deal | null}
 */
function dealAfter(table, move) {
  const dealer = DEALERS[table.rules];
  if (!table.deal || !dealer) return null;
  const happened = new Fields(move.json.event);
  if (!dealer.outlasts(happened)) return null;
  if (table.deal.contradictedBy) return table.deal;
  const secrets = dealer.follow(table.deal.secrets, table.state, happened);
  return secrets ? { ...table.deal, secrets } : { ...table.deal, contradictedBy: move.id };
}

/** @type {Move} */
function deal(table, move) {
  if (table.state.over) throw new Illegal("game_over");
  const dealer = DEALERS[table.rules];
  const size = dealer?.size(table.state);
  if (!dealer || !size) throw new Illegal("nothing_to_deal");
  const order = /** @type {number[]} */ (move.items("order"));
  if (order.length !== size || !order.every((_, index) => order.includes(index))) {
    throw new Illegal("not_a_shuffle");
  }
  const secrets = dealer.deal(table.state, order, move);
  return replace(table, { deal: { id: move.id, secrets, contradictedBy: null } });
}

/**
 * A guest takes over a seat, with its points and its secret. The record does not change.
 * @type {Move}
 */
function seat(table, move, guests) {
  if (table.state.over) throw new Illegal("game_over");
  const [taken, guest] = [move.player("seat", table.state.players), move.text("guest")];
  checkFree(table, guest, guests);
  const others = [...table.holders].filter(([name]) => name !== taken);
  return replace(table, { holders: new Map(others).set(taken, guest) });
}

/** @type {Record<string, Move>} */
const MOVES = { event, deal, seat };

/** @param {Table} table @param {string} guest @param {Guests} guests */
function checkFree(table, guest, guests) {
  if (!guests.has(guest)) throw new Illegal("unknown_guest");
  const held = table.seatOf(guest);
  if (held !== null && !table.result().out.includes(held)) throw new Illegal("already_seated");
}

/** Replaces an earlier event, and replays every move made since. @type {Move} */
export function amend(table, entry, guests) {
  const target = entry.text("target");
  /** @type {Entry[]} */
  const later = [];
  for (const past of table.history()) {
    if (past.move.id === target && past.move.kind === "event") {
      const corrected = new Entry({ ...past.move.json, event: entry.json.event });
      corrected.position = past.move.position;
      return replay(makeMove(past.previous, corrected, guests), later.reverse(), guests);
    }
    later.push(past.move);
  }
  throw new Illegal("unknown_event");
}

/** @param {Table} table @param {Entry[]} moves @param {Guests} guests */
function replay(table, moves, guests) {
  /** @param {Table} at @param {Entry} move */
  const next = (at, move) =>
    at.state.over && playsNothing(move) ? at : makeMove(at, move, guests);
  const after = attempt(() => moves.reduce(next, table));
  if (after instanceof Refusal) throw new Illegal("breaks_later_moves");
  return after;
}

/** So it can be dropped when a correction ends the game sooner. @param {Entry} move */
export function playsNothing(move) {
  return move.kind !== "event" || move.json.event.type === "stop";
}
