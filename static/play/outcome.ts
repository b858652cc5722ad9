// How a game ended, in a line.

import type { Evening } from "../core/evening/evening.ts";
import type { Game } from "../core/evening/game.ts";
import { shortNamer } from "../ui/frame/names.ts";
import { listed, t, tn } from "../ui/language.ts";

export function outcomeOf(evening: Evening, { table }: Game): string {
  const [{ winners }, name] = [table.result(), shortNamer(evening)];
  const names = listed(winners.map((seat) => name(table.holder(seat))));
  return winners.length
    ? tn("{names} wins.", "{names} win.", winners.length, { names })
    : t("Nobody wins.");
}
