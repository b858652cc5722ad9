// Where the game stands: the round, the race to the target, the sheet and the standings.

import { highest } from "../../games/rules.js";
import { listed, t, tn } from "../../language.js";
import { draft, revise } from "../../ui/router.js";
import { view } from "../../ui/view.js";
import { button, paragraph, primary, section } from "../parts/controls.js";
import { figure } from "./marks.js";
import { sheet } from "./sheet.js";

/** @typedef {import("../../games/candyman.js").Candyman} Candyman */
/** @typedef {import("../game/place.js").Place} Place */

const LINES_SHOWN = 6;
const LEADERS_NAMED = 2;

/** @param {Place} place */
export function board(place) {
  /** @type {Candyman} */ const game = place.state;
  const ranking = game.played > 0 && standings(place);
  const hint = t("Deal and play a round. When it is over, enter it here.");
  return {
    body: game.over
      ? [ranking, sheet(place)]
      : [race(place), sheet(place), ranking || paragraph(hint, "lead")],
    actions: primary(t("Enter the round"), () => place.ask("round"), { icon: "candyman" }),
  };
}

/** The round to play, and how near its end the game is. @param {Place} place */
function race(place) {
  /** @type {Candyman} */ const game = place.state;
  const { played, rounds, target } = game;
  const best = bestScore(game);
  const distance = played
    ? tn("{count} point short of {target}", "{count} points short of {target}", target - best, {
        target,
      })
    : t("Target: {points}", { points: inPoints(target) });
  return view("candyman-race", {
    round: t("Round {n} of {rounds}", { n: played + 1, rounds }),
    distance,
    bar: { value: Math.max(best, 0), max: target },
    lead: played > 0 && lead(place),
  });
}

/** @param {Candyman} game */
function bestScore(game) {
  return Math.max(...game.players.map((seat) => game.score(seat)));
}

/** @param {Place} place */
function lead({ state, table, name }) {
  const leaders = highest(table.result().scores);
  const [count, points] = [leaders.length, inPoints(bestScore(state))];
  if (count > LEADERS_NAMED) return t("{count} players lead with {points}.", { count, points });
  const names = listed(leaders.map(name));
  return tn("{names} leads with {points}.", "{names} lead with {points}.", count, {
    names,
    points,
  });
}

/** @param {number} total */
function inPoints(total) {
  return tn("{total} point", "{total} points", total, { total: figure(total) });
}

/** Best first, with full names. A long list waits behind a button. @param {Place} place */
function standings({ state, table, name }) {
  /** @type {Candyman} */ const game = state;
  const { winners, out } = table.result();
  const ranked = [...game.players].sort((a, b) => game.score(b) - game.score(a));
  const shown = game.over || draft().wholeStandings ? ranked : ranked.slice(0, LINES_SHOWN);
  const lines = shown.map((seat) =>
    view("candyman-standing", {
      rank: ranked.findIndex((other) => game.score(other) === game.score(seat)) + 1,
      crown: winners.includes(seat),
      name: name(seat),
      gone: out.includes(seat),
      total: figure(game.score(seat)),
      distance: !game.over && game.target - game.score(seat),
    }),
  );
  const showAll = () => revise({ wholeStandings: true });
  return section(
    t("Standings"),
    view("candyman-standings", { lines, distance: !game.over }),
    shown.length < ranked.length &&
      button(t("Show all {count} players", { count: ranked.length }), showAll, { class: "quiet" }),
  );
}

/** The winning total, and why the game ended. @param {Place} place */
export function outcome({ state, table }) {
  /** @type {Candyman} */ const game = state;
  const points = inPoints(bestScore(game));
  const sentences = [
    tn("{points} in {count} round.", "{points} in {count} rounds.", game.played, { points }),
    ending(game),
    table.result().winners.length > 1 && t("The top score is tied, so the win is shared."),
  ];
  return paragraph(sentences.filter(Boolean).join(" "));
}

/** @param {Candyman} game */
function ending({ stopped, reached, target }) {
  if (stopped) return t("The game was stopped early.");
  return reached ? t("The target was {target}.", { target }) : t("That was the last round.");
}
