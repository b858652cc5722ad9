// The level of one line: its total in one tap, or its cards added up as they are turned over.

import { LIMIT } from "../../games/contrats.js";
import { t } from "../../language.js";
import { view } from "../../ui/view.js";
import { adjust, pick } from "../game/form.js";
import { button, paragraph, primary } from "../parts/controls.js";
import { figure, signed } from "../parts/standings.js";
import { numberIn } from "./editor.js";

/** @typedef {"operation" | "cover"} Line */

const TOTALS = 15; // Three rows of five, with the level that is needed in the middle.
const CARDS = [1, 2, 3, 4, 5, -1, -2, -3, -4, -5];

/**
 * @param {Line} line @param {import("../../games/contrats.js").Contract} contract
 * @param {import("../../games/fields.js").Json} picks
 * @returns {import("../game/form.js").Question}
 */
export function lineQuestion(line, contract, picks) {
  const needed = contract[line];
  const [label, question] =
    line === "operation"
      ? [t("Operation"), t("Operation total? It needs {needed}.", { needed })]
      : [t("Cover"), t("Cover total? It needs {needed}.", { needed })];
  return {
    name: line,
    label,
    question,
    draw: () => (picks.byCard ? cardByCard(line, needed, picks) : totals(line, needed, label)),
    show: figure,
  };
}

/** @param {number} total @param {number} needed */
export function standing(total, needed) {
  return total >= needed ? t("Reached") : t("{count} short", { count: needed - total });
}

/** @param {Line} line @param {number} needed @param {string} label */
function totals(line, needed, label) {
  const lowest = Math.min(needed - Math.floor(TOTALS / 2), LIMIT - TOTALS + 1);
  const keys = Array.from({ length: TOTALS }, (_, index) => {
    const total = lowest + index;
    return key(figure(total), () => pick({ [line]: total }), {
      class: total >= needed && "enough",
    });
  });
  const other = view("contrats-other-total", {
    root: { submit: ({ total }) => pick({ [line]: numberIn(total, label, -LIMIT) }) },
  });
  return {
    body: [view("contrats-keys", { root: keys }), other],
    actions: button(t("Add up the cards"), () => adjust({ byCard: true }), { icon: "cards" }),
  };
}

/** @param {Line} line @param {number} needed @param {import("../../games/fields.js").Json} picks */
function cardByCard(line, needed, picks) {
  /** @type {number[]} */ const cards = picks[`${line} cards`] ?? [];
  /** @param {number[]} changed */
  const set = (changed) => adjust({ [`${line} cards`]: changed });
  const total = cards.reduce((sum, value) => sum + value, 0);
  const turned = cards.map((value, index) =>
    key(signed(value), () => set(cards.filter((_, other) => other !== index)), {
      class: "turned",
      "aria-label": t("Take back {value}", { value: signed(value) }),
    }),
  );
  const keys = CARDS.map((value) =>
    key(signed(value), () => set([value, ...cards]), { "data-repeat": true }),
  );
  const hint = paragraph(t("Tap each card of the line, the rivals’ too."), "hint");
  return {
    body: [
      view("contrats-sum", {
        cards: cards.length ? turned : hint,
        total: figure(total),
        standing: standing(total, needed),
      }),
      view("contrats-keys", { root: keys }),
    ],
    actions: [
      button(t("Give a total"), () => adjust({ byCard: false })),
      primary(t("Continue"), () => pick({ [line]: total })),
    ],
  };
}

/** @param {string} content @param {() => unknown} tap @param {Record<string, unknown>} props */
function key(content, tap, props) {
  return view("contrats-key", { root: { ...props, content, tap } });
}
