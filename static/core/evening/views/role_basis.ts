// The public facts that a table's secret roles rest on. Two tables with the same basis have the
// same roles, whatever was drawn, so comparing them gives nothing away.

import { DEALERS } from "../../rules/registry.ts";
import { identity } from "../steps.ts";
import type { Moved, Table } from "../table.ts";

const text = (facts: unknown) =>
  JSON.stringify(facts, (_, value) => value instanceof Map ? [...value] : value);

/** The table that the standing deal led to, and those since, earliest first. */
function sinceDeal(table: Table): Moved[] {
  const tables = [];
  for (let at = table; at.deal && at.previous; at = at.previous) {
    tables.push(at as Moved);
    if (at.move?.id === at.deal.id) break;
  }
  return tables.reverse();
}

/** It stays the same if a settlement records the deal again. */
export function dealIdentity(table: Table): string | undefined {
  const [dealt] = sinceDeal(table);
  return dealt && identity(dealt.move.json);
}

/** The deal, with whom it was dealt among, then each move since that bears on the roles. */
function basis(table: Table): string[] {
  const [dealer, [dealt, ...since]] = [DEALERS[table.rules], sinceDeal(table)];
  if (!dealer || !dealt) return [];
  // Dealing without shuffling shows what the shuffle was laid over, and nothing of the shuffle.
  const inOrder = Array.from({ length: dealer.size(dealt.state) }, (_, index) => index);
  const start = [dealIdentity(dealt), dealer.deal(dealt.state, inOrder, dealt.move.raw)];
  if (!dealer.bearing) return [text(start)];
  const moves = since.map(({ event, holders }) => event ? dealer.bearing?.(event) : holders);
  return [[...start, dealt.holders], ...moves.filter(Boolean)].map(text);
}

export function mayDiffer(one: Table, other: Table): boolean {
  return text(basis(one)) !== text(basis(other));
}

/** Whether play alone leads from the roles of `earlier` to those of `later`. */
export function followsFrom(later: Table, earlier: Table): boolean {
  const facts = basis(later);
  return basis(earlier).every((fact, index) => fact === facts[index]);
}

/** Whether the same shuffle now lies over other players, as after a correction from before it. */
export function isDealtOtherwise(before: Table, after: Table): boolean {
  return dealIdentity(before) === dealIdentity(after) && basis(before)[0] !== basis(after)[0];
}

/** Whether the deal of `earlier` is one that `later` has been through, and left behind. */
export function isPastDeal(earlier: Table, later: Table): boolean {
  const deal = dealIdentity(earlier);
  return deal !== dealIdentity(later) &&
    later.history().some(({ move }) => identity(move.json) === deal);
}
