// Each event in words: the layout, the ruling on a hit, and a change of target.

import type { Played, Turn } from "../../play/screen.ts";
import { t } from "../../ui/language.ts";
import {
  type Contract,
  type Contrats,
  type Event,
  type Hit,
  type Swap,
  type Verdict,
  verdict,
} from "./rules.ts";
import { dollars, titleOf } from "./words.ts";

export function tell(event: Played<Event>, turn: Turn<Contrats>): string {
  switch (event.type) {
    case "contracts":
      return t("{count} contracts are on the table.", { count: turn.after.tableSize });
    case "swap":
      return t("Change of target: “{title}” replaces “{old}”.", swapOf(event, turn));
    case "hit":
      return tellHit(event, turn);
  }
}

function tellHit(hit: Hit, turn: Turn<Contrats>): string {
  const { outcome, arrested, target, givenUp } = hitOf(hit, turn);
  if (outcome === "done") return t("{name} hits “{title}” and earns {money}.", target);
  if (outcome === "missed") return t("{name} misses “{title}”, but stays under cover.", target);
  let cost = t("{name} takes an investigation marker.", target);
  if (arrested) cost = t("A third marker: {name} is under arrest.", target);
  if (givenUp) cost = t("{name} gives up “{title}” and its {money} to avoid a marker.", givenUp);
  return `${t("The cover is blown on “{title}”.", target)} ${cost}`;
}

/** What a hit that is about to be recorded will cost in cards. */
export function discardsOf(hit: Hit, turn: Turn<Contrats>): string[] {
  return turn.after.over ? [] : [discarding(hitOf(hit, turn).outcome, turn.name(hit.player))];
}

export function discarding(outcome: Verdict, name: string): string {
  return outcome === "missed"
    ? t("{name} discards the operation line, and keeps the cover line.", { name })
    : t("{name} discards both lines.", { name });
}

/** What there is to say of a hit. */
function hitOf(hit: Hit, { before, after, name }: Turn<Contrats>) {
  const contract = before.onTable(hit.contract);
  const forfeit = before.killer(hit.player).held.find(({ id }) => id === hit.forfeit);
  const words = (card: Contract) => ({
    name: name(hit.player),
    title: titleOf(card, before.cards),
    money: dollars(card.reward),
  });
  return {
    outcome: verdict(contract, hit.operation, hit.cover),
    arrested: after.killer(hit.player).arrested,
    target: words(contract),
    givenUp: forfeit && words(forfeit),
  };
}

/** The titles on either side of a change of target. */
function swapOf({ contract, card }: Swap, { before, after }: Turn<Contrats>) {
  return { old: titleOf(before.onTable(contract), after.cards), title: titleOf(card, after.cards) };
}
