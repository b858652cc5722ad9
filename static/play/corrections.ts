// What the story says of additions and corrections. It names the kind of event and its time, never
// its players: beside a notice of a contradiction, or the lack of one, they would tell a secret.

import type { Game, Note, Step } from "../core/evening/game.ts";
import { isCorrection } from "../core/evening/kinds.ts";
import { moveOf } from "../core/evening/corrections.ts";
import type { Moved } from "../core/evening/table.ts";
import { t, timeOfDay } from "../ui/language.ts";
import type { Screen } from "./screen.ts";

/** By move, the latest step that added or corrected it. */
export function lastCorrections({ done, table }: Game): Map<string, Step> {
  const standing = new Set(table.history().map(({ move }) => move.id));
  return new Map(done.flatMap((step) => {
    const { entry } = step;
    if (!isCorrection(entry)) return [];
    const moves = entry.kind === "amend"
      ? [entry.target]
      : [entry.id, ...Object.keys(entry.amends ?? {})];
    return moves.filter((id) => standing.has(id)).map((id) => [id, step] as const);
  }));
}

/** Beside a move's own time. */
export function tellCorrected(move: string, { entry }: Step): string {
  const time = timeOfDay(entry.at);
  return entry.id === move ? t("added at {time}", { time }) : t("corrected at {time}", { time });
}

/** Without those that an event's own line already tells, or that only made way for another. */
export function notesToTell(game: Game): Note[] {
  const onLines = new Set(lastCorrections(game).values());
  for (const { kind, step } of game.notes) if (kind === "correction_undone") onLines.delete(step);
  return game.notes.filter(({ kind, step }) =>
    (kind !== "correction" && kind !== "correction_undone") ||
    !(onLines.has(step) || step.entry.json.interim === true)
  );
}

/** Such as "Wedding, 21:14". Empty for a move that has no form. */
export function titleOfMove({ forms }: Screen, { event, move }: Moved): string {
  const form = event && forms[event.type];
  return form ? `${form.title()}, ${timeOfDay(move.at)}` : "";
}

/** `note.entry` is the correction itself, its undo or its redo. */
export function tellCorrection(screen: Screen, { entry, step }: Note): string {
  const moved = moveOf(step.table, step.entry);
  const event = moved && titleOfMove(screen, moved) || t("End of the game");
  const adds = step.entry.kind === "insert";
  if (entry.kind === "undo") {
    return adds
      ? t("Addition undone: {event}.", { event })
      : t("Correction undone: {event}.", { event });
  }
  if (entry.kind === "redo") {
    return adds
      ? t("Addition redone: {event}.", { event })
      : t("Correction redone: {event}.", { event });
  }
  const sentence = `${event}.`;
  return adds ? t("Added: {sentence}", { sentence }) : t("Corrected: {sentence}", { sentence });
}
