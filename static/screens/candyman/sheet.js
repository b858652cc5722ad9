// The score sheet: a column a player, a row a round, the latest just under the totals.

import { t } from "../../language.js";
import { view } from "../../ui/view.js";
import { figure, signed } from "../parts/standings.js";
import { badge } from "./marks.js";

/** @typedef {import("../../games/candyman.js").Candyman} Candyman */
/** @typedef {import("../../evening/table.js").Moved} Moved */
/** @typedef {import("../game/place.js").Place} Place */

// A phone shows no scroll bar, and its edge may fall between two columns.
const COLUMNS_IN_VIEW = 6;

/** @param {Place} place */
export function sheet(place) {
  /** @type {Candyman} */ const game = place.state;
  const rounds = [...place.table.history()].filter(
    ({ move }) => move.kind === "event" && move.json.event.type === "round",
  );
  const names = game.players.map((seat) =>
    view("candyman-column", { name: place.name(seat), gone: game.roster.out.includes(seat) }),
  );
  const totals = game.players.map((seat) =>
    view("candyman-total", { root: figure(game.score(seat)) }),
  );
  return view("candyman-sheet", {
    names: [view("candyman-corner"), ...names],
    totals: [view("candyman-totals-heading"), ...totals],
    rounds: rounds.map((played) => row(place, played)),
    wide: game.players.length > COLUMNS_IN_VIEW,
    key: rounds.length > 0,
  });
}

/** @param {Place} place @param {Moved} played */
function row(place, played) {
  const n = played.state.played;
  const heading = view("candyman-round-heading", {
    correct: { tap: () => place.correct(played.move), "aria-label": t("Correct round {n}", { n }) },
    number: n,
  });
  /** @type {string[]} */ const seats = place.state.players;
  const content = [heading, ...seats.map((seat) => cell(played, seat))];
  return view("candyman-round", { root: { content, "data-key": played.move.id } });
}

/** The points of one round, over the total so far. @param {Moved} played @param {string} seat */
function cell({ move, state, previous }, seat) {
  if (!state.roster.present.includes(seat)) return view("candyman-absent");
  const role = badge(move.json.event, seat);
  return view("candyman-cell", {
    root: { class: role && "candyman-role" },
    badge: role,
    points: signed(state.score(seat) - previous.state.score(seat)),
    total: figure(state.score(seat)),
  });
}
