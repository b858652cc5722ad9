// Turns the page into its new drawing in place, so that a redraw loses no tap, focus or typing.

import { handlers } from "./view.js";

/** @param {Node} node */
function identity(node) {
  if (!(node instanceof Element)) return node.nodeName;
  const marks = ["data-view", "data-slot", "data-key"].map((name) => node.getAttribute(name));
  return [node.nodeName, ...marks].join();
}

/** @param {Element} shown @param {Element} drawn */
export function morph(shown, drawn) {
  if (shown.isEqualNode(drawn)) return takeHandlers(shown, drawn); // Most of a page, most times.
  for (const { name } of [...shown.attributes]) {
    if (!drawn.hasAttribute(name) && name !== "open") shown.removeAttribute(name);
  }
  for (const { name, value } of drawn.attributes) {
    if (name !== "open" && shown.getAttribute(name) !== value) shown.setAttribute(name, value);
  }
  handlers.set(shown, handlers.get(drawn) ?? {});
  if (!shown.hasAttribute("data-keep")) morphChildren(shown, [...drawn.childNodes]);
}

/** Draws what a screen left until after its paint, so that no tap waits for a long story. */
export function drawDeferred() {
  for (const element of document.querySelectorAll("[data-keep]")) {
    const content = handlers.get(element)?.deferred?.();
    if (content !== undefined) morphChildren(element, content ? [content] : []);
  }
}

/** @param {Element} shown @param {Element} drawn Its exact copy. */
function takeHandlers(shown, drawn) {
  const targets = [shown, ...shown.querySelectorAll("[data-live]")];
  for (const [index, source] of [drawn, ...drawn.querySelectorAll("[data-live]")].entries()) {
    handlers.set(targets[index], handlers.get(source) ?? {});
  }
}

/** @param {Element} parent @param {Node[]} drawn */
function morphChildren(parent, drawn) {
  let next = parent.firstChild;
  for (const node of drawn) {
    const wanted = identity(node);
    let match = next;
    // Text matches only in place: a search for it could skip over a field that is being typed in.
    while (match && identity(match) !== wanted) {
      match = node instanceof Element ? match.nextSibling : null;
    }
    if (!match) {
      parent.insertBefore(node, next);
      continue;
    }
    while (next !== match) next = removed(/** @type {ChildNode} */ (next));
    next = match.nextSibling;
    if (match instanceof Element) morph(match, /** @type {Element} */ (node));
    else if (match.nodeValue !== node.nodeValue) match.nodeValue = node.nodeValue;
  }
  while (next) next = removed(next);
}

/** Removes a node, and returns the one after it. @param {ChildNode} node */
function removed(node) {
  const following = node.nextSibling;
  node.remove();
  return following;
}
