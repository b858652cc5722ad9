// What an evening leaves behind: its weddings and its honours.

import { KEEPSAKES } from "../../rules/registry.ts";
import type { Evening } from "../evening.ts";
import type { Game } from "../game.ts";

export interface Wedding {
  spouses: string[];
  witnesses: string[];
  at: number;
  /** The game whose certificate it gets. */
  rules: string;
  table: string;
}

export interface Honour {
  /** Its title and its measure are in `pack.awards`. */
  award: string;
  guests: string[];
  count: number;
}

const HONOURS = new Set(
  Object.values(KEEPSAKES).flatMap((game) => game?.AWARDS ?? []).sort((a, b) => a.place - b.place),
);

export function weddings(evening: Evening): Wedding[] {
  return evening.unshelved().flatMap(weddingsIn);
}

export function weddingsIn({ rules, tableName, table: last }: Game): Wedding[] {
  return last.history().reverse().flatMap((table) => {
    const wed = table.event && KEEPSAKES[rules]?.marriage?.(table.event);
    if (!wed) return [];
    const spouses = wed.spouses.map((seat) => table.holder(seat));
    const witnesses = wed.witnesses.map((seat) => table.holder(seat));
    return [{ spouses, witnesses, at: table.move.at, rules, table: tableName }];
  });
}

export function honours(evening: Evening): Honour[] {
  const counts = new Map([...HONOURS].map(({ name }) => [name, new Map<string, number>()]));
  for (const table of evening.unshelved().flatMap((game) => game.table.history())) {
    const earned = table.event && KEEPSAKES[table.rules]?.feats(table.event, table.state);
    for (const [award, seat] of earned ?? []) {
      const [count, guest] = [counts.get(award.name), table.holder(seat)];
      count?.set(guest, (count.get(guest) ?? 0) + 1);
    }
  }
  return [...counts].flatMap(([award, count]) => {
    const most = Math.max(0, ...count.values());
    const best = [...evening.guests.keys()].filter((guest) => count.get(guest) === most);
    // Shared by more than three, it honours nobody.
    return best.length && best.length <= 3 ? [{ award, guests: best, count: most }] : [];
  });
}
