// Folds a log into an evening: its name, its guests and its games.

import { Illegal } from "../rules/fields.ts";
import { Clock, Timekeeper } from "./clock.ts";
import { Door } from "./door.ts";
import { Entry, MAX_ENTRIES, MAX_REPLAYS } from "./entry.ts";
import { Game } from "./game.ts";
import { Guests } from "./guests.ts";
import type { Invitation } from "./invitation.ts";
import {
  type Draft,
  type EntryJson,
  GROUPS,
  isCorrection,
  isIn,
  KINDS,
  type OfDoor,
  type OfEvening,
  type OfGame,
  parse,
  type Parsed,
  parsed,
  unhandled,
  type Way,
} from "./kinds.ts";
import { LatestValues } from "./latest.ts";
import type { Programme } from "./programme.ts";
import { TableNames } from "./table_names.ts";
import { Television } from "./television.ts";
import { Tokens } from "./tokens.ts";

export class Evening {
  name = "";
  began = 0;
  rehearsal = false; // Its guests are pretend.
  programme: Programme | null = null;
  invitation: Invitation = { day: null, start: null, place: "", dress: null };
  way: Way | null = null; // How roles are given, once a host has said.
  rings: boolean | null = null; // Whether there are ring tokens, once a host has said.
  readonly ids = new Set<string>();
  readonly latest = new LatestValues();
  readonly tokens = new Tokens(this.latest);
  readonly guests = new Guests(this.latest, this.tokens);
  readonly door = new Door(this.latest, this.tokens, this.guests);
  readonly television = new Television(this.latest, this.tokens);
  readonly games = new Map<string, Game>();
  /** The running ones, so that no entry walks them all. */
  readonly underWay = new Map<string, Game>();
  readonly tableNames = new TableNames();
  timer = new Clock(); // It counts down to its limit, and is off with none.
  timekeeper = new Timekeeper(true);
  replays = 0;

  /** Adds one entry, or throws a `Refusal` and changes nothing. False if it was already in. */
  apply(value: unknown) {
    const raw = new Entry(value);
    if (this.ids.has(raw.id)) return false;
    raw.position = this.ids.size;
    if (this.ids.size >= MAX_ENTRIES) throw new Illegal("too_many_entries", { limit: MAX_ENTRIES });
    const entry = parse(raw);
    if (!this.ids.size && entry.kind !== "evening") throw new Illegal("unknown_evening");
    if (isIn(GROUPS.game, entry)) this.applyInGame(entry);
    else if (isIn(GROUPS.guests, entry)) this.guests.apply(entry);
    else if (isIn(GROUPS.television, entry)) this.television.apply(entry);
    else if (isIn(GROUPS.door, entry)) this.applyAtDoor(entry);
    else this.applyOwn(entry);
    this.ids.add(entry.id);
    this.tokens.noteReissue(raw);
    return true;
  }

  applyInGame(entry: Parsed<OfGame>) {
    const game = this.knownGame(entry.game);
    const replays = isCorrection(entry) ? game.replaysFor(entry) : 0;
    game.apply(entry);
    this.track(game);
    this.replays += replays;
    if (entry.kind === "seen" && !this.guests.phones.get(entry.guest)) {
      this.door.scanned.add(this.guests.known(entry.guest).token);
    }
  }

  /** Letting a browser in opens a guest's page, so each game with a secret there notes it. */
  applyAtDoor(entry: Parsed<OfDoor>) {
    this.door.apply(entry);
    if (entry.kind === "admit") {
      for (const game of this.secretsOf(entry.guest)) game.note("admit", entry);
    }
  }

  applyOwn(entry: Parsed<OfEvening>) {
    switch (entry.kind) {
      case "evening":
        this.setName(entry);
        break;
      case "programme":
        this.programme = this.latest.change(entry, entry.programme);
        break;
      case "invitation": {
        const { day, start, place, dress } = entry;
        this.invitation = this.latest.change(entry, { day, start, place, dress });
        break;
      }
      case "dealing":
        this.way = this.latest.change(entry, entry.way);
        break;
      case "rings":
        this.rings = this.latest.change(entry, entry.rings);
        break;
      case "timer":
        this.timer = this.timekeeper.set(entry);
        break;
      case "game": {
        const game = new Game(entry, this.guests, this.tableNames, this.games.get(entry.rematch));
        this.games.set(game.id, game);
        this.track(game);
        break;
      }
      case "host": // This opens that guest's role to the phone, so running games note it.
        this.guests.setHost(entry);
        for (const game of this.underWay.values()) game.note("host", entry);
        break;
      case "captain": {
        const [guest, game] = [this.guests.known(entry.guest), this.knownGame(entry.game)];
        this.guests.captains.set(entry.phone, guest.id);
        game.note("host", entry);
        break;
      }
      default:
        unhandled(entry);
    }
  }

  setName(entry: Parsed<"evening">) {
    if (this.ids.size) this.name = this.latest.change(entry, entry.name);
    else [this.name, this.began, this.rehearsal] = [entry.name, entry.at, entry.rehearsal];
  }

  track(game: Game) {
    if (game.isRunning) this.underWay.set(game.id, game);
    else this.underWay.delete(game.id);
  }

  /** For new entries alone: a stored log folds whole, however long that takes. */
  checkReplays(json: EntryJson) {
    if (!isCorrection(json) || this.ids.has(json.id)) return;
    const entry = parsed(json);
    const replays = this.knownGame(entry.game).replaysFor(entry);
    if (replays && this.replays + replays > MAX_REPLAYS) {
      throw new Illegal("too_many_corrections", { limit: MAX_REPLAYS });
    }
  }

  /** The `saw` of an entry that is being made, if it changes a single value. */
  standing(draft: Draft): string[] | undefined {
    if (draft.kind === "timer") return this.timekeeper.standing();
    if (draft.kind === "clock") return this.games.get(draft.game)?.timekeeper.standing();
    if (draft.kind === "shelve") return this.games.get(draft.game)?.shelving.standing();
    if (draft.kind === "table") return this.games.get(draft.game)?.naming.standing();
    if (draft.kind === "phase") return this.games.get(draft.game)?.phasing.standing();
    if (draft.kind === "announcing") {
      return this.games.get(draft.game)?.announcements.allowing.standing();
    }
    if (draft.kind === "game" || !("saw" in (KINDS[draft.kind] ?? {}))) return;
    const about = draft.guest ?? [...draft.guests ?? []].sort().join(" ");
    return this.latest.get(`${draft.kind} ${about}`)?.standing() ?? [];
  }

  knownGame(id: string) {
    const game = this.games.get(id);
    if (!game) throw new Illegal("unknown_game");
    return game;
  }

  listed() {
    return [...this.guests.values()].filter((guest) => guest.status !== "removed");
  }

  present() {
    return this.listed().filter((guest) => guest.status === "present");
  }

  /** All that anyone is shown: a prepared game is not among them until it is opened. */
  unshelved() {
    const shown = [...this.games.values()].filter((game) => !game.isHidden);
    return shown.sort((a, b) => a.appeared.position - b.appeared.position);
  }

  prepared() {
    return [...this.games.values()].filter((game) => !game.shelved && !game.opening);
  }

  running() {
    return this.unshelved().filter((game) => !game.table.state.over);
  }

  /** The running games that have dealt to this guest. Their role itself plays no part. */
  secretsOf(guest: string) {
    return [...this.underWay.values()].filter(({ table }) => {
      const seat = table.deal && table.seatOf(guest);
      return seat && !table.result().out.includes(seat);
    });
  }
}
