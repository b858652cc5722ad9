// Names as they are typed and shown.

import { fullNames, shortNames } from "../../evening/names.js";

/** Tidies spacing and Unicode form, and nothing else. @param {string} typed */
export function tidy(typed) {
  return typed.normalize().replace(/\s+/g, " ").trim();
}

/** @param {import("../../evening/evening.js").Evening} evening */
export function namer(evening) {
  const names = fullNames(evening);
  return (/** @type {string} */ guest) => names.get(guest) ?? "?";
}

/** For game screens. @param {import("../../evening/evening.js").Evening} evening */
export function shortNamer(evening) {
  const names = shortNames(evening);
  return (/** @type {string} */ guest) => names.get(guest) ?? "?";
}
