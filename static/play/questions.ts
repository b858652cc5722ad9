// What a form can ask, and where its answers are kept: in the history, so that Back takes one back.

import type { ComponentChildren } from "preact";
import type { Json } from "../core/rules/fields.ts";
import { draft, go, path, replace, revise } from "../ui/router.ts";

const MOST_STEPS = 30; // Browsers keep about 50, and closing a form goes back through them all.

export type Value = string | number | boolean;

export interface Choice<T extends Value = Value> {
  value: T;
  label: string;
  detail?: string | false;
}

/** A page's two parts. */
export interface Drawn {
  body: ComponentChildren;
  actions?: ComponentChildren;
}

export interface Asked<Answer = unknown> {
  /** Where its answer is kept. */
  name: string;
  /** Beside its answer, in the summary. */
  label: string;
  question: string;
  /** Only those that the rules allow. Any other answer is asked for again. */
  choices?: Choice[];
  /** The answer is a list of choices, perhaps empty. */
  many?: boolean;
  /** Shown under the choices. */
  extra?: ComponentChildren;
  /** In place of the choices. It answers with `pick`. */
  draw?(): Drawn;
  /** For the summary, if there are no choices. */
  show?(answer: Answer): string;
  /** If there are no choices: whether it still holds, after an earlier answer was changed. */
  fits?(answer: Answer): boolean;
  /** Its answer until the organiser opens it, where a correction already has one. */
  presumed?: Answer;
}

export type Questions<Answer> = Generator<Asked, Answer, unknown>;

/** The draft of a page that will write one step. */
export interface Opened {
  id: string;
  after: string;
  /** The event that it corrects. */
  target: string;
  /** How far back the game's own screen is. */
  steps: number;
  picks: Json;
  ticked: Value[] | null;
  /** Leaving would throw typing away. */
  typed: boolean;
}

/** Among a page's answers: someone who joins the guest list only when the step is recorded. */
export interface Newcomer {
  id: string;
  name: string;
}

export function* one<T extends Value>(asked: Asked & { choices: Choice<T>[] }): Questions<T> {
  return (yield asked) as T;
}

export function* many<T extends Value>(asked: Asked & { choices: Choice<T>[] }): Questions<T[]> {
  return (yield { ...asked, many: true }) as T[];
}

export function* drawn<Answer>(asked: Asked<Answer> & { draw(): Drawn }): Questions<Answer> {
  return (yield asked) as Answer;
}

export function picks<Picks>(): Partial<Picks> {
  return (draft<Opened>().picks ?? {}) as Partial<Picks>;
}

/** Answers, as a step that Back takes back. */
export function pick(answers: Json): void {
  const { steps = MOST_STEPS, ...opened } = draft<Opened>();
  const next = { ...draft<Opened>(), picks: { ...opened.picks, ...answers }, ticked: null };
  if (steps < MOST_STEPS) go<Opened>(path(), { ...next, steps: steps + 1 });
  else replace<Opened>(path(), next);
}

/** Changes answers on the same page. */
export function adjust(answers: Json): void {
  revise<Opened>({ picks: { ...picks(), ...answers } });
}
