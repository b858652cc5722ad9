// A ranking, for any game and for the evening.

import { t } from "../../language.js";
import { draft, revise } from "../../ui/router.js";
import { view } from "../../ui/view.js";
import { button } from "./controls.js";

/**
 * @typedef {object} Standing
 * @property {string} name
 * @property {number} points
 * @property {boolean} [winner]
 * @property {string | false} [remark]
 * @property {string | number} [extra] For the extra column.
 */

/** With a true minus sign, which is as wide as a plus. @param {number} total */
export function figure(total) {
  return String(total).replace("-", "−");
}

/** @param {number} points */
export function signed(points) {
  return points > 0 ? `+${points}` : figure(points);
}

/**
 * Best first, with ties sharing a rank. Lines past `shown` wait behind a button.
 * @param {string} label @param {Standing[]} players
 * @param {{extra?: string | false, shown?: number}} options
 */
export function standings(label, players, { extra = false, shown = players.length } = {}) {
  const ranked = [...players].sort((a, b) => b.points - a.points);
  const lines = ranked.slice(0, draft().wholeStandings ? undefined : shown).map((player) =>
    view("standing", {
      rank: ranked.findIndex((other) => other.points === player.points) + 1,
      crown: Boolean(player.winner),
      name: player.name,
      remark: player.remark || null,
      points: figure(player.points),
      extra: extra && player.extra,
    }),
  );
  const showAll = () => revise({ wholeStandings: true });
  return [
    view("standings", { root: { "aria-label": label }, lines, extra }),
    lines.length < ranked.length &&
      button(t("Show all {count} players", { count: ranked.length }), showAll, { class: "quiet" }),
  ];
}
