// Prints what a version of Chrome lacks in each style sheet of a JSON list, by browser-compat-data.
// This folder has its own `deno.json`, so that building Témoin does not fetch that data.

import data from "browser-compat-data" with { type: "json" };
import { generate, parse, walk } from "css-tree";

const VERSION = Number(Deno.args[0]);
const { css } = data;

const children = (feature) => Object.entries(feature).filter(([key]) => key !== "__compat");

function isSupported({ __compat }, prefix = "") {
  return !__compat ||
    [__compat.support.chrome].flat().some((each) =>
      (each.prefix ?? "") === prefix && !each.flags && !each.alternative_name &&
      parseFloat(String(each.version_added).replace("≤", "")) <= VERSION &&
      !(parseFloat(each.version_removed) <= VERSION)
    );
}

/** Functions by name, at any depth. */
const FUNCTIONS = new Map([["var", css.properties["custom-property"].var]]);
for (let level = children(css.types); level.length; level = level.flatMap(([, f]) => children(f))) {
  for (const [name, feature] of level) if (!FUNCTIONS.has(name)) FUNCTIONS.set(name, feature);
}

/** Several units can share one entry, whose description names them. */
const UNITS = new Map(
  children(css.types.length).flatMap(([name, feature]) =>
    [name, ...feature.__compat.description?.match(/(?<=<code>)\w+/g) ?? []]
      .map((unit) => [unit, feature])
  ),
);

/** Such as `gap` in a grid. A rule that does not say that it is a grid may be a flex box. */
function inContext(feature, declarations) {
  const says = (name, value) =>
    declarations.some((each) => each.property === name && value.test(generate(each.value)));
  const layout = says("display", /grid/) ? "grid" : says("column-count", /./) ? "multicol" : "flex";
  return feature[`${layout}_context`] ?? feature;
}

const unprefixed = (name) => name.match(/^(-webkit-)?(.*)/).slice(1).reverse();

/** Whether a gradient has a colour that is followed by two positions. */
function hasTwoPositions({ children }) {
  const types = children.toArray().map(({ type }) => type).join(" ");
  return /(Hash|Function)( (Dimension|Percentage|Number)){2}/.test(types);
}

function lackedBy({ property, value }, declarations) {
  const [name, prefix] = unprefixed(property);
  const known = name.startsWith("--")
    ? {}
    : css.properties[property] ?? css.properties[name] ?? css["at-rules"].page[name];
  const feature = known && inContext(known, declarations);
  if (!feature || !isSupported(feature, css.properties[property] ? "" : prefix)) return [property];
  const lacked = [];
  const need = (label, needed) => needed && !isSupported(needed) && lacked.push(label);
  walk(value, (node) => {
    if (node.type === "Identifier") need(`${property}: ${node.name}`, feature[node.name]);
    if (node.type === "Dimension") need(node.unit, UNITS.get(node.unit));
    if (node.type !== "Function") return;
    const called = FUNCTIONS.get(node.name);
    need(`${node.name}()`, called);
    if (hasTwoPositions(node)) need(`${node.name}() with two positions`, called?.doubleposition);
  });
  const values = value.children?.toArray() ?? [];
  if (values.length > 1) need(`${property} with several values`, feature.multiple_keywords);
  return lacked;
}

function unsupported(text) {
  const found = [];
  const need = (label, feature, where) =>
    (!feature || !isSupported(feature)) && found.push([label, where]);
  walk(parse(text, { parseCustomProperty: true }), function (node) {
    const where = this.rule ? generate(this.rule.prelude) : "";
    if (node.type === "Atrule") need(`@${node.name}`, css["at-rules"][node.name], where);
    if (node.type === "FeatureRange") need("a range", css["at-rules"].media.range_syntax, where);
    if (node.type === "Feature") {
      const name = node.name.replace(/^(min|max)-/, "");
      need(`@media (${name})`, css["at-rules"].media[name], where);
    }
    if (node.type === "NestingSelector") need("&", css.selectors.nesting, where);
    if (/^Pseudo/.test(node.type)) {
      need(`:${node.name}`, css.selectors[node.name], where);
      const list = node.name === "not" && node.children.first.children;
      if (list && (list.size > 1 || list.first.children.size > 1)) {
        need(":not(a, b)", css.selectors.not.selector_list, where);
      }
    }
    if (node.type !== "Block") return;
    const declarations = node.children.toArray().filter(({ type }) => type === "Declaration");
    const understood = new Set();
    for (const declaration of declarations) {
      const [name] = unprefixed(declaration.property);
      const lacked = lackedBy(declaration, declarations);
      // An old browser keeps the earlier one, unless a variable hides the fault until too late.
      const fallsBack = understood.has(name) && !/^--|var\(/.test(generate(declaration));
      if (!lacked.length) understood.add(name);
      else if (!fallsBack) found.push(...lacked.map((label) => [label, where]));
    }
  });
  return found;
}

const sheets = await new Response(Deno.stdin.readable).json();
console.log(JSON.stringify(sheets.map(unsupported)));
