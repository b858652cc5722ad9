// What one phone did to a game while the other could not see it.

import { type EntryJson, type MoveKind, parsed, type StepKind } from "../evening/kinds.ts";
import { Game } from "../evening/game.ts";
import { identity, isStep } from "../evening/steps.ts";
import type { Moved } from "../evening/table.ts";
import { entriesOf, type Log } from "../store/log.ts";

/** What became of one move in the end. One that was made and then undone is "withdrawn". */
export interface Change {
  id: string;
  kind: "added" | "corrected" | "undone" | "withdrawn";
  /** Where the move last stood. */
  table: Moved;
  /** When it last changed. */
  at: number;
  /** The gist of each wording that this phone gave it. */
  gists: string[];
}

interface Wording {
  gist: string;
  at: number;
}

/** Those that count, in order. */
export function stepsOf(log: Log, game: Game): EntryJson<StepKind>[] {
  return [...log.confirmed, ...entriesOf(log.counted())].filter(isStep).filter((entry) =>
    entry.game === game.id && log.evening.ids.has(entry.id)
  );
}

export function takeStep(game: Game, step: EntryJson<StepKind>): void {
  game.apply(parsed(step));
}

/** A copy of the game after these steps alone, on which others can be tried. */
export function replayed(game: Game, steps: EntryJson<StepKind>[]): Game {
  const copy = new Game(game.start, game.guests);
  for (const step of steps) takeStep(copy, step);
  return copy;
}

/** Earliest first. */
export function movesOf({ table }: Game): Moved[] {
  return table.history().reverse();
}

export function lineOf({ move }: Moved): EntryJson<MoveKind> {
  return move.json;
}

/** Equal for moves that say the same thing. A deal is secret, so it is like no other. */
export function gist(move: EntryJson): string {
  if (move.kind === "deal") return identity(move);
  return unordered(move.kind === "seat" ? { seat: move.seat, guest: move.guest } : move.event);
}

/** Two hosts do not tap the same names in the same order. */
export function unordered(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(unordered).sort()}]`;
  if (typeof value !== "object" || !value) return JSON.stringify(value);
  const said = Object.entries(value).filter(([, item]) => ![null, undefined, false].includes(item));
  return `{${said.map(([name, item]) => `${name}:${unordered(item)}`).sort()}}`;
}

/** Plays the steps on `game`, and sums them up. */
export function changesBy(game: Game, steps: EntryJson<StepKind>[]): Change[] {
  const standing = () => new Map(movesOf(game).map((table) => [identity(lineOf(table)), table]));
  const differ = (one: Moved, other?: Moved) =>
    one !== other && (!other || gist(lineOf(one)) !== gist(lineOf(other)));
  const touched = new Map<string, { table: Moved; at: number; wordings: Wording[] }>();
  const base = standing();
  let before = base;
  for (const step of steps) {
    takeStep(game, step);
    const after = standing();
    for (const [id, table] of new Map([...before, ...after])) {
      if (after.has(id) && !differ(table, before.get(id))) continue;
      const wording = { gist: gist(lineOf(table)), at: step.at };
      const wordings = reworded(touched.get(id)?.wordings ?? [], wording);
      touched.set(id, { table, at: step.at, wordings });
    }
    before = after;
  }
  return [...touched].flatMap(([id, { wordings, ...last }]): Change | [] => {
    const [was, table, gists] = [base.get(id), before.get(id), wordings.map(({ gist }) => gist)];
    if (!table) return { id, gists, ...last, kind: was ? "undone" : "withdrawn" };
    const { at } = wordings[wordings.length - 1];
    return differ(table, was) ? { id, gists, at, table, kind: was ? "corrected" : "added" } : [];
  });
}

/** Going back to an earlier wording forgets those in between. */
function reworded(wordings: Wording[], next: Wording): Wording[] {
  const earlier = wordings.findIndex(({ gist }) => gist === next.gist);
  return earlier < 0 ? [...wordings, next] : wordings.slice(0, earlier + 1);
}
