// Shapes for the pictures that are drawn from a game. Their style is in the style sheets.

/** @param {string} tag @param {Record<string, string | number>} attributes @param {...(Node | string)} children */
export function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** @param {number} width @param {number} height @param {string} label @param {Node[]} shapes */
export function picture(width, height, label, shapes) {
  const attributes = {
    class: "picture",
    viewBox: `0 0 ${width} ${height}`,
    role: "img",
    "aria-label": label,
  };
  return shape("svg", attributes, ...shapes);
}

/** A name, cut to fit. The picture's text has it whole. @param {string} name @param {number} x @param {number} y @param {string} style */
export function caption(name, x, y, style = "") {
  const letters = [...name];
  return shape(
    "text",
    { x, y: y + 4, class: style },
    letters.length > 9 ? `${letters.slice(0, 8).join("")}…` : name,
  );
}
