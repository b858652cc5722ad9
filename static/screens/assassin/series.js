// The series: the points, and who held which role in each round.

import { t, tn } from "../../language.js";
import { view } from "../../ui/view.js";
import { paragraph, section } from "../parts/controls.js";

/** @typedef {import("../../games/assassin.js").Assassin} Assassin */
/** @typedef {import("../game/place.js").Place} Place */

/** Nothing until a round is finished. @param {Place} place */
export function series(place) {
  if (!place.state.rounds.length) return [];
  return [
    section(t("The series"), standings(place)),
    section(t("Who held which role"), pastRounds(place)),
  ];
}

/** Best first, then in seat order. @param {Place} place */
function standings(place) {
  /** @type {Assassin} */ const game = place.state;
  const { winners, out } = place.table.result();
  const ranked = [...game.players].sort((a, b) => game.score(b) - game.score(a));
  const lines = ranked.map((seat) => {
    const remarks = [...rolesHeld(game, seat), ...(out.includes(seat) ? [t("Has left")] : [])];
    return view("assassin-standing", {
      root: { "data-key": seat, class: !game.score(seat) && "pointless" },
      crown: winners.includes(seat),
      name: place.name(seat),
      remarks: remarks.length > 0 && remarks.join(" · "),
      points: game.score(seat),
    });
  });
  return view("assassin-standings", { lines });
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
