// Folds a log into an evening: its name, its guests and its games.

import { Fields, Illegal } from "../rules/fields.ts";
import { Clock, Timekeeper } from "./clock.ts";
import { checkedName, type Draft, Entry, MAX_ENTRIES, MAX_GUESTS, MAX_REPLAYS } from "./entry.ts";
import { Game } from "./game.ts";
import { type Invitation, readInvitation } from "./invitation.ts";
import { Latest } from "./latest.ts";
import { type Programme, readProgramme } from "./programme.ts";
import { NO_SHOW, readShow, readTelevision, type Show, type Television } from "./show.ts";
import { TableNames } from "./table_names.ts";

const STATUSES = ["present", "absent", "removed"] as const;
const LANGUAGES = ["", "en", "fr"]; // With none, a guest reads the language of the device.
const OF_A_GUEST = ["rename", "status", "child", "hint", "language", "slip"];

export interface Guest {
  id: string;
  name: string;
  token: string;
  status: (typeof STATUSES)[number];
  child: boolean;
  /** Who they are, for those who have not met them. */
  hint: string;
  language: string;
}

export class Evening {
  name = "";
  began = 0;
  rehearsal = false; // Its guests are pretend.
  programme: Programme | null = null;
  invitation: Invitation = { day: null, start: null, place: "", dress: null };
  readonly ids = new Set<string>();
  readonly guests = new Map<string, Guest>();
  /** Every token ever given, so that none changes hands. */
  readonly tokens = new Map<string, string>();
  readonly games = new Map<string, Game>();
  /** The running ones, so that no entry walks them all. */
  readonly underWay = new Map<string, Game>();
  readonly tableNames = new TableNames();
  /** The guest who holds each organiser's phone. */
  readonly hosts = new Map<string, string>();
  /** How many of those each guest holds. */
  readonly phones = new Map<string, number>();
  /** Like `hosts`, which captains must not change. */
  readonly captains = new Map<string, string>();
  reissued = 0; // When its tokens were replaced, because another host had them.
  /** The address in the code that each guest was given. */
  readonly printed = new Map<string, string>();
  /** Each pair in the order of its ids, under both with a space between. */
  readonly apart = new Map<string, [string, string]>();
  board = ""; // The token in the board's link.
  show: Show = NO_SHOW;
  television: Television = { both: false, sounds: false };
  door = ""; // The token in the poster's link.
  doorOpen = false;
  poster = ""; // The address that it was last printed for.
  /** The slip's token that each browser was let in to. */
  readonly admitted = new Map<string, string>();
  /** The tokens of the slips known to have been opened. */
  readonly scanned = new Set<string>();
  timer = new Clock(); // It counts down to its limit, and is off with none.
  timekeeper = new Timekeeper(true);
  /** By kind of entry, and guest. */
  readonly values = new Map<string, Latest<unknown>>();
  /** The guests who count towards the limit. */
  readonly placed = new Set<string>();
  replays = 0;

  /** Adds one entry, or throws a `Refusal` and changes nothing. False if it was already in. */
  apply(value: unknown) {
    const entry = new Entry(value);
    if (this.ids.has(entry.id)) return false;
    entry.position = this.ids.size;
    if (this.ids.size >= MAX_ENTRIES) throw new Illegal("too_many_entries", { limit: MAX_ENTRIES });
    const kind = entry.choice("kind", KINDS);
    if (!this.ids.size && kind !== "evening") throw new Illegal("unknown_evening");
    if (kind in EVENING_ENTRIES) EVENING_ENTRIES[kind].call(this, entry);
    else {
      const [game, replays] = [this.gameOf(entry), this.replaysFor(entry)];
      GAME_ENTRIES[kind].call(game, entry);
      this.track(game);
      this.replays += replays;
      if (kind === "seen" && !this.phones.get(entry.text("guest"))) {
        this.scanned.add(this.guestOf(entry).token);
      }
    }
    this.ids.add(entry.id);
    const { reissued } = entry.json;
    if (entry.has("token") && Number.isInteger(reissued)) {
      this.reissued = Math.max(this.reissued, Number(reissued));
    }
    return true;
  }

  /** For new entries alone: a stored log folds whole, however long that takes. */
  checkReplays(entry: Entry) {
    const replays = this.ids.has(entry.id) ? 0 : this.replaysFor(entry);
    if (replays && this.replays + replays > MAX_REPLAYS) {
      throw new Illegal("too_many_corrections", { limit: MAX_REPLAYS });
    }
  }

  /** A correction replays every move made since its target. */
  replaysFor(entry: Entry) {
    if (entry.kind !== "amend") return 0;
    const history = this.gameOf(entry).table.history();
    const later = history.findIndex((past) => past.move.id === entry.json.target);
    return Math.max(0, later);
  }

  latest<T>(entry: Entry, value: T, guest = ""): T {
    const key = `${entry.kind} ${guest}`;
    const latest = this.values.get(key) ?? new Latest(value);
    this.values.set(key, latest);
    return latest.change(entry, value) as T;
  }

  /** With no `saw`, the last to arrive wins: it is the one that may have been printed. */
  latestToken(entry: Entry, owner: string) {
    const token = this.claim(entry.token(), owner);
    if (!entry.saw) this.values.delete(`${entry.kind} ${owner}`);
    return this.latest(entry, token, owner);
  }

  /** The `saw` of an entry that is being made, if it changes a single value. */
  standing({ kind, guest, guests, game }: Draft): string[] | undefined {
    if (kind === "timer") return this.timekeeper.standing();
    if (kind === "clock") return this.games.get(String(game))?.timekeeper.standing();
    if (kind === "shelve") return this.games.get(String(game))?.shelving.standing();
    if (kind === "table") return this.games.get(String(game))?.naming.standing();
    const standing = (owner: unknown) => this.values.get(`${kind} ${owner}`)?.standing() ?? [];
    if (["evening", "programme", "invitation", "show", "television", "opening"].includes(kind)) {
      return standing("");
    }
    if (kind === "board" || kind === "door") return standing(kind);
    if (kind === "apart") return standing([guests].flat().sort().join(" "));
    return OF_A_GUEST.includes(kind) ? standing(guest) : undefined;
  }

  guestOf(entry: Entry) {
    const guest = this.guests.get(entry.text("guest"));
    if (!guest) throw new Illegal("unknown_guest");
    return guest;
  }

  gameOf(entry: Entry) {
    const game = this.games.get(entry.text("game"));
    if (!game) throw new Illegal("unknown_game");
    return game;
  }

  listed() {
    return [...this.guests.values()].filter((guest) => guest.status !== "removed");
  }

  present() {
    return this.listed().filter((guest) => guest.status === "present");
  }

  unshelved() {
    return [...this.games.values()].filter((game) => !game.shelved);
  }

  running() {
    return this.unshelved().filter((game) => !game.table.state.over);
  }

  setName(entry: Entry) {
    if (this.ids.size) this.name = this.latest(entry, entry.name());
    else {
      [this.name, this.began] = [entry.name(), entry.at];
      this.rehearsal = entry.json.rehearsal === true;
    }
  }

  setProgramme(entry: Entry) {
    const given = entry.json.programme ?? null;
    const programme = given === null ? null : readProgramme(new Fields(given, "programme"));
    this.programme = this.latest(entry, programme);
  }

  setInvitation(entry: Entry) {
    this.invitation = this.latest(entry, readInvitation(entry));
  }

  addGuest(entry: Entry) {
    this.checkRoom();
    const unknown = { status: "present", child: false, hint: "", language: "" } as const;
    this.giveToken({ id: entry.id, name: entry.name(), token: entry.token(), ...unknown });
    this.placed.add(entry.id);
  }

  renameGuest(entry: Entry) {
    const guest = this.guestOf(entry);
    this.guests.set(guest.id, { ...guest, name: this.latest(entry, entry.name(), guest.id) });
  }

  /** Removing a guest only hides them: their games still name them. */
  setStatus(entry: Entry) {
    const [guest, status] = [this.guestOf(entry), entry.choice("status", STATUSES)];
    if (status !== "removed" && !this.placed.has(guest.id)) this.checkRoom();
    const standing = this.latest(entry, status, guest.id);
    this.guests.set(guest.id, { ...guest, status: standing });
    // A removal frees a place even if it lost: stored logs have given that place away.
    if ([status, standing].includes("removed")) this.placed.delete(guest.id);
    else this.placed.add(guest.id);
  }

  setChild(entry: Entry) {
    const [guest, child] = [this.guestOf(entry), entry.flag("child")];
    this.guests.set(guest.id, { ...guest, child: this.latest(entry, child, guest.id) });
  }

  setHint(entry: Entry) {
    const [guest, typed] = [this.guestOf(entry), entry.text("hint")];
    const hint = typed && checkedName(typed);
    this.guests.set(guest.id, { ...guest, hint: this.latest(entry, hint, guest.id) });
  }

  setLanguage(entry: Entry) {
    const [guest, language] = [this.guestOf(entry), entry.choice("language", LANGUAGES)];
    this.guests.set(guest.id, { ...guest, language: this.latest(entry, language, guest.id) });
  }

  keepApart(entry: Entry) {
    const pair = entry.texts("guests");
    if (!pair.every((guest) => this.guests.has(guest))) throw new Illegal("unknown_guest");
    if (pair.length !== 2 || pair[0] === pair[1]) throw new Illegal("not_two_guests");
    const [one, other] = [...pair].sort();
    const key = `${one} ${other}`;
    if (this.latest(entry, entry.flag("apart"), key)) this.apart.set(key, [one, other]);
    else this.apart.delete(key);
  }

  replaceSlip(entry: Entry) {
    const guest = this.guestOf(entry);
    const token = this.latestToken(entry, guest.id);
    this.guests.set(guest.id, { ...guest, token });
    if (token !== guest.token) this.printed.delete(guest.id);
  }

  setPrinted(entry: Entry) {
    const [address, guests] = [entry.text("address"), entry.texts("guests")];
    if (entry.at < this.reissued) return;
    for (const guest of guests) if (this.guests.has(guest)) this.printed.set(guest, address);
  }

  /** This opens that guest's role to the phone, so every running game notes it. */
  setHost(entry: Entry) {
    const [guest, phone] = [this.guestOf(entry), entry.identifier("phone")];
    const former = this.hosts.get(phone);
    if (former) this.phones.set(former, (this.phones.get(former) ?? 0) - 1);
    this.hosts.set(phone, guest.id);
    this.phones.set(guest.id, (this.phones.get(guest.id) ?? 0) + 1);
    for (const game of this.underWay.values()) game.note("host", entry);
  }

  setCaptain(entry: Entry) {
    const [guest, game] = [this.guestOf(entry), this.gameOf(entry)];
    this.captains.set(entry.identifier("phone"), guest.id);
    game.note("host", entry);
  }

  setBoard(entry: Entry) {
    this.board = this.latestToken(entry, "board");
  }

  setShow(entry: Entry) {
    this.show = this.latest(entry, readShow(entry));
  }

  setTelevision(entry: Entry) {
    this.television = this.latest(entry, readTelevision(entry));
  }

  setDoor(entry: Entry) {
    this.door = this.latestToken(entry, "door");
  }

  openDoor(entry: Entry) {
    this.doorOpen = this.latest(entry, entry.flag("open"));
  }

  setPoster(entry: Entry) {
    this.poster = entry.text("address");
  }

  setScanned(entry: Entry) {
    const guests = entry.texts("guests").map((guest) => this.guests.get(guest));
    for (const guest of guests) if (guest) this.scanned.add(guest.token);
  }

  /** This opens that guest's page to a browser, so each game with a secret there notes it. */
  admit(entry: Entry) {
    const guest = this.guestOf(entry);
    this.admitted.set(entry.identifier("browser"), guest.token);
    for (const game of this.secretsOf(guest.id)) game.note("admit", entry);
  }

  /** The running games that have dealt to this guest. Their role itself plays no part. */
  secretsOf(guest: string) {
    return [...this.underWay.values()].filter(({ table }) => {
      const seat = table.deal && table.seatOf(guest);
      return seat && !table.result().out.includes(seat);
    });
  }

  setTimer(entry: Entry) {
    this.timer = this.timekeeper.set(entry);
  }

  addGame(entry: Entry) {
    const follows = this.games.get(entry.label("rematch"));
    const game = new Game(entry, this.guests, this.tableNames, follows);
    this.games.set(game.id, game);
    this.track(game);
  }

  track(game: Game) {
    if (game.isRunning) this.underWay.set(game.id, game);
    else this.underWay.delete(game.id);
  }

  checkRoom() {
    if (this.placed.size >= MAX_GUESTS) throw new Illegal("too_many_guests", { limit: MAX_GUESTS });
  }

  giveToken(guest: Guest) {
    this.claim(guest.token, guest.id);
    this.guests.set(guest.id, guest);
  }

  claim(token: string, owner: string) {
    if ((this.tokens.get(token) ?? owner) !== owner) throw new Illegal("token_taken");
    this.tokens.set(token, owner);
    return token;
  }
}

const EVENING_ENTRIES: Record<string, (entry: Entry) => void> = {
  evening: Evening.prototype.setName,
  programme: Evening.prototype.setProgramme,
  invitation: Evening.prototype.setInvitation,
  guest: Evening.prototype.addGuest,
  rename: Evening.prototype.renameGuest,
  status: Evening.prototype.setStatus,
  child: Evening.prototype.setChild,
  hint: Evening.prototype.setHint,
  language: Evening.prototype.setLanguage,
  apart: Evening.prototype.keepApart,
  slip: Evening.prototype.replaceSlip,
  printed: Evening.prototype.setPrinted,
  host: Evening.prototype.setHost,
  captain: Evening.prototype.setCaptain,
  board: Evening.prototype.setBoard,
  show: Evening.prototype.setShow,
  television: Evening.prototype.setTelevision,
  door: Evening.prototype.setDoor,
  opening: Evening.prototype.openDoor,
  poster: Evening.prototype.setPoster,
  scanned: Evening.prototype.setScanned,
  admit: Evening.prototype.admit,
  timer: Evening.prototype.setTimer,
  game: Evening.prototype.addGame,
};
const GAME_ENTRIES: Record<string, (entry: Entry) => void> = {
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
  table: Game.prototype.rename,
};
const KINDS = Object.keys({ ...EVENING_ENTRIES, ...GAME_ENTRIES });
