// Contracts that need no typing: those of earlier games, read back from this phone's logs.

import type { At, Place } from "../../play/screen.ts";
import { t } from "../../ui/language.ts";
import { Section } from "../../ui/text.tsx";
import { type Choose, Spread } from "./cards.tsx";
import { copyOf, deckContracts } from "./deck.ts";
import { type Contract, Contrats, type Event } from "./rules.ts";
import { equipmentIn, tidy } from "./words.ts";

const MOST = 48; // Three of the largest tables: a longer list is slower than typing.

export function Kept(
  { place, inUse, onChoose }: At<Contrats, Event> & {
    inUse: readonly Contract[];
    onChoose: Choose;
  },
) {
  const kept = keptContracts(place, inUse);
  if (!kept.length) return null;
  return (
    <Section title={t("Or tap one kept from earlier games")}>
      <Spread contracts={kept} onChoose={(card) => onChoose(copyOf(card))} />
    </Section>
  );
}

/** The latest game's first, leaving out those that this game already has, and the deck's. */
export function keptContracts(
  place: Place<Contrats, Event>,
  inUse: readonly Contract[] = [],
): Contract[] {
  const kept: Contract[] = [];
  for (const { cards } of otherGames(place)) {
    if (kept.length >= MOST) break;
    kept.push(...without(cards.map(asTyped), [...inUse, ...kept, ...deckContracts(inUse)]));
  }
  return kept.slice(0, MOST).map((contract, index) => ({ ...contract, id: `kept ${index}` }));
}

/** In every evening, the latest first. */
function otherGames({ phone, game: current }: Place<Contrats, Event>): Contrats[] {
  return phone.store.living()
    .flatMap((log) => [...log.evening.games.values()])
    .filter((game) => game.rules === current.rules && game.id !== current.id)
    .sort((a, b) => b.done[0].entry.at - a.done[0].entry.at)
    .map((game) => game.table.state)
    .filter((state) => state instanceof Contrats);
}

/** An imported game may hold more text than can be typed. */
function asTyped(contract: Contract): Contract {
  return { ...contract, title: tidy(contract.title), needs: equipmentIn(contract.needs.join(",")) };
}

/** One is left out for each of `others`, since a table may hold two alike. */
function without(contracts: Contract[], others: Contract[]): Contract[] {
  const faces = others.map(faceOf);
  return contracts.filter((contract) => {
    const index = faces.indexOf(faceOf(contract));
    if (index >= 0) faces.splice(index, 1);
    return index < 0;
  });
}

/** What is printed on the card. */
function faceOf({ title, operation, cover, reward, needs }: Contract): string {
  return JSON.stringify([tidy(title), operation, cover, reward, needs]);
}
