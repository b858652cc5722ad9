// The questions that enter a round once it is over. Who is offered depends on public facts only.

import { t } from "../../language.js";
import { adjust, pick } from "../game/form.js";
import { button, chips, primary, toggled } from "../parts/controls.js";

/** @typedef {import("../../games/candyman.js").Candyman} Candyman */
/** @typedef {import("../game/form.js").Asking<Candyman>} Asking */
/** @typedef {import("../game/form.js").Question} Question */

/** In place of a list of buyers, so that it stays true if the Candyman is corrected. */
const EVERYONE = true;

/** @type {import("../game/form.js").Form} */
export const round = {
  title: () => t("The round"),
  picks: ({ candyman, police, buyers, accused, caught }) => ({
    candyman,
    police,
    buyers,
    accused,
    caught,
    // A list keeps its ticks apart from its answer, so that reopening it does not clear them.
    tickedBuyers: buyers,
    tickedAccused: accused,
  }),
  *ask(asking) {
    const { state, people } = asking;
    /** @type {string[]} */
    const present = state.roster.present;
    const candyman = yield {
      name: "candyman",
      label: t("Candyman"),
      question: t("Who was the Candyman?"),
      choices: people(present),
    };
    const police = yield {
      name: "police",
      label: t("Officer"),
      question: t("Who was the officer?"),
      choices: people(present.filter((seat) => seat !== candyman)),
    };
    const customers = state.customers(candyman, police);
    const bought = yield whoBought(customers, asking);
    const buyers = bought === EVERYONE ? customers : bought;
    const accused = yield whoWasAccused(customers, asking);
    const event = { type: "round", candyman, police, buyers, accused, caught: false };
    if (buyers.length === customers.length) return event;
    const caught = yield {
      name: "caught",
      label: t("The Candyman"),
      question: t("Was the Candyman caught?"),
      choices: [
        { value: true, label: t("Caught") },
        { value: false, label: t("Got away") },
      ],
    };
    return { ...event, caught };
  },
};

/** @param {string[]} customers @param {Asking} asking @returns {Question} */
function whoBought(customers, asking) {
  const { people, picks } = asking;
  const { ticked, body } = checklist("tickedBuyers", customers, asking);
  // The accused sit out, so a round in which all bought has none unless the host says so.
  const everyone = () =>
    pick({ buyers: EVERYONE, tickedBuyers: customers, accused: picks.accused ?? [] });
  const these = () => pick({ buyers: ticked, accused: picks.tickedAccused ? picks.accused : null });
  const actions = ticked.length
    ? [button(t("Everyone bought"), everyone), primary(t("Continue"), these)]
    : [button(t("Nobody"), these), primary(t("Everyone bought"), everyone)];
  return {
    name: "buyers",
    label: t("Buyers"),
    question: t("Who bought a sweet?"),
    choices: [{ value: EVERYONE, label: t("Everyone") }, ...people(customers)],
    many: true,
    draw: () => ({ body, actions }),
  };
}

/** @param {string[]} customers @param {Asking} asking @returns {Question} */
function whoWasAccused(customers, asking) {
  const { ticked, body } = checklist("tickedAccused", customers, asking);
  const these = () => pick({ accused: ticked, tickedAccused: ticked });
  return {
    name: "accused",
    label: t("Wrongly accused"),
    question: t("Who was wrongly accused?"),
    choices: asking.people(customers),
    many: true,
    draw: () => ({ body, actions: primary(ticked.length ? t("Continue") : t("Nobody"), these) }),
  };
}

/**
 * Names to tick, and those that are ticked, in seat order.
 * @param {string} key Where the ticks are kept. @param {string[]} seats @param {Asking} asking
 */
function checklist(key, seats, { picks, name }) {
  const ticked = seats.filter((seat) => picks[key]?.includes(seat));
  const choices = seats.map((seat) => ({
    label: name(seat),
    pressed: ticked.includes(seat),
    tap: () => adjust({ [key]: toggled(ticked, seat) }),
  }));
  return { ticked, body: chips(choices) };
}
