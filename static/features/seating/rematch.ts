// What the players' screen is opened with, and what it is given for a rematch.

import type { Evening } from "../../core/evening/evening.ts";
import type { Game } from "../../core/evening/game.ts";
import type { Json } from "../../core/rules/fields.ts";
import { newId } from "../../core/util/random.ts";
import { company } from "../../play/presence.ts";

export interface Seating {
  id: string;
  players: string[];
  options: Json;
  /** Who was here when the host went to add guests. Those who have come since are ticked. */
  known: string[] | null;
  /** The table's name, once the host has typed one. */
  table: string;
  /** The game that this one follows. */
  rematch: string;
}

/** The same table and options, and the players who are still here, ready to be changed. */
export function rematchOf(evening: Evening, { id, table, start }: Game): Partial<Seating> {
  const options = start.options ?? {};
  return { id: newId(), players: company(evening, table), options, rematch: id };
}
