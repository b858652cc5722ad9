// Who is still there to play.

import type { Evening } from "../evening/evening.ts";
import type { Table } from "../evening/table.ts";
import { rosterOf } from "../games/roster.ts";

/** The guests who hold a seat, in seat order, without those who have gone home. */
export function company(evening: Evening, table: Table): string[] {
  const seats = rosterOf(table.state)?.present ?? table.state.players;
  const guests = new Set(seats.map((seat) => table.holder(seat)));
  return [...guests].filter((guest) => evening.guests.get(guest)?.status === "present");
}
