// The piles: their names, those that are open to the next play, and the picture of both rows.

import { ROWS } from "../../games/magie.js";
import { t, tn } from "../../language.js";
import { view } from "../../ui/view.js";

/** @typedef {import("../../games/magie.js").Magie} Magie */
/** @typedef {{row: string, value: number}} Pile */

/** As it is announced: "4 black". @param {Pile} pile */
export function pileName({ row, value }) {
  return row === "white" ? t("{value} white", { value }) : t("{value} black", { value });
}

/** A pile as one answer of a form. @param {Pile} pile */
export function pileKey({ row, value }) {
  return `${row}-${value}`;
}

/** @param {Magie} game @returns {Pile[]} */
export function openPiles(game) {
  return ROWS.flatMap((row) => game.nextRows[row].playable.map((value) => ({ row, value })));
}

/**
 * A button that looks like the card being announced.
 * @param {Pile} pile @param {() => unknown} tap @param {string} label
 */
export function pileButton(pile, tap, label = pileName(pile)) {
  return view("magie-card", {
    root: { tap, class: pile.row, "aria-label": label, "data-key": pileKey(pile) },
    value: pile.value,
    colour: pile.row === "white" ? t("white") : t("black"),
  });
}

/** Both rows as they lie on the table. @param {Magie} game */
export function picture(game) {
  const lines = ROWS.map((colour) => {
    const row = game.rows[colour];
    const heading = view("magie-row-name", {
      name: colour === "white" ? t("White") : t("Black"),
      lock: row.locked,
    });
    const cells = row.piles.map((size, index) => pileCell(size, index + 1, row.place));
    return view("magie-row", { root: { class: colour, content: [heading, ...cells] } });
  });
  return view("magie-rows", { lines });
}

/** @param {number} size @param {number} value @param {number} place Where its row stands. */
function pileCell(size, value, place) {
  const old = size > 0 && value > place;
  let words = tn("{count} card", "{count} cards", size);
  if (old) words = t("{cards}, from before the restart", { cards: words });
  if (value === place) words = t("{cards}, last pile of the row", { cards: words });
  const looks = [!size && "bare", size > 1 && "thick", old && "old", value === place && "last"];
  return view("magie-pile", {
    pile: { class: looks.filter(Boolean).join(" "), content: size ? `×${size}` : "" },
    words,
  });
}
