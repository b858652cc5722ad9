// The screen of Magie blanche et magie noire.

import { t } from "../../language.js";
import { board, outcome } from "./board.js";
import { challenge, play, win } from "./forms.js";
import { chores, preview, tell } from "./story.js";

/** @type {import("../game/screens.js").Screen} */
export const screen = {
  seated: true,
  board,
  outcome,
  tell,
  chores,
  preview,
  forms: { play, challenge, win },
  menu: (place) => [
    !place.state.over && {
      title: t("Just name the winner"),
      detail: t("For a table that does not track every card"),
      icon: "magie",
      tap: () => place.ask("win"),
    },
  ],
};
