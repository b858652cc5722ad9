// One game of an evening: its steps, which can be undone, and its notes, which cannot.

import { Illegal } from "../rules/fields.ts";
import { DEALERS, GAMES } from "../rules/registry.ts";
import { begin } from "../rules/rules.ts";
import { Clock, Timekeeper } from "./clock.ts";
import { checkedName, type Entry } from "./entry.ts";
import { Latest } from "./latest.ts";
import { amend, type Guests, makeMove, playsNothing, Table } from "./table.ts";
import { TableNames } from "./table_names.ts";

export interface Step {
  entry: Entry;
  table: Table;
}

/** Someone learnt something. It stays in the public history, whatever is undone. */
export interface Note {
  kind:
    | "contradiction"
    | "taken_back"
    | "reveal"
    | "look"
    | "second_look"
    | "ink"
    | "host"
    | "admit";
  entry: Entry;
  /** Where the game stood. */
  step: Step;
  /** The one it was about: an entry made offline can arrive after the next deal. */
  deal: string;
}

/** Each method checks its entry wholly before it changes anything. */
export class Game {
  readonly id: string;
  readonly rules: string;
  tableName: string;
  readonly naming = new Latest("");
  /** The game that this table played before. */
  readonly rematchOf: string;
  /** The last step, undo or redo: the next one must name it. */
  head: string;
  readonly done: Step[];
  undone: Step[] = [];
  notes: Note[] = [];
  clock = new Clock();
  timekeeper = new Timekeeper();
  shelved = false;
  shelving = new Latest(false);
  mark = ""; // The entry since which the roles have stood still, if there are any.
  marks = 0;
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
  isRunning = false;
  stoppedAt = 0;

  constructor(
    entry: Entry,
    readonly guests: Guests,
    readonly names = new TableNames(),
    follows?: Game,
  ) {
    this.id = entry.id;
    this.rules = entry.choice("game", Object.keys(GAMES));
    const state = begin(GAMES[this.rules], entry);
    if (!entry.texts("players").every((player) => guests.has(player))) {
      throw new Illegal("unknown_guest");
    }
    this.tableName = entry.label("table") || (follows?.tableName ?? "");
    this.rematchOf = entry.label("rematch");
    this.head = entry.id;
    this.done = [{ entry, table: new Table(this.rules, state) }];
    this.keepNameApart(entry);
  }

  get last() {
    return this.done[this.done.length - 1];
  }

  get table() {
    return this.last.table;
  }

  /** An event, a deal, a new holder or a correction. */
  step(entry: Entry) {
    this.checkFollows(entry);
    const before = this.table;
    const after = (entry.kind === "amend" ? amend : makeMove)(before, entry, this.guests);
    this.done.push({ entry, table: after });
    this.undone = [];
    this.moveHead(entry);
    const culprit = after.deal?.contradictedBy;
    const known = before.deal?.contradictedBy;
    // A correction that is still wrong tells the organiser something new.
    const retried = entry.kind === "amend" && entry.text("target") === culprit;
    if (culprit && (culprit !== known || retried)) this.note("contradiction", entry);
    else if (entry.kind === "amend" && this.isChecked(before)) this.note("taken_back", entry);
  }

  /** Whether its events were compared with a deal, so that even silence told something. */
  isChecked({ deal }: Table) {
    return Boolean(deal && !deal.contradictedBy && !DEALERS[this.rules]?.EACH_ROUND);
  }

  undo(entry: Entry) {
    this.checkFollows(entry);
    if (this.done.length < 2 || entry.text("target") !== this.last.entry.id) {
      throw new Illegal("cannot_undo");
    }
    const { entry: last, table } = this.last;
    if (last.kind === "event" && !playsNothing(last) && this.isChecked(table)) {
      this.note("taken_back", entry);
    }
    this.undone.push(...this.done.splice(-1));
    this.moveHead(entry);
  }

  redo(entry: Entry) {
    this.checkFollows(entry);
    if (!this.undone.length || entry.text("target") !== this.undone.at(-1)?.entry.id) {
      throw new Illegal("cannot_redo");
    }
    this.done.push(...this.undone.splice(-1));
    this.moveHead(entry);
  }

  /** Everyone must look again together, or the list would tell whose role changed. */
  moveHead(entry: Entry) {
    this.head = entry.id;
    this.keepNameApart(entry);
    const dealer = DEALERS[this.rules];
    const mark = dealer && !dealer.EACH_ROUND ? entry.id : (this.table.deal?.id ?? "");
    if (mark === this.mark) return;
    [this.mark, this.marks] = [mark, this.marks + (mark ? 1 : 0)];
    if (mark) this.marked.set(mark, this.table);
    this.seen = this.early.get(mark) ?? new Set();
    this.early.delete(mark);
  }

  checkFollows(entry: Entry) {
    if (entry.text("after") !== this.head) throw new Illegal("clash");
  }

  /** The organiser looked at one seat's secret on purpose, or at all. */
  reveal(entry: Entry) {
    if (entry.has("seat")) entry.player("seat", this.table.state.players);
    this.note("reveal", entry);
  }

  /** A guest opened their role. */
  see(entry: Entry) {
    const [guest, mark, deal] = [entry.text("guest"), entry.text("mark"), this.dealOf(entry)];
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
  look(entry: Entry) {
    const [deal, { stage }] = [this.dealOf(entry), entry.json];
    const [own, guest] = [entry.flag("own", false), entry.text("guest")];
    const again = !own && this.informed.has(`${deal} ${guest}`);
    if (stage !== "shown") this.see(entry);
    else if (this.guests.has(guest)) this.informed.add(`${deal} ${guest}`);
    else throw new Illegal("unknown_guest");
    if (deal && stage !== "read") this.note(again ? "second_look" : "look", entry);
  }

  ink(entry: Entry) {
    this.note("ink", entry);
  }

  /** A phone discarded held events, after checking them against the deal. */
  withdraw(entry: Entry) {
    this.note("taken_back", entry);
  }

  dealOf({ json }: Entry): string {
    return typeof json.deal === "string" ? json.deal : (this.table.deal?.id ?? "");
  }

  note(kind: Note["kind"], entry: Entry) {
    this.notes.push({ kind, entry, step: this.last, deal: this.dealOf(entry) });
  }

  setClock(entry: Entry) {
    this.clock = this.timekeeper.set(entry);
  }

  shelve(entry: Entry) {
    this.shelved = this.shelving.change(entry, entry.flag("shelved"));
    this.keepNameApart(entry);
  }

  rename(entry: Entry) {
    const typed = entry.text("table");
    this.tableName = this.naming.change(entry, typed && checkedName(typed));
    if (this.isRunning) this.names.admit(this, entry);
  }

  /** Its name may have been taken while it was over, or put away. */
  keepNameApart(entry: Entry) {
    const wasRunning = this.isRunning;
    this.isRunning = !(this.shelved || this.table.state.over);
    if (this.isRunning && !wasRunning) this.names.admit(this, entry);
    else if (wasRunning && !this.isRunning) this.stoppedAt = entry.at;
  }

  /** A phone that was offline may tell of a game only once the one beside it has ended. */
  goesOnAt(moment: number) {
    return this.isRunning || (!this.shelved && this.stoppedAt > moment);
  }
}
