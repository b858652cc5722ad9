// The entries that one tap writes in a game. Undo and Redo take them as one.

import type { Draft, StepDraft, StepKind } from "../core/evening/kinds.ts";
import type { Game, Step } from "../core/evening/game.ts";
import { statusEntries } from "../core/evening/statuses.ts";
import { newId } from "../core/util/random.ts";
import { clockEntries } from "./timing.ts";

/** A step, or the newcomer whom it seats. */
export type Tapped = StepDraft | Draft<"guest">;

/**
 * Each step is built on the one before, and the first on `head`. Before them comes what goes with
 * them: a newcomer's own entry, who goes home or turns up, and the game's clock.
 */
export function chained(game: Game, head: string, drafts: Tapped[]): Draft[] {
  const newcomers = drafts.filter((draft) => draft.kind === "guest");
  let after = head;
  const steps = drafts.filter((draft) => draft.kind !== "guest").map((step, index) => {
    const entry = {
      id: newId(),
      ...(index > 0 && { together: true }),
      ...step,
      game: game.id,
      after,
    };
    after = entry.id;
    return entry;
  });
  const statuses = steps.flatMap((step) => statusesOf(game, step))
    .filter(({ guest }) => game.guests.has(guest));
  return [...newcomers, ...statuses, ...clockEntries(game, steps), ...steps];
}

function statusesOf({ done, undone }: Game, step: Draft<StepKind>): Draft<"status">[] {
  if (step.kind !== "undo" && step.kind !== "redo") return statusEntries(step, "to");
  const target = [...done, ...undone].find(({ entry }) => entry.id === step.target);
  return statusEntries(target?.entry.json ?? {}, step.kind === "undo" ? "from" : "to");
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
