// Who could have bought a sweet in the round that is being entered, and who is ticked.

import type { Table } from "../../core/evening/table.ts";
import type { Candyman, Event, Round } from "./rules.ts";

export interface Ticks extends Pick<Round, "buyers" | "accused"> {
  /** The Candyman and the officer, as they stood when these names were ticked. */
  roles: string[];
}

/** In seat order. If everyone bought, everyone still did once the roles are corrected. */
export function among(customers: string[], roles: string[], ticks: Partial<Ticks>): Ticks {
  const { buyers = [], accused = [] } = ticks;
  const named = [...buyers, ...ticks.roles ?? []];
  const everyone = [...customers, ...roles].every((seat) => named.includes(seat));
  return {
    buyers: customers.filter((seat) => everyone || buyers.includes(seat)),
    accused: customers.filter((seat) => accused.includes(seat)),
    roles,
  };
}

/**
 * Those who joined since the last round, and since the deal if there is one. With real cards,
 * only the table knows whether the round had begun.
 */
export function latecomers(table: Table<Candyman, Event>): string[] {
  const moves = table.history();
  const start = moves.findIndex(({ move, event }) =>
    event?.type === "round" || move.kind === "deal"
  );
  return moves.slice(0, start < 0 ? undefined : start)
    .flatMap(({ event }) => (event?.type === "join" ? event.player : []));
}
