// The screen of Assassin.

import { t } from "../../language.js";
import { rosterForms, rosterMenu } from "../game/roster.js";
import { stepper, toggle } from "../parts/controls.js";
import { board } from "./board.js";
import { cardsPage, prepare, switchedOff } from "./cards.js";
import { abandon, accuse, death, revive, round } from "./forms.js";
import { outcome } from "./series.js";
import { tell } from "./story.js";

const USUAL_ROUNDS = 5;

/** @type {import("../game/screens.js").Screen} */
export const screen = {
  board,
  outcome,
  tell,
  forms: { round, death, revive, accuse, void: abandon, ...rosterForms },
  prepare,
  dealOptions: () => ({ without: switchedOff() }),
  pages: { cards: cardsPage },
  options: ({ rounds }, change) => [
    toggle(
      t("A set number of rounds"),
      t("Otherwise the series goes on until you end it."),
      Boolean(rounds),
      (on) => change({ rounds: on ? USUAL_ROUNDS : null }),
    ),
    rounds && stepper(t("Rounds"), rounds, [1, 99], (value) => change({ rounds: value })),
  ],
  menu: (place) => [
    ...(place.state.inquiry.begun ? [] : rosterMenu(place)),
    !place.state.over && {
      title: t("Abandon this round"),
      detail: t("After a misdeal: nobody scores, and it is played again"),
      icon: "cards",
      tap: () => place.ask("void"),
    },
  ],
};
