// Putting contracts on the table: all of them at the start, then one at a change of target.

import { t, tn } from "../../language.js";
import { draft } from "../../ui/router.js";
import { adjust, pick } from "../game/form.js";
import { button, empty, paragraph, primary, rows, section } from "../parts/controls.js";
import { spread, titleOf } from "./cards.js";
import { editor, focusEditor, submitButton, typingOf } from "./editor.js";
import { whichContract } from "./hit.js";
import { copyOf, keptContracts } from "./kept.js";

/** @typedef {import("../../games/contrats.js").Contract} Contract */
/** @typedef {import("../../games/contrats.js").Contrats} Contrats */
/** @typedef {import("../game/form.js").Asking<Contrats>} Asking */
/** @typedef {import("../game/form.js").Form} Form */
/** @typedef {import("../game/place.js").Place} Place */

/** Each way to fill the table opens the same form, with its cards. @param {Place} place */
export function waysToStart(place) {
  const size = place.state.tableSize;
  /** @param {Contract[]} cards */
  const open = (cards) => place.ask("contracts", tableOf(cards.map(copyOf), size));
  const kept = keptContracts(place).slice(0, size);
  const intro = empty(
    t("Lay out {count} contracts", { count: size }),
    t("Face up: three a player, and one more. What you type is kept for the next game."),
  );
  if (!kept.length) {
    const actions = primary(t("Type the contracts"), () => open([]), { icon: "pen" });
    return { body: intro, actions };
  }
  const others = rows([
    {
      title: t("Choose other contracts"),
      detail: t("Type new ones, or pick among those kept"),
      icon: "pen",
      tap: () => open([]),
    },
  ]);
  return {
    body: [
      intro,
      section(t("Other ways to start"), others),
      section(t("Kept from earlier games"), spread(kept, kept)),
    ],
    actions: primary(t("Use the kept contracts"), () => open(kept), { icon: "cards" }),
  };
}

/**
 * The form's answers for these cards. A full table goes straight on to be recorded.
 * @param {Contract[]} cards @param {number} size
 */
function tableOf(cards, size) {
  return { cards, full: cards.length === size || null };
}

/** @type {Form} */
export const contractsForm = {
  title: () => t("The contracts"),
  picks: ({ cards }) => ({ cards: cards.map(withNeeds) }),
  *ask(asking) {
    const { state, picks } = asking;
    /** @type {Contract[]} */ const cards = picks.cards ?? [];
    const corrected = cards.findIndex(({ id }) => id === picks.typing?.card);
    const n = (corrected < 0 ? cards.length : corrected) + 1;
    const size = state.tableSize;
    yield {
      name: "full",
      label: t("The contracts"),
      question: n > size ? t("The table is full.") : t("Contract {n} of {size}", { n, size }),
      draw: () => {
        if (corrected >= 0) return correcting(asking, cards, cards[corrected]);
        return n > size ? reviewing(cards) : adding(asking, cards);
      },
      show: () => String(cards.length),
    };
    return { type: "contracts", cards };
  },
};

/** A record may leave `needs` out. @param {Contract} card */
function withNeeds(card) {
  return { ...card, needs: card.needs ?? [] };
}

/** @param {Asking} asking @param {Contract[]} cards */
function adding(asking, cards) {
  /** @param {Contract} card */
  const plus = (card) => tableOf([...cards, card], asking.state.tableSize);
  const fields = editor(asking.picks.typing ?? {}, `new ${cards.length}`, (card) => {
    pick({ ...plus(card), typing: null });
    focusEditor();
  });
  const kept = keptSection(asking.place, cards, (card) => {
    const answers = plus(card);
    // Staying on the page keeps the list where it was scrolled to.
    return answers.full ? pick(answers) : adjust(answers);
  });
  return {
    body: [fields, kept, cards.length > 0 && laidOut(cards)],
    actions: submitButton(t("Add this contract")),
  };
}

/** @param {Asking} asking @param {Contract[]} cards @param {Contract} old */
function correcting({ picks }, cards, old) {
  /** @param {Contract[]} changed */
  const change = (changed) => pick({ cards: changed, typing: picks.setAside, setAside: null });
  const remove = () => change(cards.filter((card) => card !== old));
  return {
    body: editor(picks.typing, old.id, (typed) => {
      change(cards.map((card) => (card === old ? typed : card)));
    }),
    actions: [
      button(t("Take it off"), remove, { icon: "bin", class: "danger" }),
      submitButton(t("Keep it")),
    ],
  };
}

/** @param {Contract[]} cards */
function reviewing(cards) {
  return { body: laidOut(cards), actions: primary(t("Continue"), () => pick({ full: true })) };
}

/** @param {Contract[]} cards */
function laidOut(cards) {
  /** A contract that is half typed waits for the correction to end. @param {Contract} card */
  const correct = (card) => pick({ typing: typingOf(card), setAside: draft().picks.typing });
  return section(
    tn("{count} contract on the table", "{count} contracts on the table", cards.length),
    paragraph(t("Tap one to correct it."), "hint"),
    spread(cards, cards, correct),
  );
}

/** @param {Place} place @param {Contract[]} inUse @param {(card: Contract) => unknown} choose */
function keptSection(place, inUse, choose) {
  const kept = keptContracts(place, inUse);
  const cards = spread(kept, [], (card) => choose(copyOf(card)));
  return kept.length > 0 && section(t("Or tap one kept from earlier games"), cards);
}

/** @type {Form} */
export const swapForm = {
  title: () => t("Change of target"),
  picks: ({ contract, card }) => ({ contract, card, typing: typingOf(card) }),
  *ask({ place, state, picks }) {
    const contract = yield whichContract(state, t("Replaced"), t("Which contract is replaced?"));
    const typing = picks.typing ?? {};
    /** A correction keeps the id, which later hits may name. @param {Contract} card */
    const choose = (card) => pick({ card: { ...card, id: typing.card || card.id } });
    const card = yield {
      name: "card",
      label: t("New contract"),
      question: t("Which contract takes its place?"),
      draw: () => ({
        body: [editor(typing, "swap", choose), keptSection(place, state.cards, choose)],
        actions: submitButton(t("Continue")),
      }),
      show: (answer) => titleOf(answer, [...state.cards, answer]),
    };
    return { type: "swap", contract, card };
  },
};
