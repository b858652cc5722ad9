// What the players' screen is opened with, and what it is given for a rematch.

import { newId } from "../base/chance.ts";
import type { Evening } from "../evening/evening.ts";
import type { Game } from "../evening/game.ts";
import { Fields, type Json } from "../games/fields.ts";
import { company } from "../play/presence.ts";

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
export function rematchOf(evening: Evening, { id, table, done }: Game): Partial<Seating> {
  const options = new Fields(done[0].entry.json.options ?? {}).json;
  return { id: newId(), players: company(evening, table), options, rematch: id };
}
