// For tables that follow along: who is alive, who is dead, and whom the officer has accused.

import { t } from "../../language.js";
import { recall, remember } from "../../store/preferences.js";
import { announce } from "../../store/store.js";
import { icon, view } from "../../ui/view.js";
import { notice, paragraph, section, toggle } from "../parts/controls.js";

/** @typedef {import("../../games/assassin.js").Assassin} Assassin */
/** @typedef {import("../game/place.js").Place} Place */
/** @typedef {{label: string, symbol?: string}} Fate */

const LONG_NAME = 26;

/** A round that any phone has begun to follow shows on all of them. @param {Assassin} game */
export function isLive(game) {
  return game.inquiry.begun || recall("assassin-live") === "on";
}

/** @param {Assassin} game */
export function liveSwitch(game) {
  const detail = t("Deaths, revivals and accusations. Best for someone who sits the round out.");
  return toggle(t("Follow the round live"), detail, isLive(game), (on) => {
    remember("assassin-live", on ? "on" : "off");
    announce();
  });
}

/**
 * The side that the public facts point to, if any. Only too many mistakes force the result.
 * @param {Assassin} game
 */
export function showsWinner({ inquiry, mistakesLeft, fullCast, alive }) {
  if (mistakesLeft < 0) return "assassin";
  const caught = inquiry.found("assassin").length > 0;
  if (caught && (!fullCast || inquiry.found("accomplice").length)) return "police";
  return !caught && alive.length <= 2 ? "assassin" : null;
}

/** @param {Place} place */
export function liveView(place) {
  /** @type {Assassin} */ const game = place.state;
  const seats = game.roster.present.map((seat) => tile(place, seat));
  const hint = game.fullCast
    ? t("Tap whoever dies, and tap again if they are revived.")
    : t("Tap whoever dies.");
  const next = advice(game);
  return section(
    t("Round the table"),
    next && notice(next),
    view("assassin-seats", { root: seats }),
    game.mistakesLeft >= 0 && paragraph(hint, "hint"),
  );
}

/** What the table should do next, once the round nears its end. @param {Assassin} game */
function advice(game) {
  if (game.mistakesLeft < 0) return null; // The banner says it.
  const winner = showsWinner(game);
  if (winner === "police") return t("Nobody is left to unmask: the officer wins.");
  if (winner === "assassin") return t("Nobody is left to kill: the assassin wins.");
  if (!game.inquiry.found("assassin").length) return null;
  return t("The assassin says whether an accomplice is still alive. If not, the officer wins.");
}

/** What the table knows of this seat. @param {Assassin} game @param {string} seat */
function fateOf({ inquiry }, seat) {
  if (seat === inquiry.police) return "police";
  return inquiry.accused.get(seat) ?? (inquiry.dead.includes(seat) ? "dead" : "alive");
}

/**
 * A button if something can still happen to this seat.
 * @param {Place} place @param {string} seat
 */
function tile(place, seat) {
  /** @type {Assassin} */ const game = place.state;
  /** @type {Record<string, Fate>} */
  const fates = {
    alive: { label: t("Alive") },
    dead: { label: t("Killed by a wink"), symbol: "close" },
    police: { label: t("Police officer"), symbol: "eye" },
    innocent: { label: t("The officer’s mistake"), symbol: "close" },
    assassin: { label: t("Assassin"), symbol: "assassin" },
    accomplice: { label: t("Accomplice"), symbol: "mask" },
  };
  const fate = fateOf(game, seat);
  const { label, symbol } = fates[fate];
  const changes =
    game.mistakesLeft >= 0 && (fate === "alive" || (fate === "dead" && game.fullCast));
  const tap = () => place.ask(fate === "alive" ? "death" : "revive", { player: seat });
  return view(changes ? "assassin-seat-button" : "assassin-seat", {
    root: { "data-key": seat, class: place.name(seat).length > LONG_NAME && "long" },
    tile: { "data-fate": fate, tap: changes ? tap : undefined },
    name: place.name(seat),
    fate: [symbol && icon(symbol), label],
  });
}
