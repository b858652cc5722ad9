// Where the game stands: the round, the race to the target, the sheet and the standings.

import { highest } from "../../games/rules.js";
import { listed, t, tn } from "../../language.js";
import { view } from "../../ui/view.js";
import { paragraph, primary, section } from "../parts/controls.js";
import { figure, standings } from "../parts/standings.js";
import { chart } from "./chart.js";
import { sheet } from "./sheet.js";

/** @typedef {import("../../games/candyman.js").Candyman} Candyman */
/** @typedef {import("../game/place.js").Place} Place */

const LINES_SHOWN = 6;
const LEADERS_NAMED = 2;

/** @param {Place} place */
export function board(place) {
  /** @type {Candyman} */ const game = place.state;
  const ranked = game.played > 0 && ranking(place);
  const hint = t("Deal and play a round. When it is over, enter it here.");
  return {
    body: game.over
      ? [chart(place), ranked, sheet(place)]
      : [race(place), sheet(place), ranked || paragraph(hint, "lead")],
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
    round: t("Round {n} of {total}", { n: played + 1, total: rounds }),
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

/** With full names, which the sheet may cut short. @param {Place} place */
function ranking({ state, table, name }) {
  /** @type {Candyman} */ const game = state;
  const { winners, out } = table.result();
  const lines = game.players.map((seat) => ({
    name: name(seat),
    points: game.score(seat),
    winner: winners.includes(seat),
    remark: out.includes(seat) && t("has left"),
    extra: game.target - game.score(seat),
  }));
  const options = game.over ? {} : { extra: t("To go"), shown: LINES_SHOWN };
  return section(t("Standings"), standings(t("Standings"), lines, options));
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
