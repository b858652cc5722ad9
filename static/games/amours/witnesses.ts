// Who is still there to witness a wedding.

import type { Evening } from "../../core/evening/evening.ts";
import type { Table } from "../../core/evening/table.ts";
import type { Amours, Event } from "./rules.ts";

type At = Table<Amours, Event>;

/** The guests who left this game or gave up their seat, and have not sat down again. */
function leavers(table: At): Set<string> {
  const gone = new Set<string>();
  for (const { move, event, previous } of table.history().reverse()) {
    if (move.kind === "seat") {
      gone.add(previous.holder(move.seat)).delete(move.guest);
    } else if (event?.type === "leave") {
      gone.add(previous.holder(event.player));
      if (event.with_spouse) gone.add(previous.holder(previous.state.spouseOf(event.player)));
    }
  }
  return gone;
}

/** The seats whose holders went home. Without `evening`, only as far as the game knows. */
export function goneHome(table: At, evening?: Evening): string[] {
  const gone = leavers(table);
  return table.state.players.filter((seat) => {
    const guest = table.holder(seat);
    return gone.has(guest) || (evening?.guests.get(guest)?.status ?? "present") !== "present";
  });
}

/** For a wedding straight after `table`: the next one, or one that was missed or is corrected. */
export function witnesses(now: At, table: At, evening: Evening): string[] {
  const next = now.history().find(({ previous }) => previous === table);
  // The guest list says who is here now, not who was.
  const gone = goneHome(table, next ? undefined : evening);
  const recorded: readonly string[] = next?.event?.type === "wedding" ? next.event.witnesses : [];
  // Someone who holds two seats witnesses from the one that they play.
  const plays = (seat: string) => table.seatOf(table.holder(seat)) === seat;
  return table.state.players.filter((seat) =>
    recorded.includes(seat) || (plays(seat) && !gone.includes(seat))
  );
}
