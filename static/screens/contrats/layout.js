// Putting contracts on the table: drawn from the deck, picked in it, kept from a game, or typed.

import { language, t, tn } from "../../language.js";
import { draft } from "../../ui/router.js";
import { adjust, pick } from "../game/form.js";
import { button, empty, paragraph, primary, rows, section, toggled } from "../parts/controls.js";
import { spread } from "./cards.js";
import { copyOf, deckContracts, drawn } from "./deck.js";
import { editor, focusEditor, submitButton, typingOf } from "./editor.js";
import { keptContracts } from "./kept.js";

/** @typedef {import("../../games/contrats.js").Contract} Contract */
/** @typedef {import("../../games/contrats.js").Contrats} Contrats */
/** @typedef {import("../game/form.js").Asking<Contrats>} Asking */
/** @typedef {import("../game/form.js").Form} Form */
/** @typedef {import("../game/place.js").Place} Place */

/** Each way to fill the table opens the same form, with its cards. @param {Place} place */
export function waysToStart(place) {
  const size = place.state.tableSize;
  /** @param {Contract[]} cards */
  const open = (cards) => place.ask("contracts", tableOf(cards, size));
  const kept = keptContracts(place).slice(0, size);
  const others = rows([
    {
      title: t("Pick those on the table"),
      detail: t("You shuffled the deck and laid them out"),
      icon: "check",
      tap: () => place.ask("contracts", { picking: true }),
    },
    kept.length > 0 && {
      title: t("Use the kept contracts"),
      detail: t("Your own, from earlier games"),
      icon: "redo",
      tap: () => open(kept.map(copyOf)),
    },
    {
      title: t("Type the contracts"),
      detail: t("For cards of your own. They are kept for the next game."),
      icon: "pen",
      tap: () => open([]),
    },
    printRow(),
  ]);
  return {
    body: [
      empty(
        t("Lay out {count} contracts", { count: size }),
        t("Face up: three a player, and one more. Témoin can draw them from the printed deck."),
      ),
      section(t("Other ways to start"), others),
      kept.length > 0 && section(t("Kept from earlier games"), spread(kept, kept)),
    ],
    actions: primary(t("Draw the contracts"), () => open(drawn(size)), { icon: "cards" }),
  };
}

/** @returns {import("../parts/controls.js").Row} */
export function printRow() {
  return {
    title: t("Print the deck"),
    detail: t("Every card and marker. It needs the laptop."),
    icon: "print",
    href: `/print/contrats?lang=${language}`,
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
    const next = n > size ? t("The table is full.") : t("Contract {n} of {size}", { n, size });
    yield {
      name: "full",
      label: t("The contracts"),
      question: picks.picking ? t("Which contracts are on the table?") : next,
      draw: () => {
        if (picks.picking) return picking(cards, size);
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

/** The whole deck, to tick. No card moves as it is tapped. @param {Contract[]} cards @param {number} size */
function picking(cards, size) {
  /** @param {Contract} face */
  const onTable = (face) => cards.find(({ title }) => title === face.title);
  /** @param {Contract} face */
  const toggle = (face) => adjust({ cards: toggled(cards, onTable(face) ?? copyOf(face)) });
  const leave = () => pick({ ...tableOf(cards, size), picking: null });
  const count = cards.length;
  return {
    body: spread(deckContracts(), [], toggle, (face) => Boolean(onTable(face))),
    actions: [
      count < size && button(t("Type one"), leave, { icon: "pen" }),
      count === size
        ? primary(t("Continue"), leave)
        : primary(t("{count} of {size}", { count, size }), null, { disabled: true }),
    ],
  };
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
  const deck = rows([
    { title: t("Pick from the deck"), icon: "cards", tap: () => pick({ picking: true }) },
  ]);
  return {
    body: [fields, deck, kept, cards.length > 0 && laidOut(cards)],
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
export function keptSection(place, inUse, choose) {
  const kept = keptContracts(place, inUse);
  const cards = spread(kept, [], (card) => choose(copyOf(card)));
  return kept.length > 0 && section(t("Or tap one kept from earlier games"), cards);
}
