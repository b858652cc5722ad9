// Names as they are typed and shown.

import { fullNames } from "../../evening/names.js";

/** Tidies spacing and Unicode form, and nothing else. @param {string} typed */
export function tidy(typed) {
  return typed.normalize().replace(/\s+/g, " ").trim();
}

/**
 * One name a line, or one line of names with commas. List bullets and numbers are dropped.
 * @param {string} text
 */
export function namesIn(text) {
  const lines = text.split(/[\r\n\u2028]+/).filter((line) => line.trim());
  const items = lines.length === 1 ? lines[0].split(/[,;\t]/) : lines;
  return items.map((item) => tidy(item.replace(/^\s*([-*•–]\s|•|\d+[.)]\s)/, ""))).filter(Boolean);
}

/** @param {import("../../evening/evening.js").Evening} evening */
export function namer(evening) {
  const names = fullNames(evening);
  return (/** @type {string} */ guest) => names.get(guest) ?? "?";
}
