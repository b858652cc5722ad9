// What a game offers the keepsakes: awards, marriages for certificates, and affairs to reveal.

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

export interface Affair {
  lovers: readonly string[];
  /** Of each lover. */
  spouses: readonly string[];
}

/** "hidden" is to the end. */
export type Fate = "wed" | "exposed" | "parted" | "hidden" | "";

/** A game's `awards.ts`. */
export interface Awards<S extends State = State, E extends GameEvent = GameEvent> {
  readonly AWARDS: readonly Award[];
  feats(event: E, after: S): Feat[];
  marriage?(event: E): Marriage | null;
  affairs?(secrets: unknown, game: S): Affair[];
  fate?(event: E, affair: Affair): Fate;
}

export const DETECTIVE = { name: "detective", place: 2 };
