// The wording. It all comes from the laptop's catalogues, as one pack a language.

import { recall, remember } from "./store/preferences.js";

/**
 * @typedef {object} About
 * @property {string} title
 * @property {string} pitch
 * @property {string} needs
 * @property {string} credit
 * @property {[number, number]} players
 * @property {[number, number]} minutes
 */
/** @typedef {{heading: string, title: string, does: string, gesture: string}} Card */
/**
 * @typedef {object} Pack
 * @property {Record<string, string>} languages
 * @property {string} templates
 * @property {Record<string, string | string[]>} messages
 * @property {[string, string][]} emblems
 * @property {Record<string, string>} refusals
 * @property {Record<string, About>} games
 * @property {Record<string, Record<string, Card>>} cards
 * @property {Record<string, unknown>} decks Each in the shape that its game gives it.
 */
/** @typedef {Record<string, string | number>} Values */

export let language = "en";
/** @type {Pack} */
export let pack;
/** @type {Promise<void> | undefined} */
let complete;
// Making one of these costs far more than using it.
/** @type {Intl.PluralRules} */ let plurals;
/** @type {Map<string, Intl.DateTimeFormat>} */ const dates = new Map();

/** The language that was chosen, else the browser's. */
export function preferredLanguage() {
  const offered = document.documentElement.dataset.languages?.split(" ") ?? [];
  const wanted = [recall("language"), ...navigator.languages.map((tag) => tag.slice(0, 2))];
  return wanted.find((code) => code && offered.includes(code)) ?? "en";
}

/** @param {string} code */
export async function speak(code, whole = Boolean(complete)) {
  const names = whole ? ["first", "rest"] : ["first"];
  const texts = await Promise.all(names.map((name) => asset(`pack/${code}/${name}.json`)));
  const [first, rest = { templates: "" }] = texts.map((text) => JSON.parse(text));
  const messages = { ...first.messages, ...rest.messages };
  pack = { ...first, ...rest, messages, templates: first.templates + rest.templates };
  language = code;
  plurals = new Intl.PluralRules(code);
  document.documentElement.lang = code;
}

/** The first screen needs only a part of the pack. Every other screen waits for this. */
export async function completePack() {
  complete ??= speak(language, true).catch((error) => {
    complete = undefined;
    throw error;
  });
  await complete;
}

/** @param {string} code */
export async function chooseLanguage(code) {
  await speak(code);
  remember("language", code);
}

/** @type {Map<string, string>} */
const fetched = new Map();

/** The text of one of this version's files. @param {string} name */
export async function asset(name) {
  if (!fetched.has(name)) {
    const response = await fetch(new URL(name, import.meta.url));
    if (!response.ok) throw new Error(`${name}: ${response.status}`);
    fetched.set(name, await response.text());
  }
  return /** @type {string} */ (fetched.get(name));
}

/** Fills in one pass, so a guest called "{a}" stays so. @param {string} text @param {Values} values */
export function format(text, values) {
  return text.replace(/\{(\w+)\}(\.?)/g, (_, name, stop) => {
    const value = String(values[name]);
    return value.endsWith(".") ? value : value + stop; // "Chloé P." brings its own full stop.
  });
}

/** @param {string} message @param {Values} values */
export function t(message, values = {}) {
  return format(/** @type {string} */ (pack.messages[message] ?? message), values);
}

/** `{count}` is filled in. @param {string} one @param {string} many @param {number} count @param {Values} values */
export function tn(one, many, count, values = {}) {
  const forms = pack.messages[one] ?? [one, many];
  return format(forms[plurals.select(count) === "one" ? 0 : 1], { count, ...values });
}

/** "Ana, Bob and Cyd". `Intl.ListFormat` takes longer to start than a screen to draw. @param {string[]} items */
export function listed(items) {
  if (items.length < 2) return items.join("");
  const [others, last] = [items.slice(0, -1).join(", "), items[items.length - 1]];
  return t("{others} and {last}", { others, last });
}

/** @param {number} moment @param {Intl.DateTimeFormatOptions} style */
export function dated(moment, style) {
  const local = navigator.languages.find((tag) => tag.startsWith(language));
  const key = language + JSON.stringify(style);
  if (!dates.has(key)) dates.set(key, new Intl.DateTimeFormat(local ?? language, style));
  return /** @type {Intl.DateTimeFormat} */ (dates.get(key)).format(moment);
}

/**
 * @param {{code: string, details: Values}} refusal
 * @param {(seat: string) => string} name
 */
export function explain({ code, details }, name = (seat) => seat) {
  const player = name(String(details.player ?? ""));
  const reason = format(pack.refusals[code] ?? code, { ...details, player });
  return "entry" in details ? format(pack.refusals.in_backup, { ...details, reason }) : reason;
}

/** "4:05" or "1:04:05". @param {number} milliseconds */
export function digits(milliseconds) {
  const total = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(total / 3600), Math.floor(total / 60) % 60];
  const two = (/** @type {number} */ value) => String(value).padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(total % 60)}`;
}
