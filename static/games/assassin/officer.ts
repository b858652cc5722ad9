// Correcting the officer, whom every accusation of a round names, and its end too.

import type { Draft } from "../../evening/entry.ts";
import type { Moved, Table } from "../../evening/table.ts";
import type { Accuse, Assassin, Event, Round } from "./rules.ts";

type Series = Table<Assassin, Event>;

/** The moves of the round that holds `target`, earliest first. */
function roundOf(table: Series, target: string): Moved<Assassin, Event>[] {
  const moves = table.history().reverse();
  const at = moves.findIndex(({ move }) => move.id === target);
  const ends = moves.map(({ event }) => event?.type === "round" || event?.type === "void");
  const last = ends.indexOf(true, at);
  return moves.slice(ends.slice(0, at).lastIndexOf(true) + 1, last < 0 ? undefined : last + 1);
}

/** Those whom the rest of the round shows not to be the officer. */
export function ruledOut(table: Series, target: string): string[] {
  const moves = roundOf(table, target);
  const first = moves.find(({ event }) => event?.type === "accuse");
  if (!first) return [];
  const later = moves.slice(moves.indexOf(first)).flatMap(({ move, event }) => {
    if (move.id === target) return [];
    if (event?.type === "accuse") return event.suspect;
    if (event?.type === "round") return [event.assassin, event.accomplice ?? []].flat();
    return event?.type === "death" ? event.player : [];
  });
  return [...first.state.inquiry.dead, ...later];
}

/**
 * The rules want one officer after each correction, so no accusation can change first. Each stands
 * as its suspect's death, which names no officer, until the others have made way.
 */
export function amendments(corrected: Accuse | Round, target: string, table: Series): Draft[] {
  const { police } = corrected;
  const naming = roundOf(table, target).flatMap(({ move: { id }, event }) =>
    event?.type === "accuse" || event?.type === "round" ? { id, event } : []
  );
  if (naming.every(({ id, event }) => id === target || event.police === police)) {
    return [{ kind: "amend", target, event: corrected }];
  }
  const aside = naming.flatMap(({ id, event }) =>
    event.type === "accuse"
      ? {
        kind: "amend",
        target: id,
        event: { type: "death", player: event.suspect },
        interim: true,
      }
      : []
  );
  const final = naming.map(({ id, event }) => ({
    kind: "amend",
    target: id,
    event: id === target ? corrected : { ...event, police },
  }));
  const of = (type: string) => final.filter(({ event }) => event.type === type);
  return [...aside, ...of("round"), ...of("accuse")];
}
