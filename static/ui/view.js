// Clones a <template> and fills its slots. Text only ever goes in as text.

import { pack } from "../language.js";

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {Child | Child[] | Child[][]} Content */
/**
 * @typedef {object} Handlers
 * @property {(event: MouseEvent) => unknown} [tap]
 * @property {(fields: Record<string, string>, form: HTMLFormElement) => unknown} [submit]
 * @property {(field: HTMLInputElement) => unknown} [input]
 * @property {(held: boolean) => unknown} [hold]
 * @property {() => string} [tick] Its text, asked for several times a second.
 * @property {() => Element | false} [deferred] Its content, drawn once the rest has been painted.
 */
/** @typedef {Handlers & {content?: Content, [attribute: string]: unknown}} Props */
/** @typedef {Content | true | Props} Slot */

const HANDLERS = ["tap", "submit", "input", "hold", "tick", "deferred"];

/** @type {WeakMap<Element, Handlers>} */
export const handlers = new WeakMap();

const library = document.createElement("template");
let parsed = "";

/**
 * A slot is an element with `data-slot`, or "root". It takes content, or an object of attributes,
 * handlers and `content`. `true` leaves it as it is; false, null and undefined remove it.
 * @param {string} name @param {Record<string, Slot>} slots
 */
export function view(name, slots = {}) {
  if (parsed !== pack.templates) library.innerHTML = parsed = pack.templates;
  const template = /** @type {HTMLTemplateElement} */ (library.content.getElementById(name));
  const first = /** @type {HTMLElement} */ (template.content.firstElementChild);
  // Left in the template's inert document, which is cheaper: most drawings are only compared.
  const root = /** @type {HTMLElement} */ (first.cloneNode(true));
  root.dataset.view = name;
  for (const element of root.querySelectorAll("[data-slot]")) {
    const slot = /** @type {string} */ (element.getAttribute("data-slot"));
    if (slot in slots) fill(element, slots[slot]);
  }
  if (slots.root !== undefined) fill(root, slots.root);
  return root;
}

/** @param {Element} element @param {Slot} value */
function fill(element, value) {
  if (value === true) return;
  if (value === false || value == null) return element.remove();
  if (typeof value !== "object" || value instanceof Node || Array.isArray(value)) {
    const children = [value].flat(2).filter((child) => child || child === 0);
    return element.replaceChildren(...children.map((c) => (c instanceof Node ? c : String(c))));
  }
  for (const [name, given] of Object.entries(value)) {
    if (given == null) continue;
    if (name === "content") fill(element, /** @type {Content} */ (given));
    else if (name === "class")
      element.classList.add(...`${given || ""}`.split(" ").filter(Boolean));
    else if (HANDLERS.includes(name)) handlers.set(element, value);
    else if (typeof given !== "boolean" || name.startsWith("aria-")) {
      element.setAttribute(name, String(given));
    } else element.toggleAttribute(name, given);
  }
  if (handlers.has(element)) element.setAttribute("data-live", "");
  if (value.hold) element.setAttribute("data-hold", "");
  if (value.tick) {
    element.setAttribute("data-tick", "");
    element.textContent = value.tick();
  }
}

/** One of the symbols in `templates/icons.html`. @param {string} name */
export function icon(name) {
  return view("icon", { use: { href: `#i-${name}` } });
}
