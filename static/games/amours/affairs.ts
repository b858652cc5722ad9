// Who loved whom and when, under the names of those who held the seats at the time.

import type { Moved, Table } from "../../core/evening/table.ts";
import type { Lovers } from "./deal.ts";
import type { Amours, Event } from "./rules.ts";

type At = Table<Amours, Event>;
export type Move = Moved<Amours, Event>;

/** The moves of the tale, in order. A deal that was replaced before any play is none. */
export function chapters(table: At): Move[] {
  const moves = table.history().reverse();
  const first = firstDeal(moves);
  return moves.filter((at) =>
    at.move.kind === "deal" ? at === first || at.state.turns : at.event?.type !== "stop"
  );
}

/** The one that play began with. */
export function firstDeal(moves: Move[]): Move | undefined {
  return moves.findLast(({ move, state }) => move.kind === "deal" && !state.turns);
}

/** A table does not know the type of its secrets. */
export function loversAt(table?: At): Lovers {
  return table?.deal ? table.deal.secrets as Lovers : new Map();
}

/** The pairs of guests whose affair began with this move, be it by taking over a seat. */
export function affairs(table: Move): string[][] {
  const { previous, state, deal } = table;
  if (state.over || deal?.contradictedBy) return [];
  const before = deal?.id === previous.deal?.id ? loversAt(previous) : new Map();
  const isNew = (a: string, b: string) =>
    before.get(a) !== b || [a, b].some((seat) => table.holder(seat) !== previous.holder(seat));
  return [...loversAt(table)]
    .filter(([a, b]) => a < b && state.isIn(a) && state.isIn(b) && isNew(a, b))
    .map((pair) => pair.map((seat) => table.holder(seat)));
}
