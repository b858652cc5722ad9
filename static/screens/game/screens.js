// Each game's own screen, `screens/<game>/index.js`, loaded when it is first needed.

import { GAMES } from "../../games/index.js";
import { later } from "../later.js";

/** @typedef {import("../../games/fields.js").Json} Json */
/** @typedef {import("../../ui/view.js").Content} Content */
/** @typedef {import("./place.js").Place} Place */
/** @typedef {import("../parts/controls.js").Row} Row */

/**
 * @template [State=any]
 * @typedef {object} Turn One event, with the game on either side of it.
 * @property {Json} event
 * @property {State} before
 * @property {State} after
 * @property {(seat: string) => string} name
 * @property {boolean} dealt Whether the app holds the secrets, not the cards.
 */

/**
 * @typedef {object} Screen
 * @property {(place: Place) => {body: Content, actions?: Content}} board The game at a glance.
 * @property {(turn: Turn) => string} tell One event, in sentences fit to be read aloud.
 * @property {Record<string, import("./form.js").Form>} forms By the type of event they make.
 * @property {(turn: Turn) => string[]} [chores] What changes hands on the table.
 * @property {(turn: Turn) => Content} [preview] Shown under the sentence, before recording.
 * @property {(place: Place) => Content} [outcome] Why the winners won.
 * @property {(options: Json, change: (changes: Json) => void) => Content} [options]
 * @property {(place: Place) => (Row | false)[]} [menu] More lines for the game's menu.
 * @property {Record<string, (place: Place) => import("../parts/frame.js").Page>} [pages]
 * @property {(place: Place) => Content} [prepare] Which real cards a deal by hand takes.
 * @property {() => Json} [dealOptions] For the dealer.
 * @property {boolean} [seated] Whether the order of the players matters.
 */

/** @type {Map<string, () => {screen: Screen} | undefined>} */
const modules = new Map(
  Object.keys(GAMES).map((rules) => [rules, later(() => import(`../${rules}/index.js`))]),
);

/** Undefined until it has loaded. @param {string} rules */
export function screenOf(rules) {
  return modules.get(rules)?.()?.screen;
}
