// How a contract is named and drawn.

import { language, listed, t } from "../../language.js";
import { view } from "../../ui/view.js";
import { numberOf, shown } from "./deck.js";

/** @typedef {import("../../games/contrats.js").Contract} Contract */

/** Of a title, or of the equipment. Sixteen full cards must fit in one entry. */
export const MAX_TEXT = 60;

/** A user's text on one short line. The rules let anything through. @param {unknown} text */
export function tidy(text) {
  if (typeof text !== "string") return "";
  const line = text.replace(/[\p{Cc}\p{Cs}\s]+/gu, " ").trim();
  return [...line].slice(0, MAX_TEXT).join("");
}

/** "$25", or "25 $". @param {number} amount */
export function dollars(amount) {
  return amount.toLocaleString(language, {
    style: "currency",
    currency: "USD",
    currencyDisplay: "narrowSymbol",
    minimumFractionDigits: 0,
  });
}

/**
 * A contract with no title goes by its rank among `all`.
 * @param {Contract} contract @param {Contract[]} all
 */
export function titleOf(contract, all) {
  const n = all.findIndex(({ id }) => id === contract.id) + 1;
  return shown(tidy(contract.title)) || (n ? t("Target {n}", { n }) : t("Unnamed target"));
}

/** @param {Contract} contract */
export function equipmentOf({ needs }) {
  return listed(needs.map(tidy).map(shown));
}

/**
 * Contracts as they lie on the table: buttons, if there is something to do with one.
 * @param {Contract[]} contracts @param {Contract[]} all
 * @param {(contract: Contract) => unknown} [choose]
 * @param {(contract: Contract) => boolean} [chosen] Makes them toggles.
 */
export function spread(contracts, all, choose, chosen) {
  const cards = contracts.map((contract) => {
    const title = titleOf(contract, all);
    const number = numberOf(contract);
    return view(choose ? "contrats-card-button" : "contrats-card", {
      root: { "data-key": contract.id },
      target: { tap: choose && (() => choose(contract)), "aria-pressed": chosen?.(contract) },
      number: number > 0 && t("No. {number}", { number }),
      title: { content: title, class: title.length > 30 && "long" },
      needs: contract.needs.length > 0 && equipmentOf(contract),
      operation: contract.operation,
      cover: contract.cover,
      reward: dollars(contract.reward),
    });
  });
  return view("contrats-spread", { root: cards });
}
