// Typing one contract. What is typed so far is kept in the form's draft, as `picks.typing`.

import { newId } from "../../chance.js";
import { LIMIT } from "../../games/contrats.js";
import { Malformed } from "../../games/fields.js";
import { t } from "../../language.js";
import { view } from "../../ui/view.js";
import { adjust } from "../game/form.js";
import { primary } from "../parts/controls.js";
import { MAX_TEXT, tidy } from "./cards.js";
import { recorded, shown } from "./deck.js";

/** @typedef {import("../../games/contrats.js").Contract} Contract */
/** @typedef {Record<string, string>} Typing Fields, and the id of the `card` being corrected. */

// Safari allows 100 writes to the history in 30 seconds, which is less than one a key.
const SAVE_DELAY = 400;
/** @type {WeakSet<HTMLFormElement>} */
const waiting = new WeakSet();

/** A contract, ready to be corrected. @param {Contract} contract @returns {Typing} */
export function typingOf({ id, title, operation, cover, reward, needs }) {
  return {
    card: id,
    title: shown(tidy(title)),
    operation: String(operation),
    cover: String(cover),
    reward: String(reward),
    needs: (needs ?? []).map(shown).join(", "),
  };
}

/** @param {string} text Names between commas. */
export function equipmentIn(text) {
  return [...new Set(tidy(text).split(",").map(tidy).filter(Boolean))];
}

/**
 * The fields. `key` changes with the card, so that a redraw does not carry its text over.
 * @param {Typing} typing @param {string} key @param {(contract: Contract) => unknown} done
 */
export function editor(typing, key, done) {
  /** @param {string} name */
  const field = (name) => ({ value: typing[name] ?? "", input: saveSoon });
  return view("contrats-editor", {
    root: { "data-key": key, submit: (_, form) => done(contractIn(form)) },
    card: { value: typing.card ?? "" },
    title: { ...field("title"), maxlength: MAX_TEXT },
    operation: field("operation"),
    cover: field("cover"),
    reward: field("reward"),
    needs: { ...field("needs"), maxlength: MAX_TEXT },
  });
}

/** The editor's button, for the dock. @param {string} label */
export function submitButton(label) {
  return primary(label, null, { type: "submit", form: "contrats-fields", icon: "check" });
}

/** Keeps the keyboard up from one contract to the next. */
export function focusEditor() {
  document.getElementById("contrats-fields")?.querySelector("input")?.focus();
}

/**
 * A whole number as a person types it, or a refusal that names the field.
 * @param {string} text @param {string} label @param {number} low
 */
export function numberIn(text, label, low) {
  const digits = text.trim().replace("−", "-");
  const value = Number(digits);
  if (/^[+-]?\d+$/.test(digits) && low <= value && value <= LIMIT) return value;
  throw new Malformed("not_in_range", { field: label, low, high: LIMIT });
}

/** @param {HTMLFormElement} form */
function save(form) {
  const typing = /** @type {Typing} */ (Object.fromEntries(new FormData(form)));
  adjust({ typing });
  return typing;
}

/** @param {HTMLInputElement} field */
function saveSoon({ form }) {
  if (!form || waiting.has(form)) return;
  waiting.add(form);
  setTimeout(() => {
    waiting.delete(form);
    if (form.isConnected) save(form);
  }, SAVE_DELAY);
}

/** @param {HTMLFormElement} form @returns {Contract} */
function contractIn(form) {
  const typing = save(form);
  /** @param {string} name @param {string} label */
  const number = (name, label) => {
    try {
      return numberIn(typing[name], label, 0);
    } catch (refusal) {
      form[name].focus();
      throw refusal;
    }
  };
  return {
    id: typing.card || newId(),
    title: recorded(tidy(typing.title)),
    operation: number("operation", t("Operation")),
    cover: number("cover", t("Cover")),
    reward: number("reward", t("Reward")),
    needs: equipmentIn(typing.needs).map(recorded),
  };
}
