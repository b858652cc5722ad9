// Small things that belong to this phone. Losing them loses no entry.

import { newId } from "../chance.js";

/** Stands in when the browser blocks storage. @type {Map<string, string>} */
const memory = new Map();

/** @param {string} name */
export function recall(name) {
  try {
    return memory.get(name) ?? localStorage.getItem(`temoin.${name}`);
  } catch {
    return null;
  }
}

/** @param {string} name @param {string} value */
export function remember(name, value) {
  try {
    localStorage.setItem(`temoin.${name}`, value);
    memory.delete(name);
  } catch {
    memory.set(name, value);
  }
}

/** Tells this phone from a co-host's. It is no secret. */
export function phoneId() {
  if (!recall("phone")) remember("phone", newId());
  return /** @type {string} */ (recall("phone"));
}
