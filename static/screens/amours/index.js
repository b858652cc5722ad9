// The screen of Amours et Trahisons.

import { t } from "../../language.js";
import { toggle } from "../parts/controls.js";
import { board, outcome } from "./board.js";
import { couplesForm, sidesPage } from "./couples.js";
import { cupid, divorce, leave, wedding } from "./forms.js";
import { chores, tell } from "./story.js";

/** @type {import("../game/screens.js").Screen} */
export const screen = {
  board,
  outcome,
  tell,
  chores,
  forms: { couples: couplesForm, wedding, divorce, cupid, leave },
  pages: { sides: sidesPage },
  options: (options, change) => [
    toggle(
      t("Chosen lovers"),
      t("Nothing secret is dealt: players choose their own lovers."),
      Boolean(options.chosen_lovers),
      (on) => change({ chosen_lovers: on }),
    ),
    toggle(
      t("Remarriages break ties"),
      t("A house rule: the newest couple wins a tie, with or without a wedding."),
      Boolean(options.remarriage_breaks_ties),
      (on) => change({ remarriage_breaks_ties: on }),
    ),
  ],
  menu: (place) => [
    place.state.couples.length > 0 &&
      !place.state.over && {
        title: t("Someone leaves the game"),
        detail: t("They go home, and nobody takes their seat"),
        icon: "door",
        tap: () => place.ask("leave"),
      },
  ],
};
