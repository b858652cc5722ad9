// What the table must do about its cards. The app counts them but never sees them, so after a
// mistake it cannot say which to move: it says how many should be where.

import { type Change, eventsOnlyIn, type Handover, handovers } from "../../play/orders.ts";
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

export function between(change: Change<Magie, Event>): Order[] {
  const { held, due, unknown, mended } = change;
  const played = eventsOnlyIn(due, held);
  if (unknown || mended || played.length > 1) {
    return [...handovers(change), ...picture(unknown ? null : held.state, due.state)];
  }
  // Cards are put down before the app is told. Only a challenge leaves something to do.
  const taken = played.flatMap(({ event, previous, state }) =>
    event.type === "challenge" ? afterChallenge(event, previous.state, state) : []
  );
  return [...handovers(change), ...taken];
}

/** Whoever was wrong. */
export function taker({ challenger, honest }: Challenge, before: Magie): string {
  return honest ? challenger : openClaim(before).player;
}

function afterChallenge(event: Challenge, before: Magie, after: Magie): Order[] {
  const { row, value } = openClaim(before);
  const [seat, count] = [taker(event, before), before.rows[row].pile(value)];
  const pickUp: Order = { type: "pick_up", seat, count, row, value };
  return after.over ? [pickUp] : [pickUp, { type: "step_back", row, value }];
}

/** What differs from `held`. With none, everything but the empty piles. */
function* picture(held: Magie | null, due: Magie): Generator<Order> {
  for (const seat of due.players) {
    if (held?.hand(seat) !== due.hand(seat)) yield { type: "hand", seat, count: due.hand(seat) };
  }
  for (const row of ROWS) {
    const [{ piles, place }, old] = [due.rows[row], held?.rows[row]];
    for (const [index, count] of piles.entries()) {
      if (count !== (old?.piles[index] ?? 0)) yield { type: "pile", row, value: index + 1, count };
    }
    if (old?.place !== place) yield { type: "row", row, value: place };
  }
}
