// "On the table": the difference between what the real table holds and what it should hold.
// This works out what it holds. Each game turns the difference into orders, and words them.

import type { Line } from "../evening/entry.ts";
import type { Game } from "../evening/game.ts";
import { identity } from "../evening/steps.ts";
import type { Moved, Table } from "../evening/table.ts";
import type { GameEvent, State } from "../games/rules.ts";
import { type Answers, answersIn, wordOf } from "./answers.ts";
import { mends, type Tap, trailOf } from "./trail.ts";

export interface Change<S extends State = State, E extends GameEvent = GameEvent> {
  /** The game as the real table shows it. */
  held: Table<S, E>;
  due: Table<S, E>;
  /** Nobody knows what the table holds, so `held` is only the game before the last tap. */
  unknown: boolean;
  /** Whether an Undo, a Redo or a correction lies between them. */
  mended: boolean;
  /** The last sheet of ink slips of the deal in play: the game then, and whether that was since. */
  ink: { table: Table<S, E>; fresh: boolean } | null;
}

/** What a game with tokens or cards declares. An order is data, and holds no secret. */
export interface Orders<S extends State = State, E extends GameEvent = GameEvent, Order = unknown> {
  between(change: Change<S, E>): Order[];
  word(order: Order, change: Change<S, E>, guestName: (guest: string) => string): string;
}

export interface Due<Order> {
  orders: Order[];
  change: Change;
  /** Set if the orders before these were never ticked: their tap, and what is assumed of them. */
  doubt: { tap: string; carriedOut: boolean } | null;
  /** The phone that made the last tap, if it said. */
  phone: string | null;
}

/** What to show under "On the table", if anything. `own` are the answers given on this phone. */
export function ordersDue<Order>(
  game: Game,
  applied: readonly Line[],
  own: Answers,
  between: (change: Change) => Order[],
): Due<Order> | null {
  const taps = trailOf(game, applied);
  const answers = answersIn(taps, own);
  const last = taps.length - 1;
  // This phone ticked orders that were then held as a clash: the log does not say what moved.
  const ticked = [...own.keys()].at(-1);
  const unknown = Boolean(ticked) && !taps.some(({ id }) => id === ticked);
  if (!last || (answers.get(game.head) && !unknown)) return null;

  const asks = (from: number, to: number) => between(changeOf(game, taps, from, to)).length > 0;
  const sure = taps.findLastIndex(({ id }, index) => index < last && answers.get(id));
  let ticks = sure >= 0; // Whether the last list that is behind us was ticked.
  let from = Math.max(sure, 0); // The tap that the real table stands at.
  let before = from; // The same, for the orders before these.
  for (let index = from + 1; index < last; index += 1) {
    before = from;
    const carriedOut = answers.get(taps[index].id) ?? presumed(taps[index], taps[index + 1], ticks);
    if ((ticks || !carriedOut) && asks(from, index)) {
      if (!carriedOut) continue;
      ticks = false;
    }
    from = index;
  }

  const change = { ...changeOf(game, taps, unknown ? last - 1 : from, last), unknown };
  const tap = taps[last - 1].id;
  const doubtful = !unknown && !answers.get(tap) && asks(before, last - 1);
  const doubt = doubtful ? { tap, carriedOut: from === last - 1 } : null;
  const orders = between(change);
  // An empty list is worth showing only if it rests on a guess about a mistake.
  if (!orders.length && !(doubt && change.mended)) return null;
  return { orders, change, doubt, phone: wordOf(taps[last].entries[0]).phone };
}

/**
 * Whether orders that nobody ticked were carried out before the next tap. Nobody has to tap Done,
 * so they were, unless there was no time, or this host `ticks` and is mending a mistake.
 */
function presumed(tap: Tap, next: Tap, ticks: boolean): boolean {
  const [kind, nextKind] = [tap.entries[0].kind, next.entries[0].kind];
  if (nextKind === "deal") return false;
  if (kind === nextKind && (kind === "undo" || kind === "redo")) return false;
  return !(ticks && (mends(tap) || mends(next)));
}

function changeOf(game: Game, taps: Tap[], from: number, to: number): Change {
  const due = taps[to].table();
  const sheets = game.notes.filter(({ kind }) => kind === "ink");
  const made = sheets.slice(0, taps[to + 1]?.sheets);
  const index = made.findLastIndex(({ deal }) => deal === due.deal?.id);
  return {
    held: taps[from].table(),
    due,
    unknown: false,
    mended: taps.slice(from + 1, to + 1).some(mends),
    ink: index < 0 ? null : { table: made[index].step.table, fresh: index >= taps[from].sheets },
  };
}

/** The events that `table` has and `other` never had, earliest first. A corrected one is in both. */
export function eventsOnlyIn<S extends State, E extends GameEvent>(
  table: Table<S, E>,
  other: Table<S, E>,
): (Moved<S, E> & { event: E })[] {
  const idOf = ({ move }: Moved<S, E>) => identity(move.json as Line);
  const ids = new Set(other.history().map(idOf));
  const only = table.history().filter((moved) => moved.event && !ids.has(idOf(moved)));
  return only.reverse() as (Moved<S, E> & { event: E })[];
}

/** All that goes with a seat passes between two guests. Later orders name its new holder. */
export interface Handover {
  type: "handover";
  seat: string;
  gone: string;
  guest: string;
}

export function handovers({ held, due }: Pick<Change, "held" | "due">): Handover[] {
  return due.state.players
    .map((seat): Handover => (
      { type: "handover", seat, gone: held.holder(seat), guest: due.holder(seat) }
    ))
    .filter(({ gone, guest }) => gone !== guest);
}
