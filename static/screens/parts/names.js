// Names as they are typed and shown.

import { fullNames, shortNames } from "../../evening/names.js";

/** Tidies spacing, Unicode form, and the marks that would reverse a whole line. @param {string} typed */
export function tidy(typed) {
  return typed
    .normalize()
    .replace(/[\u202a-\u202e\u2066-\u2069]/g, "")
    .replace(/\s+/g, " ")
    .trim();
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
