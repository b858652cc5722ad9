// Who loved whom in a game that is over, and whether the room may be told.

import type { Affair, Fate } from "../../rules/awards.ts";
import { KEEPSAKES } from "../../rules/registry.ts";
import type { Game } from "../game.ts";
import type { Table } from "../table.ts";
import { asShown } from "./shown.ts";

/** An affair between the guests who held its seats. */
export interface Romance {
  lovers: string[];
  /** Of each lover, when it began. */
  spouses: string[];
  /** It began in the course of play. */
  later: boolean;
  fate: Fate;
}

/** With real cards or chosen lovers there is no deal, and so nothing to tell. */
export function hasAffairs({ table, rules }: Game): boolean {
  return Boolean(table.state.over && table.deal && KEEPSAKES[rules]?.affairs);
}

/** On purpose, and since it ended: a game that has run again must be revealed again. */
export function isRevealed({ done, notes, table }: Game): boolean {
  const sinceTheEnd = done.slice(done.findLastIndex((step) => !step.table.state.over) + 1);
  return notes.some(({ entry, deal, step }) =>
    entry.kind === "reveal" && entry.seat === null && deal === table.deal?.id &&
    sinceTheEnd.includes(step)
  );
}

/** By the guests in them. Once an event has contradicted the deal, nobody knows. */
function standing(table: Table): Map<string, Affair> {
  const { deal, rules, state } = table;
  const found = deal && !deal.contradictedBy && KEEPSAKES[rules]?.affairs?.(deal.secrets, state);
  const pairOf = ({ lovers }: Affair) => lovers.map((seat) => table.holder(seat)).sort().join();
  return new Map((found || []).map((affair) => [pairOf(affair), affair]));
}

/** In the order that they began. Nothing, unless the game is over and revealed. */
export function romances(game: Game): Romance[] {
  if (!hasAffairs(game) || !isRevealed(game)) return [];
  const fate = KEEPSAKES[game.rules]?.fate;
  let told: Romance[] = [];
  let going = new Map<string, [Affair, Romance]>();
  let played = false;
  for (const table of asShown(game)) {
    // A deal that was replaced before any play is none.
    if (table.move.kind === "deal" && !played) [told, going] = [[], new Map()];
    const [now, { event, deal }] = [standing(table), table];
    for (const [pair, [affair, romance]] of going) {
      if (now.has(pair)) continue;
      going.delete(pair);
      romance.fate = fate && event && !deal?.contradictedBy ? fate(event, affair) : "";
    }
    played ||= Boolean(event && deal);
    for (const [pair, affair] of now) {
      if (going.has(pair) || table.state.over) continue;
      const [lovers, spouses] = [affair.lovers, affair.spouses].map((seats) =>
        seats.map((seat) => table.holder(seat))
      );
      const romance: Romance = { lovers, spouses, later: played, fate: "hidden" };
      told.push(romance);
      going.set(pair, [affair, romance]);
    }
  }
  return told;
}
