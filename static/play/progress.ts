// How far along a game is, from public facts alone.

export interface Progress {
  /** A few words, such as "Round 3 of 15". */
  text: string;
  /** From 0 to 1, for a game whose end can be seen coming. */
  share?: number;
}
