// The starting couples: drawn by the app, arranged by the organiser, or made by the real cards.

import { shuffle } from "../../chance.js";
import { t } from "../../language.js";
import { draft } from "../../ui/router.js";
import { view } from "../../ui/view.js";
import { adjust, closeEntry, entryPage, pick } from "../game/form.js";
import {
  button,
  chips,
  empty,
  paragraph,
  primary,
  rows,
  section,
  toggled,
} from "../parts/controls.js";

/** @typedef {import("../game/place.js").Place} Place */

/** @template T @param {T[]} items */
const shuffled = (items, draw = shuffle) => draw(items.length).map((index) => items[index]);

/**
 * Pairs the sides at random. Whoever is left over on the larger one is Cupid.
 * @param {string[]} sideA @param {string[]} sideB @param {string[]} seats
 */
export function drawCouples(sideA, sideB, seats, draw = shuffle) {
  const [a, b] = [shuffled(sideA, draw), shuffled(sideB, draw)];
  const pairs = a.slice(0, b.length).map((player, index) => [player, b[index]]);
  return pairs.sort(([x], [y]) => seats.indexOf(x) - seats.indexOf(y));
}

/** The lovers come from a shuffle of their own, so the couples say nothing of them. @param {Place} place @param {number} couples */
function lovers({ state }, couples) {
  return state.chosenLovers ? [] : [{ kind: "deal", order: shuffle(couples) }];
}

/** @param {Place} place @param {string[]} sideA */
function dealAll(place, sideA, id = {}) {
  /** @type {string[]} */ const seats = place.state.players;
  const pairs = drawCouples(
    sideA,
    seats.filter((seat) => !sideA.includes(seat)),
    seats,
  );
  const couples = { ...id, kind: "event", event: { type: "couples", pairs } };
  scrollTo(0, 0);
  return place.step(couples, ...lovers(place, pairs.length));
}

/** @param {Place} place */
export function waysToStart(place) {
  /** @type {string[]} */ const seats = place.state.players;
  const half = Math.floor(seats.length / 2);
  const text = place.state.chosenLovers
    ? t("Témoin can draw the couples. Everyone then chooses their own lover.")
    : t("Témoin can draw the couples and their secret lovers. You will see only the couples.");
  const others = rows([
    {
      title: t("Sort the sides first"),
      detail: t("You choose sides A and B, and Témoin deals across them"),
      icon: "people",
      tap: () => place.open("sides"),
    },
    {
      title: t("Arranged marriages"),
      detail: t("You choose the couples, and Témoin does the rest"),
      icon: "amours",
      tap: () => place.ask("couples", { arranged: true }),
    },
    {
      title: t("We use the real cards"),
      detail: t("Deal as the guide shows, then enter the couples"),
      icon: "cards",
      tap: () => place.ask("couples"),
    },
  ]);
  return {
    body: [empty(t("Who marries whom?"), text), section(t("Other ways to start"), others)],
    actions: primary(t("Let Témoin deal"), () => dealAll(place, shuffled(seats).slice(0, half)), {
      icon: "cards",
    }),
  };
}

/** @param {Place} place */
export function sidesPage(place) {
  return entryPage(place, t("The two sides"), () => {
    /** @type {string[]} */ const seats = place.state.players;
    /** @type {string[]} */ const sideA = draft().picks.sideA ?? [];
    const [a, b] = [sideA.length, seats.length - sideA.length];
    const even = Math.abs(a - b) <= 1;
    const choices = seats.map((seat) => ({
      label: place.name(seat),
      detail: sideA.includes(seat) ? t("Side A") : t("Side B"),
      pressed: sideA.includes(seat),
      tap: () => adjust({ sideA: toggled(sideA, seat) }),
    }));
    const deal = async () => {
      await dealAll(place, sideA, { id: draft().id });
      closeEntry(place);
    };
    const count = t("Side A: {a} · Side B: {b}", { a, b });
    return {
      body: [
        paragraph(
          t("Tap those on side A, until the sides are even. Cupid comes from the larger one."),
          "lead",
        ),
        chips(choices),
      ],
      actions: [
        view("verdict", { root: count }),
        primary(t("Let Témoin deal"), deal, { disabled: !even }),
      ],
    };
  });
}

/** @type {import("../game/form.js").Form} */
export const couplesForm = {
  title: () => t("The couples"),
  picks: (event) => ({ order: event.pairs.flat() }),
  following: ({ place, picks }) => (picks.arranged ? lovers(place, picks.pairs.length) : []),
  *ask(asking) {
    const pairs = yield {
      name: "pairs",
      label: t("The couples"),
      question: t("Tap two spouses, then the next two."),
      draw: () => pairing(asking),
      show: (answer) => String(answer.length),
    };
    return { type: "couples", pairs };
  },
};

/** @param {import("../game/form.js").Asking} asking */
function pairing({ state, name, picks, correcting }) {
  /** @type {string[]} */ const order = picks.order ?? [];
  /** @type {string[]} */ const seats = state.players;
  const pairs = order.flatMap((seat, index) => (index % 2 ? [[order[index - 1], seat]] : []));
  const alone = seats.filter((seat) => !pairs.flat().includes(seat));
  const done = alone.length < 2;
  const made = pairs.map((pair) =>
    view("row-with-action", {
      title: `${name(pair[0])} & ${name(pair[1])}`,
      detail: null,
      action: button(t("Split"), () => adjust({ order: order.filter((s) => !pair.includes(s)) }), {
        class: "quiet",
      }),
    }),
  );
  const choices = alone.map((seat) => ({
    label: name(seat),
    pressed: order.includes(seat),
    tap: () => adjust({ order: toggled(order, seat) }),
  }));
  const sides = t("Tap side A first in each couple: lovers are dealt across the sides.");
  return {
    body: [
      picks.arranged && !state.chosenLovers && paragraph(sides, "hint"),
      !picks.arranged && !correcting && paragraph(cardsToPrepare(state), "hint"),
      !done && chips(choices),
      done &&
        alone.length > 0 &&
        paragraph(t("{name} is the Black Cupid.", { name: name(alone[0]) })),
      made.length > 0 && view("rows", { root: made }),
    ],
    actions: primary(t("Continue"), () => pick({ pairs }), { disabled: !done }),
  };
}

/** @param {import("../../games/amours.js").Amours} game */
function cardsToPrepare({ players, chosenLovers }) {
  const couples = Math.floor(players.length / 2);
  const cards = chosenLovers
    ? t("You need the ring tokens, and the Love cards of {couples} couples.", { couples })
    : t("You need the ring tokens, and the Love and Betrayal cards of {couples} couples.", {
        couples,
      });
  return players.length % 2 ? `${cards} ${t("Add one more character, for Cupid.")}` : cards;
}
