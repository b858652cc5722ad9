// The phone's proposals and lists, for the tests beside this file.

import { Evening } from "../../../static/core/evening/evening.ts";
import { hourOf, playedAt, programmeOf } from "../../../static/core/evening/views/schedule.ts";
import { rulesCards, toBring } from "../../../static/features/planning/needs.ts";
import { arrange, propose } from "../../../static/features/planning/proposal.ts";
import { speak, takePacks } from "../../../static/ui/language.ts";

function open(pack) {
  const script = { dataset: { pack: "en" }, textContent: JSON.stringify(pack), remove() {} };
  globalThis.document = { querySelectorAll: () => [script], documentElement: {} };
  takePacks();
  speak("en");
}

export function schedule(entries) {
  const evening = new Evening();
  for (const entry of entries) evening.apply(entry);
  return [hourOf(evening), programmeOf(evening), playedAt(evening)];
}

/** A party that has `rounds` keeps them. */
export function programmes(pack, parties) {
  open(pack);
  return parties.map((party) => {
    const programme = party.rounds
      ? arrange(party, party.behind, party.rounds)
      : propose(party, party.before);
    return { programme, needs: toBring(programme), cards: rulesCards(programme) };
  });
}
