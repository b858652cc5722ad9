// What is public about a game's deal: its stamp, who has seen it, and how best to hand it out.

import { DEALERS } from "../../games/index.js";
import { pack, t } from "../../language.js";
import { laptop } from "../../sync/sync.js";

/** @typedef {import("../game/place.js").Place} Place */

/** @param {Place} place */
export function dealerOf({ game }) {
  return /** @type {import("../../games/rules.js").Dealer} */ (DEALERS[game.rules]);
}

/** The same sign and words as on every guest's page. @param {Place} place */
export function stamp(place) {
  const [sign, emblem] = pack.emblems[place.game.marks % pack.emblems.length];
  const values = { n: dealerOf(place).roundNumber(place.state), emblem };
  const words = dealerOf(place).EACH_ROUND
    ? t("Round {n} · {emblem}", values)
    : t("Chapter {n} · {emblem}", values);
  return { sign, words };
}

/** The guests who have a role to see, in seat order. @param {Place} place */
export function audience({ table }) {
  const { scores, out } = table.result();
  const seats = [...scores.keys()].filter((seat) => !out.includes(seat) && table.role(seat));
  return seats.map((seat) => table.holder(seat));
}

/** @param {Place} place */
export function unseen(place) {
  return audience(place).filter((guest) => !place.game.seen.has(guest));
}

/** @param {Place} place */
export function seenCount(place) {
  const total = audience(place).length;
  return t("Seen by {count} of {total}", { count: total - unseen(place).length, total });
}

/** Slips need the laptop, and someone who has one. @param {Place} place */
export function slipsFit({ evening }) {
  return laptop.link === "online" && evening.printed.size > 0;
}

/** Whether guests' pages still show an older deal, because this one is only here. @param {Place} place */
export function isStranded({ log, game }) {
  const waiting = log.waiting().some(({ entry }) => entry.id === game.mark);
  return waiting && laptop.link !== "online";
}

/** Whether someone has joined or left since the deal. @param {Place} place */
export function playersChanged({ table, state }) {
  if (!table.deal || !state.roster) return false;
  for (const past of table.history()) {
    if (past.move.id === table.deal.id)
      return `${past.state.roster.present}` !== `${state.roster.present}`;
  }
  return false;
}
