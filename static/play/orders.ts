// "On the table". After an event, its orders. After anything else, what those concerned should
// hold, which is right whatever the real table has done so far.

import { replayed, takeStep } from "../core/conflicts/changes.ts";
import type { EntryJson, StepKind } from "../core/evening/kinds.ts";
import type { Game } from "../core/evening/game.ts";
import { isStep } from "../core/evening/steps.ts";
import type { Moved, Table } from "../core/evening/table.ts";
import { attempt, Refusal } from "../core/rules/fields.ts";
import type { GameEvent, State } from "../core/rules/rules.ts";
import type { Settled } from "../core/store/disk.ts";
import { t } from "../ui/language.ts";

export interface Change<S extends State = State, E extends GameEvent = GameEvent> {
  now: Table<S, E>;
  /** Wherever the real table may have stopped following. None straight after an event. */
  earlier: Table<S, E>[];
  /** The game when the ink slips of the deal in play were last printed. */
  ink: Table<S, E> | null;
}

/** What a game with tokens or cards declares. An order is data, and holds no secret. */
export interface Orders<S extends State = State, E extends GameEvent = GameEvent, Order = unknown> {
  /** What changes hands for the event that led to `now`. */
  afterEvent(now: Moved<S, E>, ink: Table<S, E> | null): Order[];
  /** What should be where, for all that differs from an earlier moment. */
  holdings(change: Change<S, E>): Order[];
  /** Whether an order moves or counts rings, which a table may not have. */
  isAboutRings?(order: Order): boolean;
  word(order: Order, change: Change<S, E>, guestName: (guest: string) => string): string;
}

export function ordersFor<Order>(rules: Orders<State, GameEvent, Order>, change: Change): Order[] {
  const { now, earlier, ink } = change;
  if (earlier.length) return rules.holdings(change);
  return now.event ? rules.afterEvent(now as Moved, ink) : [];
}

/** With `hasRings` null, nobody has said yet: the first order about them waits for the answer. */
export function ordersToGive<Order>(
  rules: Orders<State, GameEvent, Order>,
  change: Change,
  hasRings: boolean | null,
): { given: Order[]; asksRings: boolean } {
  const all = ordersFor(rules, change);
  const given = all.filter((order) => hasRings || !rules.isAboutRings?.(order));
  return { given, asksRings: hasRings === null && given.length < all.length };
}

/** `steps` are the game's own, in order. `settled` is the last clash settled on this phone. */
export function changeOf(game: Game, steps: EntryJson<StepKind>[], settled?: Settled): Change {
  const now = game.table;
  const sheet = game.notes.findLast(({ kind, deal }) => kind === "ink" && deal === now.deal?.id);
  const last = steps.findLastIndex((step, index) => isPlayed(step, steps[index - 1]));
  const since = steps.slice(last + 1);
  // The last event's own orders count too, if they were replaced or never had the screen.
  const cutShort = last >= 0 &&
    (since[0]?.together === true || since.some(({ target }) => target === steps[last].id));
  const from = cutShort ? last : last + 1;
  const earlier = since.length ? replay(steps.slice(0, from), steps.slice(from, -1)) : [];
  // The table may have followed steps that this phone has since left out.
  const held = settled?.held;
  if (
    held?.every(isStep) && steps.slice(Math.max(0, last)).some(({ id }) => id === settled?.head)
  ) {
    const shared = steps.findIndex(({ id }) => id === held[0].after) + 1;
    const own = attempt(() => replay(steps.slice(0, shared), held));
    if (!(own instanceof Refusal)) earlier.push(...own);
  }
  return { now, earlier, ink: sheet?.step.table ?? null };

  /** The game after `known`, then after each of `more`. The fold keeps only the latest. */
  function replay(known: EntryJson<StepKind>[], more: EntryJson<StepKind>[]): Table[] {
    const copy = replayed(game, known);
    const take = (step: EntryJson<StepKind>) => (takeStep(copy, step), copy.table);
    return [copy.table, ...more.map(take)];
  }
}

/** An event or a deal that began a tap. A settlement's undos share the time of what follows. */
function isPlayed({ kind, together, at }: EntryJson, before?: EntryJson): boolean {
  const settles = before?.kind === "undo" && before.at === at;
  return (kind === "event" || kind === "deal") && together !== true && !settles;
}

/** Whether what `read` finds was otherwise at some earlier moment. */
export function differs<S extends State, E extends GameEvent>(
  { now, earlier }: Change<S, E>,
  read: (table: Table<S, E>) => unknown,
): boolean {
  const wanted = JSON.stringify(read(now));
  return earlier.some((table) => JSON.stringify(read(table)) !== wanted);
}

/** All that goes with a seat belongs to `guest`, though `gone` may have it. */
export interface Handover {
  type: "handover";
  seat: string;
  gone: string;
  guest: string;
}

export function handovers({ now, earlier }: Change): Handover[] {
  return now.state.players.flatMap((seat) => {
    const guest = now.holder(seat);
    const others = new Set(earlier.map((table) => table.holder(seat)));
    others.delete(guest);
    return [...others].map((gone): Handover => ({ type: "handover", seat, gone, guest }));
  });
}

export function wordHandover({ gone, guest }: Handover, guestName: (guest: string) => string) {
  return t("{name} should hold all that {gone} had for this seat.", {
    name: guestName(guest),
    gone: guestName(gone),
  });
}
