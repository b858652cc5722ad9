// Replaces or adds an earlier event, by replaying the moves that came after it.

import { attempt, Fields, Illegal, Refusal } from "../rules/fields.ts";
import { type CorrectionKind, isCorrection, type MoveKind, type Parsed, parsed } from "./kinds.ts";
import { type GuestIds, makeMove, type Moved, type Table } from "./table.ts";

type Move = Parsed<MoveKind>;

/** The table that a move or a correction leads to. */
export function afterStep(
  table: Table,
  step: Move | Parsed<CorrectionKind>,
  guests: GuestIds,
): Table {
  return isCorrection(step) ? correct(table, step, guests) : makeMove(table, step, guests);
}

/** An `amend` replaces its target. An `insert` goes just before it. */
export function correct(table: Table, entry: Parsed<CorrectionKind>, guests: GuestIds): Table {
  const [{ target }, adds] = [entry, entry.kind === "insert"];
  const later: Move[] = [];
  for (const { move, event, previous } of table.history()) {
    if (move.id === target && (adds || event)) {
      // An added event happened no later than its target, whose time and position it takes.
      const written = adds ? { ...entry.json, at: move.at } : move.json;
      const corrected = withEvent(written, entry.event, move.position);
      const rest = [...(adds ? [move] : []), ...later.reverse()];
      return replay(makeMove(previous, corrected, guests), amended(rest, entry), guests);
    }
    later.push(move);
  }
  throw new Illegal("unknown_event");
}

function withEvent(written: { id: string; at: number }, event: unknown, position: number): Move {
  return parsed({ ...written, kind: "event", event }, position);
}

/** Later events may have to change with an added one, and hold only all together. */
function amended(moves: Move[], entry: Parsed<CorrectionKind>): Move[] {
  const amends = entry.kind === "insert" && entry.amends;
  if (!amends) return moves;
  const events = new Set(moves.flatMap(({ kind, id }) => kind === "event" ? id : []));
  if (Object.keys(amends).some((id) => !events.has(id))) throw new Illegal("unknown_event");
  return moves.map((move) =>
    Object.hasOwn(amends, move.id) ? withEvent(move.json, amends[move.id], move.position) : move
  );
}

/** The table after the move that a step made, added or corrected. */
export function moveOf(table: Table, step: Parsed<"game" | MoveKind | CorrectionKind>) {
  const made = step.kind === "amend" ? step.target : step.id;
  let past = table;
  while (past.previous && past.move?.id !== made) past = past.previous;
  return past.previous ? past as Moved : null;
}

function replay(table: Table, moves: Move[], guests: GuestIds): Table {
  return moves.reduce((at, move) => {
    const next = attempt(() =>
      at.state.over && playsNothing(move) ? at : makeMove(at, move, guests)
    );
    if (!(next instanceof Refusal)) return next;
    throw new Illegal("breaks_later_moves", { move: move.id, why: next.code });
  }, table);
}

/** So it can be dropped when a correction ends the game sooner. */
export function playsNothing(move: Move): boolean {
  return move.kind !== "event" || new Fields(move.event).text("type") === "stop";
}
