// Declaring a hit: the target, the killer, the two lines, and what a blown cover costs.

import { ARREST, verdict } from "../../games/contrats.js";
import { explain, t } from "../../language.js";
import { pick } from "../game/form.js";
import { notice, primary } from "../parts/controls.js";
import { dollars, equipmentOf, spread, tidy, titleOf } from "./cards.js";
import { shown } from "./deck.js";
import { lineQuestion } from "./lines.js";

/** @typedef {import("../../games/contrats.js").Contract} Contract */
/** @typedef {import("../../games/contrats.js").Contrats} Contrats */
/** @typedef {import("../game/form.js").Asking<Contrats>} Asking */
/** @typedef {import("../game/form.js").Question} Question */

/** @param {Contrats} game @param {string} label @param {string} question @returns {Question} */
export function whichContract({ table, cards }, label, question) {
  return {
    name: "contract",
    label,
    question,
    choices: table.map((contract) => ({ value: contract.id, label: titleOf(contract, cards) })),
    draw: () => ({ body: spread(table, cards, ({ id }) => pick({ contract: id })) }),
  };
}

/** @type {import("../game/form.js").Form} */
export const hitForm = {
  title: () => t("Declare a hit"),
  picks: ({ player, contract, operation, cover, forfeit }) => ({
    player,
    contract,
    [equippedFor(contract)]: true,
    operation,
    cover,
    forfeit: forfeit ?? false,
  }),
  /** @param {Asking} asking */
  *ask(asking) {
    const { state, people, name, picks } = asking;
    const contract = state.onTable(yield whichContract(state, t("Target"), t("Which target?")));
    const player = yield {
      name: "player",
      label: t("Hired killer"),
      question: t("Who declares the hit?"),
      choices: people(state.free),
    };
    const event = { type: "hit", player, contract: contract.id };
    if (contract.needs.length) {
      if (!(yield equipmentQuestion(contract, name(player)))) yield unequipped(contract);
      Object.assign(event, { equipment: contract.needs });
    }
    const operation = yield lineQuestion("operation", contract, picks);
    const cover = yield lineQuestion("cover", contract, picks);
    const exposed = verdict(contract, operation, cover) === "exposed";
    const canPay = exposed && state.killer(player).held.length > 0;
    const forfeit = canPay && (yield forfeitQuestion(asking, player));
    return { ...event, operation, cover, ...(forfeit && { forfeit }) };
  },
};

/** One answer a contract, so that another target asks again. @param {string} id */
function equippedFor(id) {
  return `equipped for ${id}`;
}

/** @param {Contract} contract @param {string} name @returns {Question} */
function equipmentQuestion(contract, name) {
  return {
    name: equippedFor(contract.id),
    label: t("Equipment"),
    question: t("{name} must show: {equipment}", { name, equipment: equipmentOf(contract) }),
    choices: [
      { value: true, label: t("It is all there") },
      { value: false, label: t("Something is missing") },
    ],
  };
}

/**
 * A dead end. The rules would refuse too, but name the deck's equipment in English.
 * @param {Contract} contract @returns {Question}
 */
function unequipped({ needs }) {
  const details = { equipment: needs.map(tidy).map(shown).join(", ") };
  return {
    name: "unequipped",
    label: t("Equipment"),
    question: t("Something is missing"),
    draw: () => ({
      body: notice(explain({ code: "equipment_missing", details }), null, "alarm"),
      actions: primary(t("Record"), null, { disabled: true }),
    }),
  };
}

/** @param {Asking} asking @param {string} player @returns {Question} */
function forfeitQuestion({ state, name }, player) {
  const { held, markers } = state.killer(player);
  const count = markers + 1;
  const marker = {
    value: false,
    label: t("Takes a marker"),
    detail:
      count < ARREST
        ? t("That makes {count} of {limit}", { count, limit: ARREST })
        : t("The third: an arrest"),
  };
  const contracts = held.map((contract) => ({
    value: contract.id,
    label: t("Gives up “{title}”", { title: titleOf(contract, state.cards) }),
    detail: t("Loses {money}", { money: dollars(contract.reward) }),
  }));
  return {
    name: "forfeit",
    label: t("Blown cover"),
    question: t("The cover is blown. {name}…", { name: name(player) }),
    choices: [marker, ...contracts],
  };
}
