// What a game offers the keepsakes: awards for the souvenir, and marriages for certificates.

import type { GameEvent, State } from "./rules.ts";

/** It goes to whoever has most feats. Its wording is `pack.awards[name]`. */
export interface Award {
  name: string;
  /** On the souvenir, lowest first. */
  place: number;
}

/** With the seat that earned it. */
export type Feat = [Award, string];

export interface Marriage {
  spouses: readonly string[];
  witnesses: readonly string[];
}

/** A game's `awards.ts`. */
export interface Awards<S extends State = State, E extends GameEvent = GameEvent> {
  readonly AWARDS: readonly Award[];
  feats(event: E, after: S): Feat[];
  marriage?(event: E): Marriage | null;
}

export const DETECTIVE = { name: "detective", place: 2 };
