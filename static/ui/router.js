// Where the organiser is. The address names the screen; the history entry holds its draft, so
// Back takes back one choice and a reload loses none.

/** @typedef {import("../games/fields.js").Json} Json */

/** Fires "move" when the screen changes, and "change" when only its draft does. */
export const journey = new EventTarget();
let leaving = false;
/** @type {(() => void) | null} */
let arrived = null;

export const path = () => location.hash.slice(1) || "/";
/** @returns {Json} */
export const draft = () => history.state?.draft ?? {};
/** How many screens of the app are behind this one. @returns {number} */
export const depth = () => history.state?.depth ?? 0;
/** True between asking to go back and getting there, when a redraw would only flicker. */
export const isLeaving = () => leaving;

addEventListener("popstate", () => {
  leaving = false;
  const then = arrived ?? (() => journey.dispatchEvent(new Event("move")));
  arrived = null;
  then();
});

/** @param {string} to @param {Json} given */
export function go(to, given = {}) {
  history.replaceState({ ...history.state, scroll: scrollY }, "");
  history.pushState({ depth: depth() + 1, from: path(), draft: given }, "", `/#${to}`);
  journey.dispatchEvent(new Event("move"));
}

/** Takes this screen's place, so that Back skips it. @param {string} to @param {Json} given */
export function replace(to, given = {}) {
  history.replaceState({ depth: depth(), from: history.state?.from, draft: given }, "", `/#${to}`);
  journey.dispatchEvent(new Event("move"));
}

/** Changes the draft without adding a step to go back through. @param {Json} changes */
export function revise(changes) {
  history.replaceState({ ...history.state, draft: { ...draft(), ...changes } }, "");
  journey.dispatchEvent(new Event("change"));
}

/** Goes back, or to `parent` if the app was opened on this screen. @param {string} parent */
export function back(parent, steps = 1) {
  if (leaving) return;
  if (depth() < steps) return replace(parent);
  leaving = true;
  history.go(-steps);
}

/** Goes back, then makes sure that the screen there is `to`. @param {string} to */
export function backTo(to, steps = 1) {
  if (depth() >= steps) {
    arrived = () => (path() === to ? journey.dispatchEvent(new Event("move")) : go(to));
  }
  back(to, steps);
}

/** Goes to the screen above this one, through the history if it came from there. @param {string} parent */
export function up(parent) {
  if (history.state?.from === parent) back(parent);
  else replace(parent);
}
