// What the table must do about its cards. The app counts them but never sees them, so after a
// mistake it cannot say which to move: it says how many should be where.

import type { Moved } from "../../core/evening/table.ts";
import { type Change, differs, type Handover, handovers } from "../../play/orders.ts";
import { type Challenge, type Colour, type Event, type Magie, openClaim, ROWS } from "./rules.ts";

interface Pile {
  row: Colour;
  value: number;
}

export type Order =
  | Handover
  | ({ type: "pick_up"; seat: string; count: number } & Pile)
  /** The pile that was taken. */
  | ({ type: "step_back" } & Pile)
  | { type: "hand"; seat: string; count: number }
  | ({ type: "pile"; count: number } & Pile)
  /** At 0, the row has no last pile. */
  | ({ type: "row" } & Pile);

/** Whoever was wrong. */
export function taker({ challenger, honest }: Challenge, before: Magie): string {
  return honest ? challenger : openClaim(before).player;
}

/** Cards are put down before the app is told. Only a challenge leaves something to do. */
export function afterEvent({ event, state, previous }: Moved<Magie, Event>): Order[] {
  if (event?.type !== "challenge") return [];
  const { row, value } = openClaim(previous.state);
  const [seat, count] = [taker(event, previous.state), previous.state.rows[row].pile(value)];
  const pickUp: Order = { type: "pick_up", seat, count, row, value };
  return state.over ? [pickUp] : [pickUp, { type: "step_back", row, value }];
}

export function holdings(change: Change<Magie, Event>): Order[] {
  const { state } = change.now;
  const orders: Order[] = handovers(change);
  for (const seat of state.players) {
    if (differs(change, (table) => [table.holder(seat), table.state.hand(seat)])) {
      orders.push({ type: "hand", seat, count: state.hand(seat) });
    }
  }
  for (const row of ROWS) {
    const { piles, place } = state.rows[row];
    for (const [index, count] of piles.entries()) {
      if (differs(change, (table) => table.state.rows[row].piles[index])) {
        orders.push({ type: "pile", row, value: index + 1, count });
      }
    }
    if (differs(change, (table) => table.state.rows[row].place)) {
      orders.push({ type: "row", row, value: place });
    }
  }
  return orders;
}
