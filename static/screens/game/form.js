// Asks a game's questions one at a time, says what will happen, then records it.

import { Entry } from "../../evening/entry.js";
import { amend, makeMove } from "../../evening/table.js";
import { attempt, Refusal } from "../../games/fields.js";
import { explain, listed, t } from "../../language.js";
import { say } from "../../ui/messages.js";
import { back, backTo, draft, go, path, replace, revise } from "../../ui/router.js";
import { view } from "../../ui/view.js";
import { button, chips, empty, notice, paragraph, primary, toggled } from "../parts/controls.js";
import { cornerButton } from "../parts/frame.js";
import { moveOf, tellMove, tellStep, turnOf } from "./story.js";

/** @typedef {import("../../games/fields.js").Json} Json */
/** @typedef {import("../../ui/view.js").Content} Content */
/** @typedef {import("../parts/frame.js").Page} Page */
/** @typedef {import("./place.js").Place} Place */
/** @typedef {{body: Content, actions?: Content}} Drawn */
/** @typedef {{value: string | number | boolean, label: string, detail?: string | false}} Choice */

/**
 * @typedef {object} Question
 * @property {string} name Where its answer is kept.
 * @property {string} label Beside its answer, in the summary.
 * @property {string} question
 * @property {Choice[]} [choices] Only those that the rules allow.
 * @property {boolean} [many] The answer is a list of choices, perhaps empty.
 * @property {Content} [extra] Shown under the choices.
 * @property {() => Drawn} [draw] In place of choices. It answers with `pick`.
 * @property {(answer: any) => string} [show] For the summary, with `draw`.
 */

/**
 * @template [State=any]
 * @typedef {object} Asking
 * @property {Place} place
 * @property {State} state The game before the event, which for a correction is a past one.
 * @property {(seat: string) => string} name
 * @property {(seats: string[]) => Choice[]} people
 * @property {Json} picks
 * @property {boolean} correcting
 */

/**
 * @typedef {object} Form
 * @property {() => string} title
 * @property {(asking: Asking) => Generator<Question, Json, any>} ask Gets each answer; returns the event.
 * @property {(event: Json) => Json} [picks] The answers behind an event, so that it can be corrected.
 * @property {(asking: Asking) => Content} [adjust] Controls on the last page. They call `adjust`.
 * @property {(asking: Asking) => Json[]} [following] Steps recorded with the event, such as a deal.
 */

const MOST_STEPS = 30; // Browsers keep about 50, and closing a form goes back through them all.

/** Answers, as a step that Back takes back. @param {Json} answers */
export function pick(answers) {
  const { picks, steps } = draft();
  const next = { ...draft(), picks: { ...picks, ...answers }, ticked: null };
  if (steps < MOST_STEPS) go(path(), { ...next, steps: steps + 1 });
  else replace(path(), next);
}

/** Changes answers on the same page. @param {Json} answers */
export function adjust(answers) {
  revise({ picks: { ...draft().picks, ...answers } });
}

/** @param {Place} place @param {Form} form @returns {Page} */
export function formPage(place, form) {
  return entryPage(place, form.title(), () => {
    const { target, picks } = draft();
    const table = target
      ? [...place.table.history()].find((at) => at.move.id === target)?.previous
      : place.table;
    if (!table) return { body: notice(explain(new Refusal("unknown_event"))) };
    const name = (/** @type {string} */ seat) => place.guestName(table.holder(seat));
    /** @type {Asking["people"]} */
    const people = (seats) => seats.map((value) => ({ value, label: name(value) }));
    const asking = { place, state: table.state, name, people, picks, correcting: Boolean(target) };
    const answers = [];
    const questions = form.ask(asking);
    let next = questions.next();
    for (; !next.done; next = questions.next(picks[next.value.name])) {
      const shown = shownAnswer(next.value, picks[next.value.name]);
      if (shown === null) return questionPage(next.value, answers);
      answers.push(answerRow(next.value, shown));
    }
    const step = { kind: target ? "amend" : "event", target, event: next.value };
    const { body, actions } = confirmation(place, step, () => form.following?.(asking) ?? []);
    const parts = [[form.adjust?.(asking), body].flat(2), [summary(answers)]];
    // A correction starts from its answers, which a long preview would push out of sight.
    return { body: (target ? parts.reverse() : parts).flat(), actions };
  });
}

/**
 * The frame of any page opened by `Place.open`. It stops at what was recorded meanwhile.
 * @param {Place} place @param {string} title @param {() => Drawn} draw @returns {Page}
 */
export function entryPage(place, title, draw) {
  const { id, after, target } = draft();
  const close = () => closeEntry(place);
  const page = {
    title: target ? t("Correct: {title}", { title }) : title,
    back: () => back(place.path),
    corner: cornerButton(t("Cancel"), "close", close),
    busy: true,
  };
  if (!id || place.evening.ids.has(id) || (place.state.over && !target)) {
    const body = empty(t("Nothing to add"), t("This is already recorded, or the game is over."));
    return { ...page, body, actions: primary(t("Back to the game"), close) };
  }
  if (after === place.head) return { ...page, ...draw() };
  const goOn = button(t("Go on with mine"), () => revise({ after: place.head }));
  const body = [
    notice(t("The game changed while this was open. Its last step is now:"), null, "alarm"),
    paragraph(tellStep(place.game.last, place.guestName), "sentence"),
  ];
  return { ...page, body, actions: [goOn, primary(t("Back to the game"), close)] };
}

/** @param {Place} place */
export function closeEntry(place) {
  backTo(place.path, draft().steps ?? 1);
}

/**
 * Says what a step will do, and offers to record it, with any steps that go with it.
 * @param {Place} place @param {Json} step @param {() => Json[]} following @returns {Drawn}
 */
export function confirmation(place, step, following = () => []) {
  const { id } = draft();
  const entry = new Entry({ ...step, id, at: 0 });
  const apply = step.kind === "amend" ? amend : makeMove;
  const table = attempt(() => apply(place.table, entry, place.evening.guests));
  if (table instanceof Refusal) {
    const body = notice(explain(table, place.name), null, "alarm");
    return { body, actions: primary(t("Record"), null, { disabled: true }) };
  }
  const moved = /** @type {import("../../evening/table.js").Moved} */ (moveOf({ entry, table }));
  const sentence = tellMove(moved, place.guestName);
  const save = async () => {
    if (place.evening.ids.has(id)) return;
    const saving = place.step({ ...step, id }, ...following());
    if (place.log.evening.ids.has(id)) closeEntry(place);
    await saving;
    if (!table.state.over) say(sentence); // Else the result is what gets said.
  };
  const isEvent = moved.move.kind === "event";
  return {
    body: [
      view("proclamation", { sentence, ends: table.state.over && !place.state.over }),
      isEvent && place.screen.preview?.(turnOf(moved, place.guestName)),
    ].flat(2),
    actions: primary(t("Record"), save, { icon: "check" }),
  };
}

/** Null if there is no answer, or if an earlier one has ruled it out. @param {Question} question @param {any} answer */
function shownAnswer({ choices, many, show }, answer) {
  if (answer == null) return null;
  if (!choices) return show?.(answer) ?? String(answer);
  const labels = [answer].flat().map((value) => choices.find((c) => c.value === value)?.label);
  if (labels.includes(undefined)) return null;
  return many && !labels.length ? t("Nobody") : listed(/** @type {string[]} */ (labels));
}

/** @param {Question} question @param {string} answer */
function answerRow({ name, label }, answer) {
  return view("answer", { change: { tap: () => pick({ [name]: null }) }, label, answer });
}

/** @param {HTMLElement[]} answers */
function summary(answers) {
  return answers.length > 0 && view("rows", { root: { content: answers, class: "answers" } });
}

/** @param {Question} asked @param {HTMLElement[]} answers @returns {Drawn} */
function questionPage({ name, question, choices = [], many, extra, draw }, answers) {
  /** @type {Choice["value"][]} */
  const ticked = draft().ticked ?? [];
  const offered = choices.map(({ value, label, detail }) => ({
    label,
    detail,
    pressed: many ? ticked.includes(value) : undefined,
    tap: () => (many ? revise({ ticked: toggled(ticked, value) }) : pick({ [name]: value })),
  }));
  const { body, actions } = draw?.() ?? {
    body: chips(offered),
    actions: many && primary(t("Continue"), () => pick({ [name]: ticked })),
  };
  const asked = view("question", { question, choices: [body, extra].flat(2) });
  return { body: [summary(answers), asked], actions };
}
