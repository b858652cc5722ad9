// Which deals to propose. It looks at where each was made, never at what it holds.

import { DEALERS } from "../rules/registry.ts";
import type { Change } from "./changes.ts";
import type { Clash, Slot } from "./clash.ts";

const isDeal = ({ table }: Slot) => table.move.kind === "deal";
const isEvent = ({ table }: Slot) => Boolean(table.event);

/** The deals that would serve nothing, or would replace one that guests are playing with. */
export function idleDeals({ game, slots, twins }: Clash): Change[] {
  const dealer = DEALERS[game.rules];
  const ends = ({ table: { event } }: Slot) => Boolean(event && !dealer?.outlasts(event));
  const rounds: Slot[][] = [[]];
  for (const slot of slots) {
    if (slot.edit?.kind === "undone" || (slot.mine && twins.has(slot.mine))) continue;
    rounds[rounds.length - 1].push(slot);
    if (ends(slot)) rounds.push([]);
  }
  const repeated = new Set(twins.values());
  return rounds.flatMap((round) => {
    const [mine, theirs] = [round.filter((slot) => slot.mine), round.filter((slot) => slot.theirs)];
    const since = (side: Slot[], deal: Slot) =>
      side.filter((slot) => isEvent(slot) && round.indexOf(slot) > round.indexOf(deal));
    const [dealt, rival] = [mine.find(isDeal), theirs.find(isDeal)];
    if (!dealt) return [];
    const [played, end] = [since(mine, dealt).length > 0, round.find(ends)];
    const unaware = since(theirs, dealt).some((slot) => slot.theirs && !repeated.has(slot.theirs));
    const serves = end
      ? Boolean(end.mine) && !rival
      : rival
      ? played && !since(theirs, rival).length
      : played || !unaware;
    return (serves ? theirs : mine).filter(isDeal).flatMap((slot) =>
      slot.mine ?? slot.theirs ?? []
    );
  });
}
