// The entries that one tap writes in a game. Undo and Redo take them as one.

import { newId } from "../base/chance.ts";
import type { Draft } from "../evening/entry.ts";
import type { Game, Step } from "../evening/game.ts";

/** Each is built on the one before, and the first on `head`. */
export function chained(game: Game, head: string, steps: Draft[]): Draft[] {
  let after = head;
  return steps.map((step, index) => {
    const entry = { id: newId(), game: game.id, after, ...(index && { together: true }), ...step };
    after = entry.id;
    return entry;
  });
}

/** The steps that Undo takes back, latest first. */
export function toUndo({ done }: Game): Step[] {
  const first = done.findLastIndex(({ entry }) => entry.json.together !== true);
  return done.slice(Math.max(1, first)).reverse();
}

/** The steps that Redo brings back, earliest first. */
export function toRedo({ undone }: Game): Step[] {
  const steps = [...undone].reverse();
  const next = steps.findIndex(({ entry }, index) => index > 0 && entry.json.together !== true);
  return next < 0 ? steps : steps.slice(0, next);
}
