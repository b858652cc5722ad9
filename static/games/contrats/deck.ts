// The printed deck, from the language pack. A record holds its words in English, so that each
// phone can show them in its own language.

import { newId, shuffle } from "../../core/util/random.ts";
import { pack } from "../../ui/language.ts";
import type { Contract } from "./rules.ts";

interface Deck {
  contracts: Omit<Contract, "id">[];
  words: [english: string, local: string][];
}

const deck = () => pack.decks.contrats as Deck;

/** A target or a piece of equipment, in the reader's language if it is ours. */
export function shown(text: string): string {
  return deck().words.find(([english]) => english === text)?.[1] ?? text;
}

/** The reverse of `shown`, for what was typed. */
export function recorded(text: string): string {
  return deck().words.find(([, local]) => local === text)?.[0] ?? text;
}

/** The number printed on a contract, or 0 if it is not one of ours. */
export function numberOf({ title }: Contract): number {
  return deck().contracts.findIndex((face) => face.title === title) + 1;
}

/** The contracts of the deck in their printed order, but for those in use. */
export function deckContracts(inUse: readonly Contract[] = []): Contract[] {
  return deck().contracts
    .map((face, index) => ({ ...face, id: `deck ${index}` }))
    .filter(({ title }) => !inUse.some((other) => other.title === title));
}

/** At random, then put in order, to be found in one pass. */
export function drawContracts(count: number, inUse: readonly Contract[] = []): Contract[] {
  const reserve = deckContracts(inUse);
  const lots = shuffle(reserve.length);
  return reserve.filter((_, index) => lots[index] < count).map(copyOf);
}

/** The same contract, for another game. */
export function copyOf(contract: Contract): Contract {
  return { ...contract, id: newId() };
}
