// What the souvenir remembers: who won each round.

import { DETECTIVE, type Feat } from "../../core/rules/awards.ts";
import type { Event } from "./rules.ts";

const CRIME = { name: "assassin", place: 5 };
export const AWARDS = [DETECTIVE, CRIME];

export function feats(played: Event): Feat[] {
  if (played.type !== "round") return [];
  return [played.winner === "police" ? [DETECTIVE, played.police] : [CRIME, played.assassin]];
}
