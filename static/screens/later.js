// Screens that load after the first one, each with the rest of the wording.

import { completePack } from "../language.js";
import { announce } from "../store/store.js";

/** @type {(() => Promise<unknown>)[]} */
const loaders = [];
/** @type {Set<Promise<unknown>>} */
const underWay = new Set();

/**
 * A function that gives the module, or undefined until it has loaded, which redraws the page.
 * @template T @param {() => Promise<T>} load
 */
export function later(load) {
  /** @type {T | undefined} */ let module;
  const fetchIt = async () => {
    if (module) return;
    [module] = await Promise.all([load(), completePack()]);
    announce();
  };
  loaders.push(fetchIt);
  return () => {
    if (module) return module;
    const fetching = fetchIt().catch(() => {}); // Out of range: the next redraw tries again.
    underWay.add(fetching);
    fetching.then(() => underWay.delete(fetching));
  };
}

/** Resolves once those that were asked for have loaded, or failed to. */
export function screensUnderWay() {
  return Promise.all(underWay);
}

export function loadEveryScreen() {
  return Promise.all(loaders.map((load) => load()));
}
