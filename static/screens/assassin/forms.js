// The questions behind each event. What an accusation has settled is not asked again.

import { t } from "../../language.js";
import { view } from "../../ui/view.js";
import { adjust } from "../game/form.js";
import { chips, section } from "../parts/controls.js";

/** @typedef {import("../../games/assassin.js").Assassin} Assassin */
/** @typedef {import("../game/form.js").Asking<Assassin>} Asking */
/** @typedef {import("../game/form.js").Form} Form */
/** @typedef {import("../game/form.js").Question} Question */

const CROWD = 12; // More names than this would push the sentence off a small screen.

/** Who could still be a culprit. @param {Assassin} game @param {string[]} apartFrom */
function suspects({ roster, inquiry }, ...apartFrom) {
  return roster.present.filter((seat) => !inquiry.accused.has(seat) && !apartFrom.includes(seat));
}

/** Who may be offered as the accomplice: nobody, once one is unmasked. @param {Asking} asking */
function recruits({ state, picks }) {
  const { fullCast, inquiry } = state;
  if (!fullCast || inquiry.found("accomplice").length) return [];
  const assassin = inquiry.found("assassin")[0] ?? picks.assassin;
  return suspects(state, inquiry.police ?? picks.police, assassin);
}

/** A choice that a later change of officer or assassin rules out lapses. @param {Asking} asking */
function accompliceOf(asking) {
  const [unmasked] = asking.state.inquiry.found("accomplice");
  return unmasked ?? recruits(asking).find((seat) => seat === asking.picks.accomplice);
}

/** @param {Asking} asking @returns {Generator<Question, string, string>} */
function* winnerOf({ state }) {
  if (state.mistakesLeft < 0) return "assassin";
  return yield {
    name: "winner",
    label: t("Round won by"),
    question: t("Who won the round?"),
    choices: [
      { value: "police", label: t("The officer") },
      { value: "assassin", label: t("The assassin") },
    ],
  };
}

/**
 * @param {Asking} asking @param {string} question @param {string[]} seats
 * @returns {Generator<Question, string, string>}
 */
function* officerOf({ state, people }, question, seats) {
  if (state.inquiry.police) return state.inquiry.police;
  return yield { name: "police", label: t("Police officer"), question, choices: people(seats) };
}

/** @param {Asking} asking @param {string} police @returns {Generator<Question, string, string>} */
function* assassinOf({ state, people }, police) {
  const [unmasked] = state.inquiry.found("assassin");
  if (unmasked) return unmasked;
  return yield {
    name: "assassin",
    label: t("Assassin"),
    question: t("Who was the assassin?"),
    choices: people(suspects(state, police)),
  };
}

/** The accomplice is an optional tap on the last page, not a question. @type {Form} */
export const round = {
  title: () => t("End of the round"),
  picks: ({ winner, police, assassin, accomplice }) => ({ winner, police, assassin, accomplice }),
  *ask(asking) {
    const winner = yield* winnerOf(asking);
    const { present } = asking.state.roster;
    const police = yield* officerOf(asking, t("Who was the police officer?"), present);
    const assassin = yield* assassinOf(asking, police);
    const accomplice = accompliceOf(asking);
    return { type: "round", police, assassin, ...(accomplice && { accomplice }), winner };
  },
  adjust(asking) {
    const chosen = accompliceOf(asking);
    const choices = recruits(asking).map((seat) => ({
      label: asking.name(seat),
      pressed: seat === chosen,
      tap: () => adjust({ accomplice: seat === chosen ? null : seat }),
    }));
    if (!choices.length) return null;
    const content = section(t("The accomplice, if any"), chips(choices, "small"));
    return view("assassin-recruits", {
      root: { content, class: choices.length > CROWD && "crowd" },
    });
  },
};

/** @type {Form} */
export const death = {
  title: () => t("A death"),
  picks: ({ player }) => ({ player }),
  *ask(/** @type {Asking} */ { state, people }) {
    const player = yield {
      name: "player",
      label: t("Victim"),
      question: t("Who has died?"),
      choices: people(state.alive.filter((seat) => seat !== state.inquiry.police)),
    };
    return { type: "death", player };
  },
};

/** @type {Form} */
export const revive = {
  title: () => t("A revival"),
  picks: ({ player }) => ({ player }),
  *ask(/** @type {Asking} */ { state, people }) {
    const player = yield {
      name: "player",
      label: t("Back to life"),
      question: t("Who comes back to life?"),
      choices: people(state.roster.present.filter((seat) => state.inquiry.dead.includes(seat))),
    };
    return { type: "revive", player };
  },
};

/** What a suspect can still turn out to be. @param {Assassin} game */
function findings({ inquiry, fullCast }) {
  const atLarge = (/** @type {string} */ role) => !inquiry.found(role).length;
  return [
    atLarge("assassin") && { value: "assassin", label: t("The assassin") },
    atLarge("accomplice") && fullCast && { value: "accomplice", label: t("The accomplice") },
    { value: "innocent", label: t("An innocent") },
  ].filter((choice) => choice !== false);
}

/** @type {Form} */
export const accuse = {
  title: () => t("Accusation"),
  picks: ({ police, suspect, found }) => ({ police, suspect, found }),
  *ask(/** @type {Asking} */ asking) {
    const { state, people, name } = asking;
    const police = yield* officerOf(asking, t("Who is the police officer?"), state.alive);
    const suspect = yield {
      name: "suspect",
      label: t("Suspect"),
      question: t("{name} accuses…", { name: name(police) }),
      choices: people(state.alive.filter((seat) => seat !== police)),
    };
    const found = yield {
      name: "found",
      label: t("Turns out to be"),
      question: t("{name} turns out to be…", { name: name(suspect) }),
      choices: findings(state),
    };
    return { type: "accuse", police, suspect, found };
  },
};

/** @type {Form} */
export const abandon = {
  title: () => t("Misdeal"),
  // biome-ignore lint/correctness/useYield: there is nothing to ask, only something to announce.
  *ask() {
    return { type: "void" };
  },
};
