// Whether a tap's orders were carried out, as hosts have said. A phone keeps its own answers,
// and sends them with its next step, so that other phones work out the same orders for that step.

import type { Line } from "../evening/entry.ts";
import type { Json } from "../games/fields.ts";
import type { Preferences } from "../store/preferences.ts";
import type { Tap } from "./trail.ts";

const KEPT = 4; // Only the latest bear on what is due.

/** By the id of the tap, latest last. */
export type Answers = ReadonlyMap<string, boolean>;

export function ownAnswers(preferences: Preferences, game: string): Answers {
  const words = preferences.recall(`orders.${game}`)?.split(" ") ?? [];
  return new Map(words.map((word) => [word.slice(1), word.startsWith("+")]));
}

export function answer(preferences: Preferences, game: string, tap: string, done: boolean): void {
  const others = [...ownAnswers(preferences, game)].filter(([id]) => id !== tap);
  const words = [...others, [tap, done]].map(([id, yes]) => `${yes ? "+" : "-"}${id}`);
  preferences.choose(`orders.${game}`, words.slice(-KEPT).join(" "));
}

/** The optional `orders` field of a step. */
export function wordFrom(preferences: Preferences, game: string): Json {
  return { phone: preferences.phoneId, done: Object.fromEntries(ownAnswers(preferences, game)) };
}

/** Reads it back. Stored logs may hold anything under that name. */
export function wordOf({ orders }: Line): { phone: string | null; done: [string, unknown][] } {
  const { phone, done }: Json = Object(orders);
  return { phone: typeof phone === "string" ? phone : null, done: Object.entries(Object(done)) };
}

/** Everyone's. One host's "done" outweighs another's "not yet". */
export function answersIn(taps: readonly Tap[], own: Answers): Answers {
  const lines = taps.flatMap(({ entries }) => entries).filter(({ orders }) => orders);
  const answers = new Map<string, boolean>();
  for (const [tap, done] of [...lines.flatMap((line) => wordOf(line).done), ...own]) {
    if (typeof done === "boolean") answers.set(tap, done || answers.get(tap) === true);
  }
  return answers;
}
