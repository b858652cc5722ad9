// A game as its screens see it, and the entries that they can write in it.

import { newId, shuffle } from "../../chance.js";
import { DEALERS } from "../../games/index.js";
import { record } from "../../store/store.js";
import { go } from "../../ui/router.js";
import { shortNamer } from "../parts/names.js";

/** @typedef {import("../../games/fields.js").Json} Json */

export class Place {
  /**
   * @param {import("../../store/log.js").Log} log
   * @param {import("../../evening/game.js").Game} game
   * @param {import("./screens.js").Screen} screen
   */
  constructor(log, game, screen) {
    this.log = log;
    this.evening = log.evening;
    this.game = game;
    this.screen = screen;
    this.table = game.table;
    this.state = game.table.state;
    this.head = game.head; // As drawn: a tap must not build on a step that nobody has seen.
    this.path = `/e/${log.id}/g/${game.id}`;
    this.guestName = shortNamer(log.evening);
  }

  /** The name of whoever holds a seat. @param {string} seat */
  name = (seat) => this.guestName(this.table.holder(seat));

  /** The same game as it stands now, after something has been awaited. */
  now() {
    return new Place(this.log, this.log.evening.games.get(this.game.id) ?? this.game, this.screen);
  }

  /** Guests who could sit down: latecomers, and those who are out. */
  free() {
    const { out } = this.table.result();
    return this.evening.listed().flatMap(({ id }) => {
      const seat = this.table.seatOf(id);
      return seat === null || out.includes(seat) ? [id] : [];
    });
  }

  /** Steps, each built on the one before. @param {...Json} steps */
  step(...steps) {
    let after = this.head;
    const entries = steps.map((step) => {
      const entry = { id: newId(), game: this.game.id, after, ...step };
      after = entry.id;
      return entry;
    });
    return record(this.log, ...entries);
  }

  /** Records an event that needs no form. @param {Json} event */
  play(event) {
    return this.step({ kind: "event", event });
  }

  deal() {
    const size = DEALERS[this.game.rules]?.size(this.state) ?? 0;
    return this.step({ ...this.screen.dealOptions?.(), kind: "deal", order: shuffle(size) });
  }

  /** The seat of each special role, if the organiser has revealed this deal. */
  revealed() {
    const { deal } = this.table;
    /** @param {import("../../evening/game.js").Note} note */
    const shown = ({ kind, entry, deal: about }) =>
      kind === "reveal" && !entry.has("seat") && about === deal?.id;
    if (!deal || !this.game.notes.some(shown)) return null;
    /** @type {Record<string, string>} */ const seats = {};
    for (const seat of this.state.players) {
      const card = this.table.role(seat)?.card;
      if (card && card !== "citizen") seats[card] = seat;
    }
    return seats;
  }

  /** An entry that is not a step, and so merges with any other phone's. @param {Json} entry */
  note(entry) {
    return record(this.log, { game: this.game.id, deal: this.table.deal?.id, ...entry });
  }

  /**
   * Opens a page that will write one step. Its id and base are fixed now, so a double tap is
   * harmless and a co-host's entry is noticed.
   * @param {string} page @param {Json} given
   */
  open(page, given = {}) {
    const steps = location.hash === `#${this.path}` ? 1 : 2;
    go(`${this.path}/${page}`, { id: newId(), after: this.head, steps, picks: {}, ...given });
  }

  /** Opens one of the game's forms. @param {string} type @param {Json} picks Answers already known. */
  ask(type, picks = {}) {
    const roles = type === "round" ? this.revealed() : null;
    this.open(`form/${type}`, { picks: { ...roles, ...picks } });
  }

  /** Opens the form of an earlier event, filled in. @param {import("../../evening/entry.js").Entry} move */
  correct({ id, json: { event } }) {
    const picks = this.screen.forms[event.type].picks?.(event);
    this.open(`form/${event.type}`, { picks, target: id });
  }

  /** @param {import("../../evening/entry.js").Entry} move */
  canCorrect({ kind, json }) {
    return kind === "event" && Boolean(this.screen.forms[json.event.type]?.picks);
  }
}
