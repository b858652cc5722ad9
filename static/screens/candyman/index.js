// The screen of Candyman.

import { HIGHEST_TARGET, MOST_ROUNDS, ROUNDS, TARGET } from "../../games/candyman.js";
import { t, tn } from "../../language.js";
import { rosterForms, rosterMenu, tellRoster } from "../game/roster.js";
import { chips, paragraph, stepper } from "../parts/controls.js";
import { board, outcome } from "./board.js";
import { round } from "./round.js";
import { preview, tellRound } from "./story.js";

const USUAL_TARGETS = [TARGET, 50, 100];

/** @type {import("../game/screens.js").Screen} */
export const screen = {
  board,
  outcome,
  preview,
  options,
  prepare,
  tell: (turn) => tellRoster(turn) ?? tellRound(turn),
  forms: { round, ...rosterForms },
  menu: rosterMenu,
};

/** @type {NonNullable<import("../game/screens.js").Screen["options"]>} */
function options(chosen, change) {
  const [rounds, target] = [chosen.rounds ?? ROUNDS, chosen.target ?? TARGET];
  const shortcuts = USUAL_TARGETS.map((value) => ({
    label: String(value),
    pressed: value === target,
    tap: () => change({ target: value }),
  }));
  return [
    stepper(t("Rounds at most"), rounds, [1, MOST_ROUNDS], (value) => change({ rounds: value })),
    stepper(t("Points to reach"), target, [1, HIGHEST_TARGET], (value) =>
      change({ target: value }),
    ),
    chips(shortcuts, "small"),
    paragraph(t("Aim higher at a large table: the Candyman scores for every buyer."), "hint"),
  ];
}

/** @param {import("../game/place.js").Place} place */
function prepare({ state }) {
  return paragraph(
    tn(
      "Shuffle the ace of diamonds for the Candyman, the king of spades for the officer, and {count} other card.",
      "Shuffle the ace of diamonds for the Candyman, the king of spades for the officer, and {count} other cards.",
      state.roster.present.length - 2,
    ),
  );
}
