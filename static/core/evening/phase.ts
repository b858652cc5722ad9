// A game is prepared, then open for its roles and its lesson, then begun.

import { attempt, Fields, Refusal } from "../rules/fields.ts";
import { GAMES } from "../rules/registry.ts";
import { advance, type State } from "../rules/rules.ts";
import type { Table } from "./table.ts";

/** A game that still needs its couples or its cards cannot even be stopped. */
export function isUnderWay(rules: string, state: State): boolean {
  return !(attempt(() => advance(GAMES[rules], state, { type: "stop" })) instanceof Refusal);
}

/** Whether this event does more than change who is there, or end the game. */
export function isPlayEvent(event: unknown): boolean {
  return !["join", "leave", "stop"].includes(new Fields(event).text("type"));
}

/** Whether the move that led here was play, beyond setting the game up. */
export function followsPlay({ rules, move, previous }: Table): boolean {
  if (!previous || move?.kind !== "event") return false;
  return isPlayEvent(move.event) && isUnderWay(rules, previous.state);
}

export function hasPlay(table: Table): boolean {
  return table.history().some(followsPlay);
}
