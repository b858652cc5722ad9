// The running totals, round by round.

import { t } from "../../language.js";
import { caption, picture, shape } from "../../ui/drawing.js";
import { view } from "../../ui/view.js";
import { bullets, section } from "../parts/controls.js";
import { figure } from "../parts/standings.js";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [340, 220, 28, 272, 12, 196];
const NAMED = 6;
const LINE = 13;

/** @param {import("../game/place.js").Place} place */
export function chart({ table, state, name }) {
  const rounds = [...table.history()]
    .filter(({ move }) => move.json.event?.type === "round")
    .reverse();
  if (!rounds.length) return null;
  /** @type {string[]} */
  const ranked = [...state.players].sort((a, b) => state.score(b) - state.score(a));
  /** @type {number[][]} */
  const totals = ranked.map((seat) => [0, ...rounds.map((round) => round.state.score(seat))]);
  const [low, high] = [Math.min(...totals.flat()), Math.max(1, ...totals.flat())];
  const x = (/** @type {number} */ round) => LEFT + ((RIGHT - LEFT) * round) / rounds.length;
  const y = (/** @type {number} */ total) =>
    BOTTOM - ((BOTTOM - TOP) * (total - low)) / (high - low);

  const levels = [0, high, low, Math.round(high / 2)].filter((total, index, all) =>
    all.slice(0, index).every((other) => Math.abs(y(total) - y(other)) >= LINE),
  );
  const shapes = levels.flatMap((total) => [
    shape("path", { d: `M${LEFT} ${y(total)}H${RIGHT}`, class: "rule" }),
    caption(figure(total), LEFT - 5, y(total), "end faint"),
  ]);
  const every = Math.ceil(rounds.length / 10);
  for (let round = every; round <= rounds.length; round += every) {
    shapes.push(caption(String(round), x(round), HEIGHT - 10, "middle faint"));
  }
  const { winners } = table.result();
  let free = 0;
  const threads = ranked.flatMap((seat, rank) => {
    const style = winners.includes(seat) ? "won" : rank < NAMED ? "" : "faint";
    const points = totals[rank].map((total, round) => `${x(round)},${y(total)}`).join(" ");
    const thread = shape("polyline", { points, class: `thread ${style}` });
    const [end, label] = [y(state.score(seat)), Math.max(y(state.score(seat)), free)];
    free = label + LINE; // Tied names go one under another.
    if (rank >= NAMED || label > HEIGHT - LINE) return thread;
    const leader = shape("path", {
      d: `M${RIGHT} ${end}L${RIGHT + 8} ${label}`,
      class: "thread faint",
    });
    return [thread, leader, caption(name(seat), RIGHT + 10, label, style)];
  });
  const words = ranked.map((seat, rank) =>
    t("{name}: {totals}", {
      name: name(seat),
      totals: totals[rank].slice(1).map(figure).join(", "),
    }),
  );
  return section(
    t("The game in a picture"),
    picture(WIDTH, HEIGHT, t("Each player’s total after each round"), [
      ...shapes,
      ...threads.reverse(),
    ]),
    view("in-words", { words: bullets(words) }),
  );
}
