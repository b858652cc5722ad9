// A game at one moment: its public state, who holds each seat, and its secret deal.

import { attempt, Fields, Illegal, Refusal } from "../rules/fields.ts";
import { DEALERS, GAMES } from "../rules/registry.ts";
import {
  type GameEvent,
  readEvent,
  replace,
  type Result,
  type Role,
  type State,
} from "../rules/rules.ts";
import {
  type CorrectionKind,
  isCorrection,
  type MoveKind,
  type Parsed,
  parsed,
  unhandled,
} from "./kinds.ts";

type Move = Parsed<MoveKind>;

export interface Deal {
  id: string;
  secrets: unknown;
  /** From that move on, the secrets stand still. */
  contradictedBy: string | null;
}

export interface GuestIds {
  has(guest: string): boolean;
}

/** A table that a move led to. */
export interface Moved<S extends State = State, E extends GameEvent = GameEvent>
  extends Table<S, E> {
  readonly move: Move;
  readonly previous: Table<S, E>;
}

/** A table that an event of this type led to. */
export type After<S extends State, E extends GameEvent, Type> = Moved<S, E> & {
  move: Parsed<"event">;
  event: Extract<E, { type: Type }>;
};

/** Immutable, and linked to the table before its `move`: an event, a deal or a new holder. */
export class Table<S extends State = State, E extends GameEvent = GameEvent> {
  readonly holders: ReadonlyMap<string, string> = new Map();
  readonly deal: Deal | null = null;
  readonly move: Move | null = null;
  /** What the move said, if it was an event. */
  readonly event: E | null = null;
  readonly previous: Table<S, E> | null = null;

  constructor(readonly rules: string, readonly state: S) {}

  result(): Result {
    return GAMES[this.rules].result(this.state);
  }

  /** A seat is named after the guest who first sat in it. */
  holder(seat: string): string {
    return this.holders.get(seat) ?? seat;
  }

  /** Someone who was out and took over a seat has two: the one they took last counts. */
  seatOf(guest: string): string | null {
    const seats = [...[...this.holders.keys()].reverse(), guest];
    const held = (seat: string) => this.state.players.includes(seat) && this.holder(seat) === guest;
    return seats.find(held) ?? null;
  }

  role(seat: string): Role | null {
    return DEALERS[this.rules]?.role(this.deal?.secrets ?? null, this.state, seat) ?? null;
  }

  /** The table after each move, latest first. */
  history(): Moved<S, E>[] {
    const tables = [];
    for (let table = this as Table<S, E>; table.previous; table = table.previous) {
      tables.push(table);
    }
    return tables as Moved<S, E>[];
  }

  /** The table after each event of one type, latest first. */
  after<Type extends E["type"]>(type: Type): After<S, E, Type>[] {
    return this.history().filter(({ event }) => event?.type === type) as After<S, E, Type>[];
  }
}

/** The table that a move or a correction leads to. */
export function afterStep(
  table: Table,
  step: Move | Parsed<CorrectionKind>,
  guests: GuestIds,
): Table {
  return isCorrection(step) ? correct(table, step, guests) : makeMove(table, step, guests);
}

export function makeMove(table: Table, move: Move, guests: GuestIds): Moved {
  const after = moved(table, move, guests);
  const event = move.kind === "event" ? after.event : null;
  return replace(after, { move, event, previous: table }) as Moved;
}

function moved(table: Table, move: Move, guests: GuestIds): Table {
  switch (move.kind) {
    case "event":
      return event(table, move, guests);
    case "deal":
      return deal(table, move);
    case "seat":
      return seat(table, move, guests);
    default:
      return unhandled(move);
  }
}

function event(table: Table, move: Parsed<"event">, guests: GuestIds): Table {
  const happened = readEvent(GAMES[table.rules], table.state, move.event);
  const state = GAMES[table.rules].apply(table.state, happened);
  for (const newcomer of state.players.slice(table.state.players.length)) {
    checkFree(table, newcomer, guests);
  }
  return replace(table, { state, event: happened, deal: dealAfter(table, move, happened) });
}

/** A secret never refuses an event: the deal only notes that it was contradicted. */
function dealAfter(table: Table, move: Move, happened: GameEvent): Deal | null {
  const dealer = DEALERS[table.rules];
  if (!table.deal || !dealer?.outlasts(happened)) return null;
  if (table.deal.contradictedBy) return table.deal;
  const secrets = dealer.follow(table.deal.secrets, table.state, happened);
  return secrets ? { ...table.deal, secrets } : { ...table.deal, contradictedBy: move.id };
}

function deal(table: Table, move: Parsed<"deal">): Table {
  if (table.state.over) throw new Illegal("game_over");
  const dealer = DEALERS[table.rules];
  const size = dealer?.size(table.state);
  if (!dealer || !size) throw new Illegal("nothing_to_deal");
  const { order } = move;
  if (order.length !== size || !order.every((_, index) => order.includes(index))) {
    throw new Illegal("not_a_shuffle");
  }
  const secrets = dealer.deal(table.state, order as number[], move.raw);
  return replace(table, { deal: { id: move.id, secrets, contradictedBy: null } });
}

/** A guest takes over a seat, with its points and its secret. The record does not change. */
function seat(table: Table, move: Parsed<"seat">, guests: GuestIds): Table {
  if (table.state.over) throw new Illegal("game_over");
  const [taken, guest] = [checkSeat(table, move.seat), move.guest];
  checkFree(table, guest, guests);
  const others = [...table.holders].filter(([name]) => name !== taken);
  return replace(table, { holders: new Map(others).set(taken, guest) });
}

export function checkSeat(table: Table, seat: string): string {
  if (!table.state.players.includes(seat)) throw new Illegal("unknown_player", { player: seat });
  return seat;
}

function checkFree(table: Table, guest: string, guests: GuestIds): void {
  if (!guests.has(guest)) throw new Illegal("unknown_guest");
  const held = table.seatOf(guest);
  if (held !== null && !table.result().out.includes(held)) throw new Illegal("already_seated");
}

/** Replaces an earlier event or adds one before a move, and replays every move made since. */
export function correct(table: Table, entry: Parsed<CorrectionKind>, guests: GuestIds): Table {
  const [{ target }, adds] = [entry, entry.kind === "insert"];
  const later: Move[] = [];
  for (const { move, event, previous } of table.history()) {
    if (move.id === target && (adds || event)) {
      // An added event happened no later than its target, whose time and position it takes.
      const written = adds ? { ...entry.json, at: move.at } : move.json;
      const corrected = withEvent(written, entry.event, move.position);
      const rest = [...(adds ? [move] : []), ...later.reverse()];
      return replay(makeMove(previous, corrected, guests), amended(rest, entry), guests);
    }
    later.push(move);
  }
  throw new Illegal("unknown_event");
}

function withEvent(written: { id: string; at: number }, event: unknown, position: number): Move {
  return parsed({ ...written, kind: "event", event }, position);
}

/** Later events may have to change with an added one, and hold only all together. */
function amended(moves: Move[], entry: Parsed<CorrectionKind>): Move[] {
  const amends = entry.kind === "insert" && entry.amends;
  if (!amends) return moves;
  const events = new Set(moves.flatMap(({ kind, id }) => kind === "event" ? id : []));
  if (Object.keys(amends).some((id) => !events.has(id))) throw new Illegal("unknown_event");
  return moves.map((move) =>
    Object.hasOwn(amends, move.id) ? withEvent(move.json, amends[move.id], move.position) : move
  );
}

/** The table after the move that a step made, added or corrected. */
export function moveOf(table: Table, step: Parsed<"game" | MoveKind | CorrectionKind>) {
  const made = step.kind === "amend" ? step.target : step.id;
  let past = table;
  while (past.previous && past.move?.id !== made) past = past.previous;
  return past.previous ? past as Moved : null;
}

function replay(table: Table, moves: Move[], guests: GuestIds): Table {
  return moves.reduce((at, move) => {
    const next = attempt(() =>
      at.state.over && playsNothing(move) ? at : makeMove(at, move, guests)
    );
    if (!(next instanceof Refusal)) return next;
    throw new Illegal("breaks_later_moves", { move: move.id, why: next.code });
  }, table);
}

/** So it can be dropped when a correction ends the game sooner. */
export function playsNothing(move: Move): boolean {
  return move.kind !== "event" || new Fields(move.event).text("type") === "stop";
}
