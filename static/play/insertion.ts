// Where in a game's history an event that was missed can go. It rests on public facts only.

import type { Moved, Table } from "../core/evening/table.ts";
import { DEALERS } from "../core/rules/registry.ts";
import type { Form, Screen } from "./screen.ts";

export interface Insertion {
  type: string;
  form: Form;
  /** The move that it would come just before. */
  target: Moved;
}

/** What may have been missed before `next`. */
export function insertionsBefore({ forms }: Screen, next: Moved): Insertion[] {
  // A deal for the whole game is laid over those who were then in it.
  if (next.move.kind === "deal" && !DEALERS[next.rules]?.EACH_ROUND) return [];
  return Object.entries(forms).flatMap(([type, form]) => {
    const target = targetFor(type, next);
    return form?.canHappen?.(target.previous.state) ? { type, form, target } : [];
  });
}

/** The end of a round goes before the deal of the round that follows, or it would end that one. */
function targetFor(type: string, next: Moved): Moved {
  const { deal } = next.previous;
  if (!deal || next.move.kind === "deal" || DEALERS[next.rules]?.outlasts({ type })) return next;
  return next.history().find(({ move }) => move.id === deal.id) ?? next;
}

/** `target` and every move since, earliest first. */
export function movesFrom(table: Table, target: Moved): Moved[] {
  const moves = table.history();
  return moves.slice(0, moves.indexOf(target) + 1).reverse();
}
