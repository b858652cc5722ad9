// What a programme's tables need. A pack serves one round after another, so the most at once.
// The twin of `host/evening/views/needs.py`, which counts for paper.

import type { Programme } from "../../core/evening/programme.ts";
import { pack } from "../../ui/language.ts";
import { fewest, sum, type TableSize } from "../seating/index.ts";

export interface Item {
  label: string;
  hint: string;
  count: number;
}

/** The tables that play at once: each round's, with those behind it. */
function moments(programme: Programme): TableSize[][] {
  const [behind, ...rounds] = [programme.behind, ...programme.rounds].map(({ tables }) =>
    Object.entries(tables).flatMap(([rules, sizes]) => sizes.map((size) => ({ rules, size })))
  );
  return rounds.length ? rounds.map((tables) => [...behind, ...tables]) : [behind];
}

export function toBring(programme: Programme): Item[] {
  const items = new Map<string, Item>();
  for (const tables of moments(programme)) {
    const atOnce = new Map<string, number>();
    for (const { rules, size } of tables) {
      for (const { label, hint, counts } of pack.needs[rules]) {
        const count = (atOnce.get(label) ?? 0) + counts[size - fewest(rules)];
        const item = items.get(label) ?? { label, hint, count };
        atOnce.set(label, count);
        items.set(label, { ...item, count: Math.max(count, item.count) });
      }
    }
  }
  return [...items.values()].filter(({ count }) => count);
}

/** One for each table. */
export function rulesCards(programme: Programme): number {
  const mostTables = (game: string) =>
    Math.max(...moments(programme).map((all) => all.filter(({ rules }) => rules === game).length));
  return sum(Object.keys(pack.games).map(mostTables));
}
