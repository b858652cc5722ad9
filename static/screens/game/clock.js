// A game's clock. It stores moments and never counts ticks, so sleep and reloads change nothing.

import { digits, t } from "../../language.js";
import { now } from "../../store/time.js";
import { back, go } from "../../ui/router.js";
import { view } from "../../ui/view.js";
import { button, chips, paragraph, primary, section, tool } from "../parts/controls.js";

/** @typedef {import("./place.js").Place} Place */

const MINUTE = 60_000;
const LIMITS = [30, 45, 60, 90, 120];

/** The clock stops with the game. @param {Place} place */
function elapsed({ game, table }) {
  return game.clock.reading(table.state.over && table.move ? table.move.at : now());
}

/** @param {Place} place */
function remark(place) {
  const { limit, running } = place.game.clock;
  if (place.state.over) return t("Time played");
  const left = limit - Math.floor(elapsed(place) / 1000) * 1000;
  const budget = left > 0 ? t("{time} left", { time: digits(left) }) : t("Time is up");
  const paused = !running && elapsed(place) > 0 && t("Paused");
  return [paused, limit && budget].filter(Boolean).join(" · ") || t("No limit");
}

/** @param {Place} place @param {{running: boolean} | {limit: number}} changes */
function set(place, changes) {
  const { running, limit } = place.game.clock;
  const at = now();
  return place.note({
    kind: "clock",
    at,
    running,
    limit,
    elapsed: place.game.clock.reading(at),
    ...changes,
    only: "limit" in changes ? "limit" : "running",
  });
}

/** @param {Place} place @param {string} style */
function startOrPause(place, style) {
  const { running, elapsed: played } = place.game.clock;
  const label = running ? t("Pause") : played ? t("Resume") : t("Start the clock");
  const props = { icon: running ? "pause" : "play", class: style, "data-key": "run" };
  return !place.state.over && button(label, () => set(place, { running: !running }), props);
}

/** @param {Place} place */
function face(place) {
  return { time: { tick: () => digits(elapsed(place)) }, remark: { tick: () => remark(place) } };
}

/** @param {Place} place */
export function clockStrip(place) {
  if (place.state.over && !elapsed(place)) return null;
  const open = { tap: () => go(`${place.path}/clock`) };
  const controls = [startOrPause(place, "tool"), tool(t("Timer"), "timer", () => go("/timer"))];
  return view("clock-strip", { ...face(place), open, controls });
}

/** @param {Place} place @returns {import("../parts/frame.js").Page} */
export function clockPage(place) {
  const { limit } = place.game.clock;
  const limits = [0, ...LIMITS].map((minutes) => ({
    label: minutes ? t("{minutes} min", { minutes }) : t("No limit"),
    pressed: limit === minutes * MINUTE,
    tap: () => set(place, { limit: minutes * MINUTE }),
  }));
  // Counted from now once time is up, so that five more minutes are five minutes.
  const more = [5, 15].map((minutes) => ({
    label: t("Add {minutes} min", { minutes }),
    tap: () => set(place, { limit: Math.max(limit, elapsed(place)) + minutes * MINUTE }),
  }));
  return {
    title: t("Game clock"),
    back: () => back(place.path),
    body: [
      view("clock-face", face(place)),
      !place.state.over &&
        section(
          t("Time limit"),
          chips(limits, "small"),
          limit > 0 && chips(more),
          paragraph(t("When time is up the clock says so, and you choose when to stop."), "hint"),
        ),
    ],
    actions: [startOrPause(place, ""), primary(t("Back to the game"), () => back(place.path))],
  };
}
