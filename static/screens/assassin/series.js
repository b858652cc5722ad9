// The series: the points, and who held which role in each round.

import { t, tn } from "../../language.js";
import { view } from "../../ui/view.js";
import { paragraph, section } from "../parts/controls.js";
import { standings } from "../parts/standings.js";

/** @typedef {import("../../games/assassin.js").Assassin} Assassin */
/** @typedef {import("../game/place.js").Place} Place */

/** Nothing until a round is finished. @param {Place} place */
export function series(place) {
  if (!place.state.rounds.length) return [];
  return [
    section(t("The series"), ranking(place)),
    section(t("Who held which role"), pastRounds(place)),
  ];
}

/** @param {Place} place */
function ranking(place) {
  /** @type {Assassin} */ const game = place.state;
  const { winners, out } = place.table.result();
  const lines = game.players.map((seat) => ({
    name: place.name(seat),
    points: game.score(seat),
    winner: winners.includes(seat),
    remark: [...rolesHeld(game, seat), ...(out.includes(seat) ? [t("has left")] : [])].join(" · "),
  }));
  return standings(t("The series"), lines);
}

/** Such as "Assassin × 2". @param {Assassin} game @param {string} seat */
function rolesHeld({ rounds }, seat) {
  /** @type {["police" | "assassin" | "accomplice", string][]} */
  const titles = [
    ["police", t("Police officer")],
    ["assassin", t("Assassin")],
    ["accomplice", t("Accomplice")],
  ];
  return titles.flatMap(([role, title]) => {
    const times = rounds.filter((played) => played[role] === seat).length;
    return times ? [`${title}\u00a0×\u00a0${times}`] : [];
  });
}

/** Latest first. @param {Place} place */
function pastRounds({ state, name }) {
  /** @type {Assassin} */ const game = state;
  const lines = game.rounds.map(({ police, assassin, accomplice, winner }, index) =>
    view("assassin-round", {
      root: { "data-key": index },
      number: index + 1,
      police: name(police),
      "police-won": winner === "police",
      assassin: name(assassin),
      "assassin-won": winner === "assassin",
      accomplice: accomplice && t("with {name}", { name: name(accomplice) }),
    }),
  );
  return view("assassin-rounds", { lines: lines.reverse() });
}

/** @param {Place} place */
export function outcome({ state, table }) {
  /** @type {Assassin} */ const game = state;
  const { winners } = table.result();
  const [best, total] = [game.score(winners[0]), game.rounds.length];
  const won = tn("{count} round won out of {total}.", "{count} rounds won out of {total}.", best, {
    total,
  });
  return paragraph(winners.length > 1 ? `${won} ${t("A tie shares the win.")}` : won);
}
