// One game of an evening: its steps, which can be undone, and its notes, which cannot.

import { Illegal } from "../rules/fields.ts";
import { DEALERS, GAMES } from "../rules/registry.ts";
import { begin } from "../rules/rules.ts";
import { Announcements } from "./announcements.ts";
import { Clock, Timekeeper } from "./clock.ts";
import {
  type CorrectionKind,
  type Having,
  isCorrection,
  type MoveKind,
  type OfGame,
  type Parsed,
  type Phase,
  PHASES,
  type StepKind,
  unhandled,
} from "./kinds.ts";
import { Latest } from "./latest.ts";
import { followsPlay, hasPlay } from "./phase.ts";
import { afterStep, moveOf, playsNothing } from "./corrections.ts";
import { checkSeat, type GuestIds, Table } from "./table.ts";
import { TableNames } from "./table_names.ts";

type Notable = Parsed<Having<"deal">>;

export interface Step {
  entry: Parsed<"game" | MoveKind | CorrectionKind>;
  table: Table;
}

/** Someone learnt something. It stays in the public history, whatever is undone. */
export interface Note {
  kind:
    | "contradiction"
    | "taken_back"
    | "correction"
    | "correction_undone"
    | "reveal"
    | "look"
    | "second_look"
    | "ink"
    | "host"
    | "admit";
  entry: Notable;
  /** Where the game stood. */
  step: Step;
  /** The one it was about: an entry made offline can arrive after the next deal. */
  deal: string;
}

/** Each method checks its entry wholly before it changes anything. */
export class Game {
  readonly id: string;
  readonly rules: string;
  readonly start: Parsed<"game">;
  tableName: string;
  readonly naming = new Latest("");
  /** The game that this table played before. */
  readonly rematchOf: string;
  /** The last step, undo or redo: the next one must name it. */
  head: string;
  headPosition: number;
  readonly done: Step[];
  undone: Step[] = [];
  notes: Note[] = [];
  /** Even if that deal is over, or was undone. */
  wasDealt = false;
  wasPlayed = false; // Likewise.
  readonly announcements = new Announcements();
  clock = new Clock();
  timekeeper = new Timekeeper();
  shelved = false;
  shelving = new Latest(false);
  /** The entry that says which phase it is in. */
  readonly phasing: Latest<Parsed<"game" | "phase">>;
  mark = ""; // The entry since which the roles have stood still, if there are any.
  /** The table at each mark, undone or not. */
  readonly marked = new Map<string, Table>();
  /** The mark at which each guest last saw their role. */
  readonly lastLooks = new Map<string, string>();
  /** Since the mark. */
  seen = new Set<string>();
  /** Seen at a mark whose entry is held on a phone. */
  readonly early = new Map<string, Set<string>>();
  /** Each deal, with each guest who has seen it. */
  readonly informed = new Set<string>();
  /** Null while it is prepared. */
  opening: Parsed | null = null;
  isRunning = false;
  stoppedAt = 0;

  constructor(
    entry: Parsed<"game">,
    readonly guests: GuestIds,
    readonly names = new TableNames(),
    follows?: Game,
  ) {
    this.id = entry.id;
    this.rules = entry.game;
    this.start = entry;
    const state = begin(GAMES[this.rules], entry.raw);
    if (!entry.players.every((player) => guests.has(player))) {
      throw new Illegal("unknown_guest");
    }
    this.tableName = entry.table || (follows?.tableName ?? "");
    this.rematchOf = entry.rematch;
    this.phasing = new Latest<Parsed<"game" | "phase">>(entry);
    this.head = entry.id;
    this.headPosition = entry.position;
    this.done = [{ entry, table: new Table(this.rules, state) }];
    this.updateRunning(entry);
  }

  get last() {
    return this.done[this.done.length - 1];
  }

  get table() {
    return this.last.table;
  }

  /** It has begun if no entry says otherwise, or if something was played all the same. */
  get phase(): Phase {
    if (!this.opening) return "prepared";
    const said = this.phasing.value.phase ?? "begun";
    return said === "begun" || hasPlay(this.table) ? "begun" : "open";
  }

  /** Removed, or dealt ahead and not opened yet. */
  get isHidden(): boolean {
    return this.shelved || !this.opening;
  }

  /** The entry from which the room has known of it. */
  get appeared(): Parsed {
    return this.opening ?? this.start;
  }

  apply(entry: Parsed<OfGame>): void {
    switch (entry.kind) {
      case "event":
      case "deal":
      case "seat":
      case "amend":
      case "insert":
        return this.step(entry);
      case "undo":
        return this.undo(entry);
      case "redo":
        return this.redo(entry);
      case "reveal":
        return this.reveal(entry);
      case "seen":
        return this.see(entry);
      case "look":
        return this.look(entry);
      case "withdraw": // A phone discarded held events, after checking them against the deal.
        return this.note("taken_back", entry);
      case "ink":
        return this.note("ink", entry);
      case "clock":
        this.clock = this.timekeeper.set(entry);
        return;
      case "shelve":
        return this.shelve(entry);
      case "table":
        return this.rename(entry);
      case "phase": // Of changes that did not see each other, the furthest wins.
        this.phasing.change(entry, entry, PHASES.indexOf(entry.phase));
        return this.updateRunning(entry);
      case "announce":
        return this.announce(entry);
      case "answer":
        return this.announcements.answer(entry);
      case "announcing":
        return this.announcements.allow(entry);
      default:
        unhandled(entry);
    }
  }

  /** A correction replays every move made since its target. */
  replaysFor(entry: Parsed<CorrectionKind>) {
    const { target } = entry.json; // A clash is told before a bad target.
    return Math.max(0, this.table.history().findIndex((past) => past.move.id === target));
  }

  /** An event, a deal, a new holder or a correction. */
  step(entry: Parsed<MoveKind | CorrectionKind>) {
    this.checkFollows(entry);
    const before = this.table;
    const after = afterStep(before, entry, this.guests);
    this.done.push({ entry, table: after });
    this.undone = [];
    this.wasDealt ||= entry.kind === "deal";
    this.wasPlayed ||= followsPlay(after);
    this.moveHead(entry);
    this.noteCorrection("correction", entry);
    const culprit = after.deal?.contradictedBy;
    const known = before.deal?.contradictedBy;
    // A correction that is still wrong tells the organiser something new.
    const retried = isCorrection(entry) && entry.target === culprit;
    if (culprit && (culprit !== known || retried)) this.note("contradiction", entry);
  }

  /** If the last step is one. Otherwise it could test a guess, and leave no trace. */
  noteCorrection(kind: Note["kind"], entry: Parsed<StepKind>) {
    if (this.wasDealt && isCorrection(this.last.entry)) this.note(kind, entry);
  }

  /** Whether its events were compared with a deal, so that even silence told something. */
  isChecked({ deal }: Table) {
    return Boolean(deal && !deal.contradictedBy && !DEALERS[this.rules]?.EACH_ROUND);
  }

  undo(entry: Parsed<"undo">) {
    this.checkFollows(entry);
    if (this.done.length < 2 || entry.target !== this.last.entry.id) {
      throw new Illegal("cannot_undo");
    }
    const { entry: last, table } = this.last;
    if (last.kind === "event" && !playsNothing(last) && this.isChecked(table)) {
      this.note("taken_back", entry);
    }
    this.noteCorrection("correction_undone", entry);
    this.undone.push(...this.done.splice(-1));
    this.moveHead(entry);
  }

  redo(entry: Parsed<"redo">) {
    this.checkFollows(entry);
    if (!this.undone.length || entry.target !== this.undone.at(-1)?.entry.id) {
      throw new Illegal("cannot_redo");
    }
    this.done.push(...this.undone.splice(-1));
    this.moveHead(entry);
    this.noteCorrection("correction", entry);
  }

  /** Everyone must look again together, or the list would tell whose role changed. */
  moveHead(entry: Parsed<StepKind>) {
    this.head = entry.id;
    this.headPosition = entry.position;
    this.updateRunning(entry);
    if (this.announcements.open.length) {
      const made = entry.kind === "undo" ? null : moveOf(this.table, this.last.entry);
      this.announcements.follow(entry, this.table, made);
    }
    const dealer = DEALERS[this.rules];
    const mark = dealer && !dealer.EACH_ROUND ? entry.id : (this.table.deal?.id ?? "");
    if (mark === this.mark) return;
    this.mark = mark;
    if (mark) this.marked.set(mark, this.table);
    this.seen = this.early.get(mark) ?? new Set();
    this.early.delete(mark);
  }

  checkFollows(entry: Parsed<StepKind>) {
    if (entry.after !== this.head) throw new Illegal("clash");
  }

  announce(entry: Parsed<"announce">) {
    if (!this.guests.has(entry.guest)) throw new Illegal("unknown_guest");
    this.announcements.add(entry, this.table);
  }

  /** The organiser looked at one seat's secret on purpose, or at all. */
  reveal(entry: Parsed<"reveal">) {
    if (entry.seat !== null) checkSeat(this.table, entry.seat);
    this.note("reveal", entry);
  }

  /** A guest opened their role. */
  see(entry: Parsed<"seen" | "look">) {
    const [guest, mark, deal] = [entry.guest, entry.mark, this.dealOf(entry)];
    if (!this.guests.has(guest)) throw new Illegal("unknown_guest");
    if (mark === this.mark) this.seen.add(guest);
    else this.early.set(mark, new Set(this.early.get(mark)).add(guest));
    // Shown a role from steps that another phone holds, they must look again.
    if (mark !== this.mark && !this.marked.has(mark)) this.seen.delete(guest);
    this.informed.add(`${deal} ${guest}`);
    // A look that arrives late is older than one at today's mark.
    if (mark === this.mark || !this.seen.has(guest)) this.lastLooks.set(guest, mark);
  }

  /**
   * A role was shown on an organiser's phone, and only the table knows to whom. With a `stage`, it
   * is noted once "shown", and counts as seen only once "read".
   */
  look(entry: Parsed<"look">) {
    const [deal, { stage, own, guest }] = [this.dealOf(entry), entry];
    const again = !own && this.informed.has(`${deal} ${guest}`);
    if (stage !== "shown") this.see(entry);
    else if (this.guests.has(guest)) this.informed.add(`${deal} ${guest}`);
    else throw new Illegal("unknown_guest");
    if (deal && stage !== "read") this.note(again ? "second_look" : "look", entry);
  }

  dealOf({ deal }: Notable): string {
    return deal ?? this.table.deal?.id ?? "";
  }

  note(kind: Note["kind"], entry: Notable) {
    this.notes.push({ kind, entry, step: this.last, deal: this.dealOf(entry) });
  }

  shelve(entry: Parsed<"shelve">) {
    this.shelved = this.shelving.change(entry, entry.shelved);
    this.updateRunning(entry);
  }

  rename(entry: Parsed<"table">) {
    this.tableName = this.naming.change(entry, entry.table);
    if (this.isRunning) this.names.admit(this, entry);
  }

  /** Once it runs again, its name may have been taken meanwhile. */
  updateRunning(entry: Parsed) {
    const waits = this.phasing.value.phase === "prepared" && !this.wasPlayed;
    this.opening = waits ? null : this.opening ?? entry;
    const wasRunning = this.isRunning;
    this.isRunning = !(this.isHidden || this.table.state.over);
    if (this.isRunning && !wasRunning) this.names.admit(this, entry);
    else if (wasRunning && !this.isRunning) this.stoppedAt = entry.at;
  }

  /** A phone that was offline may tell of a game only once the one beside it has ended. */
  goesOnAt(moment: number) {
    return this.isRunning || (!this.shelved && this.stoppedAt > moment);
  }
}
