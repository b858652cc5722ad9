// The screen of Contrats.

import { board, outcome } from "./board.js";
import { hitForm } from "./hit.js";
import { contractsForm, printRow } from "./layout.js";
import { chores, preview, tell } from "./story.js";
import { swapForm } from "./swap.js";

/** @type {import("../game/screens.js").Screen} */
export const screen = {
  board,
  outcome,
  tell,
  chores,
  preview,
  menu: () => [printRow()],
  forms: { contracts: contractsForm, hit: hitForm, swap: swapForm },
};
