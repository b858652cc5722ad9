// Folds a log into an evening: its name, its guests and its games.

import { Illegal } from "../games/fields.js";
import { Clock, Timekeeper } from "./clock.js";
import { Entry, MAX_ENTRIES, MAX_GUESTS, MAX_REPLAYS } from "./entry.js";
import { Game } from "./game.js";
import { Latest } from "./latest.js";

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
  timekeeper = new Timekeeper(true);
  /** By kind of entry, and guest. @type {Map<string, Latest<string>>} */ values = new Map();
  /** Guests whose last status to arrive was "removed". @type {Set<string>} */ leaving = new Set();
  replays = 0;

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
    else {
      const replays = this.replaysFor(entry);
      GAME_ENTRIES[kind].call(this.gameOf(entry), entry);
      this.replays += replays;
    }
    this.ids.add(entry.id);
    return true;
  }

  /** For new entries alone: a stored log folds whole, however long that takes. @param {Entry} entry */
  checkReplays(entry) {
    const replays = this.ids.has(entry.id) ? 0 : this.replaysFor(entry);
    if (replays && this.replays + replays > MAX_REPLAYS) {
      throw new Illegal("too_many_corrections", { limit: MAX_REPLAYS });
    }
  }

  /** A correction replays every move made since its target. @param {Entry} entry */
  replaysFor(entry) {
    if (entry.kind !== "amend") return 0;
    const history = [...this.gameOf(entry).table.history()];
    const later = history.findIndex((past) => past.move.id === entry.json.target);
    return Math.max(0, later);
  }

  /** @param {Entry} entry @param {string} value */
  latest(entry, value, guest = "") {
    const key = `${entry.kind} ${guest}`;
    const latest = this.values.get(key) ?? new Latest(value);
    this.values.set(key, latest);
    return latest.change(entry, value);
  }

  /**
   * With no `saw`, the last to arrive wins: it is the one that may have been printed.
   * @param {Entry} entry @param {string} owner
   */
  latestToken(entry, owner) {
    const token = this.claim(entry.token(), owner);
    if (!entry.saw) this.values.delete(`${entry.kind} ${owner}`);
    return this.latest(entry, token, owner);
  }

  /**
   * The `saw` of an entry that is being made, if it changes a single value.
   * @param {import("../games/fields.js").Json} draft
   */
  standing({ kind, guest = "", game }) {
    if (kind === "timer") return this.timekeeper.standing();
    if (kind === "clock") return this.games.get(game)?.timekeeper.standing();
    if (kind === "shelve") return this.games.get(game)?.shelving.standing();
    if (!["evening", "rename", "status", "slip", "board"].includes(kind)) return undefined;
    return this.values.get(`${kind} ${kind === "board" ? kind : guest}`)?.standing() ?? [];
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
    if (this.ids.size) this.name = this.latest(entry, entry.name());
    else [this.name, this.began] = [entry.name(), entry.at];
  }

  /** @param {Entry} entry */
  addGuest(entry) {
    this.checkRoom();
    this.giveToken({ id: entry.id, name: entry.name(), token: entry.token(), status: "present" });
  }

  /** @param {Entry} entry */
  renameGuest(entry) {
    const guest = this.guestOf(entry);
    this.guests.set(guest.id, { ...guest, name: this.latest(entry, entry.name(), guest.id) });
  }

  /** Removing a guest only hides them: their games still name them. @param {Entry} entry */
  setStatus(entry) {
    const [guest, status] = [this.guestOf(entry), entry.choice("status", STATUSES)];
    if (status === "removed") this.leaving.add(guest.id);
    else {
      if (!this.takesRoom(guest)) this.checkRoom();
      this.leaving.delete(guest.id);
    }
    this.guests.set(guest.id, { ...guest, status: this.latest(entry, status, guest.id) });
  }

  /** @param {Entry} entry */
  replaceSlip(entry) {
    const guest = this.guestOf(entry);
    const token = this.latestToken(entry, guest.id);
    this.guests.set(guest.id, { ...guest, token });
    if (token !== guest.token) this.printed.delete(guest.id);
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
    this.board = this.latestToken(entry, "board");
  }

  /** @param {Entry} entry */
  setTimer(entry) {
    this.timer = this.timekeeper.set(entry);
  }

  /** @param {Entry} entry */
  addGame(entry) {
    this.games.set(entry.id, new Game(entry, this.guests));
  }

  /** A removal frees a place even if it lost: stored logs have given that place away. @param {Guest} guest */
  takesRoom(guest) {
    return guest.status !== "removed" && !this.leaving.has(guest.id);
  }

  checkRoom() {
    if ([...this.guests.values()].filter((guest) => this.takesRoom(guest)).length >= MAX_GUESTS) {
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
