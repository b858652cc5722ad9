// The screen of Contrats.

import { board, outcome } from "./board.js";
import { hitForm } from "./hit.js";
import { contractsForm, swapForm } from "./layout.js";
import { chores, preview, tell } from "./story.js";

/** @type {import("../game/screens.js").Screen} */
export const screen = {
  board,
  outcome,
  tell,
  chores,
  preview,
  forms: { contracts: contractsForm, hit: hitForm, swap: swapForm },
};
