// Folds a log into an evening: its name, its guests and its games.

import { Illegal } from "../games/fields.js";
import { Entry, MAX_ENTRIES, MAX_GUESTS } from "./entry.js";
import { Clock, Game } from "./game.js";

const STATUSES = ["present", "absent", "removed"];

/** @typedef {{id: string, name: string, token: string, status: string}} Guest */

export class Evening {
  name = "";
  began = 0;
  /** @type {Set<string>} */ ids = new Set();
  /** @type {Map<string, Guest>} */ guests = new Map();
  /** Every token ever given, so that none changes hands. @type {Map<string, string>} */
  tokens = new Map();
  /** @type {Map<string, Game>} */ games = new Map();
  /** The guest who holds each organiser's phone. @type {Map<string, string>} */
  hosts = new Map();
  /** The address in the code that each guest was given. @type {Map<string, string>} */
  printed = new Map();
  board = ""; // The token in the board's link.
  timer = new Clock(); // It counts down to its limit, and is off with none.

  /**
   * Adds one entry, or throws a `Refusal` and changes nothing. False if it was already in.
   * @param {unknown} value
   */
  apply(value) {
    const entry = new Entry(value);
    if (this.ids.has(entry.id)) return false;
    entry.position = this.ids.size;
    if (this.ids.size >= MAX_ENTRIES) throw new Illegal("too_many_entries", { limit: MAX_ENTRIES });
    const kind = entry.choice("kind", KINDS);
    if (!this.ids.size && kind !== "evening") throw new Illegal("unknown_evening");
    if (kind in EVENING_ENTRIES) EVENING_ENTRIES[kind].call(this, entry);
    else GAME_ENTRIES[kind].call(this.gameOf(entry), entry);
    this.ids.add(entry.id);
    return true;
  }

  /** @param {Entry} entry */
  guestOf(entry) {
    const guest = this.guests.get(entry.text("guest"));
    if (!guest) throw new Illegal("unknown_guest");
    return guest;
  }

  /** @param {Entry} entry */
  gameOf(entry) {
    const game = this.games.get(entry.text("game"));
    if (!game) throw new Illegal("unknown_game");
    return game;
  }

  listed() {
    return [...this.guests.values()].filter((guest) => guest.status !== "removed");
  }

  unshelved() {
    return [...this.games.values()].filter((game) => !game.shelved);
  }

  running() {
    return this.unshelved().filter((game) => !game.table.state.over);
  }

  /** @param {Entry} entry */
  setName(entry) {
    this.name = entry.name();
    if (!this.ids.size) this.began = entry.at;
  }

  /** @param {Entry} entry */
  addGuest(entry) {
    this.checkRoom();
    this.giveToken({ id: entry.id, name: entry.name(), token: entry.token(), status: "present" });
  }

  /** @param {Entry} entry */
  renameGuest(entry) {
    const guest = this.guestOf(entry);
    this.guests.set(guest.id, { ...guest, name: entry.name() });
  }

  /** Removing a guest only hides them: their games still name them. @param {Entry} entry */
  setStatus(entry) {
    const [guest, status] = [this.guestOf(entry), entry.choice("status", STATUSES)];
    if (guest.status === "removed" && status !== "removed") this.checkRoom();
    this.guests.set(guest.id, { ...guest, status });
  }

  /** @param {Entry} entry */
  replaceSlip(entry) {
    const guest = this.guestOf(entry);
    this.giveToken({ ...guest, token: entry.token() });
    this.printed.delete(guest.id);
  }

  /** @param {Entry} entry */
  setPrinted(entry) {
    const [address, guests] = [entry.text("address"), entry.texts("guests")];
    for (const guest of guests) if (this.guests.has(guest)) this.printed.set(guest, address);
  }

  /** This opens that guest's role to the phone, so every running game notes it. @param {Entry} entry */
  setHost(entry) {
    const guest = this.guestOf(entry);
    this.hosts.set(entry.identifier("phone"), guest.id);
    for (const game of this.running()) game.note("host", entry);
  }

  /** @param {Entry} entry */
  setBoard(entry) {
    this.board = this.claim(entry.token(), "board");
  }

  /** @param {Entry} entry */
  setTimer(entry) {
    this.timer = Clock.setBy(entry);
  }

  /** @param {Entry} entry */
  addGame(entry) {
    this.games.set(entry.id, new Game(entry, this.guests));
  }

  checkRoom() {
    if (this.listed().length >= MAX_GUESTS) {
      throw new Illegal("too_many_guests", { limit: MAX_GUESTS });
    }
  }

  /** @param {Guest} guest */
  giveToken(guest) {
    this.claim(guest.token, guest.id);
    this.guests.set(guest.id, guest);
  }

  /** @param {string} token @param {string} owner */
  claim(token, owner) {
    if ((this.tokens.get(token) ?? owner) !== owner) throw new Illegal("token_taken");
    this.tokens.set(token, owner);
    return token;
  }
}

/** @type {Record<string, (entry: Entry) => void>} */
const EVENING_ENTRIES = {
  evening: Evening.prototype.setName,
  guest: Evening.prototype.addGuest,
  rename: Evening.prototype.renameGuest,
  status: Evening.prototype.setStatus,
  slip: Evening.prototype.replaceSlip,
  printed: Evening.prototype.setPrinted,
  host: Evening.prototype.setHost,
  board: Evening.prototype.setBoard,
  timer: Evening.prototype.setTimer,
  game: Evening.prototype.addGame,
};
/** @type {Record<string, (entry: Entry) => void>} */
const GAME_ENTRIES = {
  event: Game.prototype.step,
  deal: Game.prototype.step,
  seat: Game.prototype.step,
  amend: Game.prototype.step,
  undo: Game.prototype.undo,
  redo: Game.prototype.redo,
  reveal: Game.prototype.reveal,
  seen: Game.prototype.see,
  look: Game.prototype.look,
  withdraw: Game.prototype.withdraw,
  ink: Game.prototype.ink,
  clock: Game.prototype.setClock,
  shelve: Game.prototype.shelve,
};
const KINDS = Object.keys({ ...EVENING_ENTRIES, ...GAME_ENTRIES });
