// Updates a page in place, so that its reader keeps their focus, their place and what they opened.

const idOf = (node: Node) => node instanceof Element ? node.id : "";

/** Makes `old` like `fresh`. An element with an id is only ever mended into one with the same. */
export function patchDom(old: Node, fresh: Node) {
  if (old instanceof Element && fresh instanceof Element) {
    mendAttributes(old, fresh);
    mendChildren(old, fresh);
  } else if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
}

function mendAttributes(old: Element, fresh: Element) {
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (name === "open" || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
}

function mendChildren(old: Element, fresh: Element) {
  const spare = [...old.childNodes];
  const children = [...fresh.childNodes].map((wanted) => {
    const at = spare.findIndex((n) => n.nodeName === wanted.nodeName && idOf(n) === idOf(wanted));
    if (at < 0) return wanted;
    const [kept] = spare.splice(at, 1);
    patchDom(kept, wanted);
    return kept;
  });
  for (const node of spare) node.remove();
  // Moving an element takes its focus away, so the spaces between them give way instead.
  const elements = children.filter((node) => node instanceof Element);
  elements.forEach((node, n) =>
    old.children[n] === node || old.insertBefore(node, old.children[n])
  );
  children.reduceRight<Node | null>((next, node) => {
    const misplaced = node.parentNode !== old || node.nextSibling !== next;
    if (misplaced && !(node instanceof Element)) old.insertBefore(node, next);
    return node;
  }, null);
}
