// Change of target: one contract leaves the table, and another takes its place.

import { t } from "../../language.js";
import { adjust, pick } from "../game/form.js";
import { button, primary, rows } from "../parts/controls.js";
import { spread, titleOf } from "./cards.js";
import { copyOf, deckContracts, drawn, numberOf } from "./deck.js";
import { editor, submitButton, typingOf } from "./editor.js";
import { whichContract } from "./hit.js";
import { keptSection } from "./layout.js";

/** @typedef {import("../../games/contrats.js").Contract} Contract */
/** @typedef {import("../../games/contrats.js").Contrats} Contrats */
/** @typedef {import("../game/form.js").Asking<Contrats>} Asking */
/** @typedef {(card: Contract) => unknown} Choose */

/** @type {import("../game/form.js").Form} */
export const swapForm = {
  title: () => t("Change of target"),
  picks: ({ contract, card }) => ({
    contract,
    card,
    typing: typingOf(card),
    fromDeck: numberOf(card) > 0,
  }),
  /** @param {Asking} asking */
  *ask(asking) {
    const { state, picks } = asking;
    const contract = yield whichContract(state, t("Replaced"), t("Which contract is replaced?"));
    /** A correction keeps the id, which later hits may name. @type {Choose} */
    const choose = (card) => pick({ card: { ...card, id: picks.typing?.card || card.id } });
    const fromDeck = (picks.fromDeck ?? state.cards.some(numberOf)) && hasReserve(state);
    const card = yield {
      name: "card",
      label: t("New contract"),
      question: t("Which contract takes its place?"),
      draw: () => (fromDeck ? reserve(state, choose) : typed(asking, choose)),
      show: (answer) => titleOf(answer, [...state.cards, answer]),
    };
    return { type: "swap", contract, card };
  },
};

/** @param {Contrats} game */
function hasReserve({ cards }) {
  return deckContracts(cards).length > 0;
}

/** What is left of the deck: a replaced contract never returns. @param {Contrats} game @param {Choose} choose */
function reserve({ cards }, choose) {
  return {
    body: spread(deckContracts(cards), [], (card) => choose(copyOf(card))),
    actions: [
      button(t("Type one"), () => adjust({ fromDeck: false }), { icon: "pen" }),
      primary(t("Draw one"), () => choose(drawn(1, cards)[0]), { icon: "cards" }),
    ],
  };
}

/** @param {Asking} asking @param {Choose} choose */
function typed({ place, state, picks }, choose) {
  const tap = () => adjust({ fromDeck: true });
  return {
    body: [
      editor(picks.typing ?? {}, "swap", choose),
      hasReserve(state) && rows([{ title: t("Pick from the deck"), icon: "cards", tap }]),
      keptSection(place, state.cards, choose),
    ],
    actions: submitButton(t("Continue")),
  };
}
