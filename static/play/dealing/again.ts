// A new deal over one that guests know is asked for first: Undo cannot make them forget it.

import { t, tn } from "../../ui/language.ts";
import { areYouSure } from "../../ui/messages.ts";
import type { Place } from "../screen.ts";
import { isInked, lookers, undoneDeals } from "./known.ts";
import { dealerOf } from "./status.ts";
import { missesLooks } from "./way.ts";

export async function dealAgain(place: Place): Promise<void> {
  if (await mayDeal(place)) await place.deal();
}

export async function mayDeal(place: Place): Promise<boolean> {
  const reasons = [...doubts(place), ...place.screen.pairing?.nextDeal(place).warnings ?? []];
  if (!reasons.length) return true;
  const text = [...reasons, t("After a new deal, everyone must look at their role again.")];
  return await areYouSure(t("Deal again?"), text.join(" "), t("Deal again"));
}

function doubts(place: Place): string[] {
  const { game, state } = place;
  const deal = replaced(place);
  if (!deal) {
    const { EACH_ROUND, size } = dealerOf(place);
    return !EACH_ROUND && size(state)
      ? [t("The roles on the real cards will no longer count.")]
      : [];
  }
  const count = lookers(game, deal);
  const seen = count
    ? [tn("{count} guest has seen this deal.", "{count} guests have seen this deal.", count)]
    : mayBeSeen(place, deal)
    ? [t("Guests may have seen this deal since this phone lost the laptop.")]
    : [];
  return [...seen, ...inkWarning(place)];
}

/** The deal on the table, or else the one that Redo could no longer bring back. */
function replaced({ game, table }: Place): string | undefined {
  return table.deal?.id ?? undoneDeals(game).at(-1);
}

/** What a new deal does to the ink slips of this one. */
function inkWarning(place: Place): string[] {
  const deal = replaced(place);
  return deal && isInked(place.game, deal)
    ? [t("The sealed roles will have to be printed again.")]
    : [];
}

/** The laptop has the deal, and this phone does not hear who scans their slip. */
function mayBeSeen(place: Place, deal: string): boolean {
  return missesLooks(place) && !place.log.waiting().some(({ entry }) => entry.id === deal);
}
