// The steps that lead a game to other moves, since a log is only ever added to.

import type { EntryJson, MoveKind, StepDraft, StepKind } from "../evening/kinds.ts";
import type { Game } from "../evening/game.ts";
import { identity } from "../evening/steps.ts";
import { attempt, Refusal } from "../rules/fields.ts";
import { CLAIMS } from "../rules/registry.ts";
import type { Log } from "../store/log.ts";
import { newId } from "../util/random.ts";
import { gist, lineOf, movesOf, replayed, stepsOf, takeStep } from "./changes.ts";

type Move = EntryJson<MoveKind>;

const sameWords = (one: EntryJson, other: EntryJson) =>
  JSON.stringify(one.event) === JSON.stringify(other.event);

/** It writes on a copy of the game. */
class Scribe {
  readonly game: Game;
  readonly steps: EntryJson<StepKind>[] = [];

  constructor(private log: Log, game: Game, private now: number) {
    this.game = replayed(game, stepsOf(log, game));
  }

  get moves(): Move[] {
    return movesOf(this.game).map(lineOf);
  }

  /** All but the first are `together`, so that one Undo takes them back. */
  write({ together: _, ...draft }: StepDraft | Move): void {
    const { id: game, head: after } = this.game;
    const together = this.steps.some(({ kind }) => kind !== "undo");
    const step = {
      id: newId(),
      at: this.now,
      ...draft,
      game,
      after,
      ...(together && { together }),
    };
    takeStep(this.game, step);
    this.steps.push(step);
  }

  undo(): void {
    this.write({ kind: "undo", target: this.game.last.entry.id });
  }

  /** A move keeps its id where it can: looks and reveals name a deal by it. */
  add({ target: _, ...move }: Move): void {
    const undone = this.game.undone.at(-1)?.entry.json;
    // Redone, an event that was put in its place would go back there.
    const isSame = undone?.kind === move.kind && identity(undone) === identity(move);
    if (isSame && sameWords(undone, move)) {
      return this.write({ kind: "redo", target: undone.id });
    }
    const isTaken = this.log.evening.ids.has(move.id);
    this.write(isTaken ? { ...move, id: newId(), again: identity(move) } : move);
  }

  /** Puts in their place the `wanted` events that are missing between the game's moves. */
  fill(wanted: Move[]): void {
    const ids = wanted.map(identity);
    while (this.moves.some((move) => !ids.includes(identity(move)))) this.undo();
    for (const [index, move] of wanted.entries()) {
      const present = this.moves.map(identity);
      if (index >= present.length || present[index] === ids[index]) continue;
      if (move.kind !== "event" || present.includes(ids[index])) return;
      // With a new id, since a look at this phone's step was no look at the moves after it.
      const { event, statuses } = move;
      const [target, again] = [this.moves[index].id, ids[index]];
      this.write({ kind: "insert", target, event, again, ...(statuses && { statuses }) });
    }
  }

  /** Keeps the first moves that are `wanted`, corrects them, and adds the rest. */
  lead(wanted: Move[], canKeep: (move: Move, wanted: Move) => boolean): EntryJson<StepKind>[] {
    const strays = (move: Move, index: number) =>
      !wanted[index] || identity(move) !== identity(wanted[index]) || !canKeep(move, wanted[index]);
    while (this.moves.some(strays)) this.undo();
    for (const [index, move] of this.moves.entries()) {
      const { event } = wanted[index];
      if (event && !sameWords(move, wanted[index])) {
        this.write({ kind: "amend", target: move.id, event });
      }
    }
    for (const move of wanted.slice(this.moves.length)) this.add(move);
    return this.steps;
  }
}

/** It first undoes steps for as long as they are `unwanted`. */
export function reach(
  log: Log,
  game: Game,
  wanted: Move[],
  now: number,
  unwanted: string[] = [],
): EntryJson<StepKind>[] {
  const begin = () => {
    const scribe = new Scribe(log, game, now);
    while (unwanted.includes(scribe.game.last.entry.id)) scribe.undo();
    return scribe;
  };
  const correctable = (move: Move, other: EntryJson) =>
    sameWords(move, other) || gist(move) !== gist(other);
  // Undoing what guests announced, only to record it again, would tell them all of it twice.
  const filled = CLAIMS[game.rules] && attempt(() => {
    const scribe = begin();
    scribe.fill(wanted);
    return scribe.lead(wanted, correctable);
  });
  if (filled && !(filled instanceof Refusal)) return filled;
  const steps = attempt(() => begin().lead(wanted, correctable));
  // Corrections that only hold together cannot be made one at a time.
  return steps instanceof Refusal ? begin().lead(wanted, sameWords) : steps;
}
