// The round under way, then the series so far.

import { t, tn } from "../../language.js";
import { icon, view } from "../../ui/view.js";
import { button } from "../parts/controls.js";
import { cardsToPull } from "./cards.js";
import { isLive, liveSwitch, liveView, showsWinner } from "./live.js";
import { series } from "./series.js";
import { allowance } from "./story.js";

/** @typedef {import("../../games/assassin.js").Assassin} Assassin */
/** @typedef {import("../game/place.js").Place} Place */

/** @param {Place} place */
export function board(place) {
  /** @type {Assassin} */ const game = place.state;
  if (game.over) return { body: series(place) };
  return {
    body: [
      banner(game),
      isLive(game) && liveView(place),
      !place.table.deal && cardsToPull(place),
      !game.inquiry.begun && liveSwitch(game),
      ...series(place),
    ],
    actions: actions(place),
  };
}

/** Which round this is, and how much room the officer has. @param {Assassin} game */
function banner(game) {
  const [n, total] = [game.rounds.length + 1, game.limit];
  const count = game.roster.present.length;
  const mistakes = [
    ...game.inquiry.found("innocent").map(() => "close"),
    ...Array(Math.max(0, game.mistakesLeft)).fill("single"),
  ];
  return view("assassin-banner", {
    title: total ? t("Round {n} of {total}", { n, total }) : t("Round {n}", { n }),
    count: game.inquiry.begun
      ? t("Alive: {alive} of {count}", { alive: game.alive.length, count })
      : tn("{count} player", "{count} players", count),
    mistakes: mistakes.length > 0 && mistakes.map(icon),
    allowance: allowance(game),
  });
}

/** Naming the winner opens the form, which saves a question. @param {Place} place */
function actions(place) {
  /** @type {Assassin} */ const game = place.state;
  const lost = game.mistakesLeft < 0;
  const live = isLive(game);
  /** @param {string} winner @param {string} label @param {string} symbol */
  const win = (winner, label, symbol) =>
    button(label, () => place.ask("round", { winner }), {
      icon: symbol,
      class: !live || showsWinner(game) === winner ? "primary tall" : "tall",
    });
  const accuse = button(t("Accusation"), () => place.ask("accuse"), {
    icon: "contrats",
    class: showsWinner(game) ? "tall" : "primary tall",
  });
  return [
    live && !lost && game.alive.length > 1 && accuse,
    !lost && win("police", t("Officer wins"), "eye"),
    win("assassin", t("Assassin wins"), "assassin"),
  ];
}
