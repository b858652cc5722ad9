// What the souvenir remembers: sweets sold, and arrests.

import { DETECTIVE, type Feat } from "../../core/rules/awards.ts";
import type { Event } from "./rules.ts";

const SELLER = { name: "seller", place: 4 };
export const AWARDS = [DETECTIVE, SELLER];

export function feats(played: Event): Feat[] {
  if (played.type !== "round") return [];
  const sales = played.buyers.map((): Feat => [SELLER, played.candyman]);
  return played.caught ? [...sales, [DETECTIVE, played.police]] : sales;
}
