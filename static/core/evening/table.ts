// A game at one moment: its public state, who holds each seat, and its secret deal.

import { Illegal } from "../rules/fields.ts";
import { DEALERS, GAMES } from "../rules/registry.ts";
import {
  type GameEvent,
  readEvent,
  replace,
  type Result,
  type Role,
  type State,
} from "../rules/rules.ts";
import { type MoveKind, type Parsed, unhandled } from "./kinds.ts";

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
