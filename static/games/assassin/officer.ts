// Correcting the officer or a culprit, whom the accusations of a round name, and its end too.

import { parsed, type StepDraft } from "../../core/evening/kinds.ts";
import { correct } from "../../core/evening/corrections.ts";
import type { Moved, Table } from "../../core/evening/table.ts";
import { attempt, Refusal } from "../../core/rules/fields.ts";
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

/** The end of the round, once an accusation says who held this role. Two culprits change places. */
function withCulprit(end: Round, { suspect, found }: Accuse): Round {
  if (found === "innocent") return end;
  const other = found === "assassin" ? "accomplice" : "assassin";
  if (end[other] !== suspect) return { ...end, [found]: suspect };
  return end[found] ? { ...end, [found]: suspect, [other]: end[found] } : end;
}

/** An accusation, once the end of the round says who the culprits were. */
function unmasking(accusation: Accuse, end: Round, all: Accuse[]): Accuse {
  const { suspect, found } = accusation;
  const culprit = found !== "innocent" && end[found];
  if (!culprit || culprit === suspect) return accusation;
  return all.some((other) => other.suspect === culprit && other.found !== "innocent")
    ? { ...accusation, found: found === "assassin" ? "accomplice" : "assassin" }
    : { ...accusation, suspect: culprit };
}

type Amendment = StepDraft<"amend">;

/**
 * The rules want a round to agree with itself after each correction, so no accusation can change
 * first. Each stands as its suspect's death, which names no role, until the others have made way.
 */
export function amendments(corrected: Accuse | Round, target: string, table: Series): Amendment[] {
  const naming = roundOf(table, target).flatMap(({ move: { id }, event }) =>
    event?.type === "accuse" || event?.type === "round" ? { id, event } : []
  );
  const accusations = naming.flatMap(({ event }) => (event.type === "accuse" ? event : []));
  const last = naming.at(-1)?.event;
  const end = corrected.type === "round"
    ? corrected
    : last?.type === "round" && withCulprit(last, corrected);
  const agreeing = (event: Accuse | Round) => ({
    ...(!end ? event : event.type === "round" ? end : unmasking(event, end, accusations)),
    police: corrected.police,
  });
  const changed = naming.flatMap(({ id, event }) => {
    const right = id === target ? corrected : agreeing(event);
    return id === target || JSON.stringify(right) !== JSON.stringify(event)
      ? { id, event, right }
      : [];
  });
  if (changed.length < 2) return [{ kind: "amend", target, event: corrected }];
  const aside = changed.flatMap(({ id, event }): Amendment | [] =>
    event.type === "accuse"
      ? {
        kind: "amend",
        target: id,
        event: { type: "death", player: event.suspect },
        interim: true,
      }
      : []
  );
  const final = changed.map(({ id, right }): Amendment => ({
    kind: "amend",
    target: id,
    event: right,
  }));
  const of = (type: string) => final.filter(({ event }) => event.type === type);
  return [...aside, ...of("round"), ...of("accuse")];
}

/** Whether the rest of the round can be made to agree with this end. */
export function canEndWith(end: Round, target: string, table: Series): boolean {
  const next = (at: Table, step: Amendment) =>
    correct(at, parsed({ ...step, id: target, at: 0 }), { has: () => true });
  return !(attempt(() => amendments(end, target, table).reduce(next, table)) instanceof Refusal);
}
