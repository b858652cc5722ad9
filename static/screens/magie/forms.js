// The questions behind each event. They come up at every turn, so one tap may answer two.

import { t } from "../../language.js";
import { view } from "../../ui/view.js";
import { pick } from "../game/form.js";
import { button, chips, paragraph } from "../parts/controls.js";
import { openPiles, pileKey, pileName } from "./piles.js";

/** @typedef {import("../../games/magie.js").Magie} Magie */
/** @typedef {import("../game/form.js").Form} Form */

/**
 * A line a player, each with the same buttons: one tap says both who and what.
 * @param {{name: string, buttons: HTMLElement[]}[]} players
 */
export function whoAndWhat(players) {
  const lines = players.map(({ name, buttons }) =>
    view("magie-choice", { root: { class: name.length > 20 && "long" }, name, buttons }),
  );
  return view("rows", { root: lines });
}

/** @type {Form} */
export const play = {
  title: () => t("Cards on a pile"),
  picks: ({ player, row, value, count }) => ({ player, pile: pileKey({ row, value }), count }),
  *ask({ state, people, name }) {
    /** @type {Magie} */ const game = state;
    let player = game.turn ?? "";
    if (!player) {
      player = yield {
        name: "player",
        label: t("Starts"),
        question: t("Who starts?"),
        choices: people(game.players),
      };
    }
    const piles = openPiles(game);
    const key = yield {
      name: "pile",
      label: t("Announces"),
      question: t("{name} announces…", { name: name(player) }),
      choices: piles.map((pile) => ({ value: pileKey(pile), label: pileName(pile) })),
    };
    const count = yield howMany(name(player), game.hand(player));
    return { type: "play", player, ...piles.find((pile) => pileKey(pile) === key), count };
  },
};

/**
 * Every possible number has its key, so that several cards cost no more taps than one.
 * @param {string} name @param {number} held @returns {import("../game/form.js").Question}
 */
function howMany(name, held) {
  const counts = Array.from({ length: held }, (_, index) => index + 1);
  const keys = counts.map((count) => ({ label: String(count), tap: () => pick({ count }) }));
  return {
    name: "count",
    label: t("Cards put down"),
    question: t("How many cards does {name} put down?", { name }),
    choices: counts.map((value) => ({ value, label: String(value) })),
    draw: () => ({ body: chips(keys, "magie-counts") }),
  };
}

/** @type {Form} */
export const challenge = {
  title: () => t("Cheat!"),
  picks: ({ challenger, honest }) => ({ challenger, honest }),
  *ask(asking) {
    /** @type {Magie} */ const game = asking.state;
    // Another phone may have got there first: the rules then say why there is nothing to ask.
    if (!game.claim) return { type: "challenge" };
    const { claim } = game;
    const others = game.players.filter((seat) => seat !== claim.player);
    const challenger = yield {
      name: "challenger",
      label: t("Called first"),
      question: t("Who called first, and what does the pile show?"),
      choices: asking.people(others),
      draw: () => ({ body: calls(others, claim, asking.name) }),
    };
    const honest = yield {
      name: "honest",
      label: t("The pile"),
      question: t("What does the pile show?"),
      choices: verdicts(),
    };
    return { type: "challenge", challenger, honest };
  },
};

/** What a pile can show, by the value of `honest`. */
function verdicts() {
  return [
    { value: false, label: t("A wrong card") },
    { value: true, label: t("All true") },
  ];
}

/**
 * @param {string[]} seats @param {import("../../games/magie.js").Claim} claim
 * @param {(seat: string) => string} name
 */
function calls(seats, claim, name) {
  const lines = seats.map((challenger) => ({
    name: name(challenger),
    buttons: verdicts().map(({ value: honest, label }) =>
      button(label, () => pick({ challenger, honest }), {
        "aria-label": t("{name}: {choice}", { name: name(challenger), choice: label }),
      }),
    ),
  }));
  const test = t("Turn up the whole pile: each card must be “{pile}”, or a mixed {value}.", {
    pile: pileName(claim),
    value: claim.value,
  });
  return [paragraph(test, "hint"), whoAndWhat(lines)];
}

/** @type {Form} */
export const win = {
  title: () => t("The winner"),
  picks: ({ player }) => ({ player }),
  *ask({ state, people }) {
    if (state.emptyHanded) return { type: "win", player: state.emptyHanded };
    const player = yield {
      name: "player",
      label: t("No cards left"),
      question: t("Who ran out of cards first?"),
      choices: people(state.players),
    };
    return { type: "win", player };
  },
};
