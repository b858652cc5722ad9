// The pieces that screens are made of. Their markup is in `templates/screens/parts.html`.

import { go } from "../../ui/router.js";
import { icon, view } from "../../ui/view.js";

/** @typedef {import("../../ui/view.js").Content} Content */
/** @typedef {import("../../ui/view.js").Props} Props */
/** @typedef {(event: MouseEvent) => unknown} Tap */

/**
 * `class` may be "primary", "quiet" or "danger".
 * @param {string} label @param {Tap | null} tap @param {Props & {icon?: string}} props
 */
export function button(label, tap, { icon: symbol, ...props } = {}) {
  const root = { ...props, tap: tap ?? undefined, "data-key": props["data-key"] ?? label };
  return view("button", { root, icon: symbol && icon(symbol), label });
}

/** @param {string} label @param {Tap | null} tap @param {Props & {icon?: string}} props */
export function primary(label, tap, props = {}) {
  return button(label, tap, { ...props, class: `primary ${props.class ?? ""}` });
}

/** A small labelled icon, for the strip under the main actions. @param {string} label @param {string} symbol @param {Tap | null} tap */
export function tool(label, symbol, tap) {
  return button(label, tap, { icon: symbol, class: "tool", disabled: !tap });
}

/**
 * @typedef {object} Row
 * @property {string} title
 * @property {string | false} [detail]
 * @property {string} [icon]
 * @property {string} [to] A screen of the app.
 * @property {string} [href] A page of the laptop's, opened in a new tab.
 * @property {Tap} [tap]
 * @property {string} [class]
 */

/** A list of lines to tap. @param {(Row | false | null | undefined)[]} lines */
export function rows(lines) {
  const items = lines.map((line) => {
    if (!line) return null;
    const { title, detail, to, href } = line;
    const tap = to ? () => go(to) : line.tap;
    const target = { tap, href: href ?? (to && `#${to}`), target: href && "_blank" };
    return view(to || href ? "row-link" : "row-button", {
      root: { "data-key": to, class: line.class },
      target,
      icon: line.icon && icon(line.icon),
      title,
      detail,
    });
  });
  return view("rows", { root: items });
}

/**
 * @typedef {object} Chip
 * @property {string} label
 * @property {string | false} [detail]
 * @property {Tap} tap
 * @property {boolean} [pressed] Makes it a toggle.
 */

/** People, or any few choices, picked by tapping. @param {Chip[]} choices */
export function chips(choices, style = "") {
  const content = choices.map(({ label, detail, tap, pressed }) => {
    const long = label.length > 26 && "long";
    const root = { tap, "aria-pressed": pressed, "data-key": label, class: long };
    return view("chip", { root, label, detail });
  });
  return view("chips", { root: { content, class: style } });
}

/** @param {string} title @param {string} detail @param {boolean} on @param {(on: boolean) => unknown} set */
export function toggle(title, detail, on, set) {
  return view("toggle", { root: { "aria-checked": on, tap: () => set(!on) }, title, detail });
}

/**
 * A number, set without typing.
 * @param {string} label @param {number} value @param {[number, number]} range
 * @param {(value: number) => unknown} set
 */
export function stepper(label, value, [low, high], set) {
  return view("stepper", {
    root: { "aria-label": label, "data-key": label },
    label,
    value,
    less: { tap: () => set(value - 1), disabled: value <= low },
    more: { tap: () => set(value + 1), disabled: value >= high },
  });
}

/**
 * One line of text to type, and its button.
 * @param {string} label @param {string} action @param {string} value
 * @param {(text: string, form: HTMLFormElement) => unknown} submit
 */
export function textForm(label, action, value, submit) {
  return view("text-form", {
    root: { submit: ({ text }, form) => submit(text, form), "data-key": label },
    label,
    field: { value },
    action,
  });
}

/** @param {string} title @param {...Content} content */
export function section(title, ...content) {
  const key = title.replace(/\d/g, ""); // "5 couples" is "6 couples" changed, not a new section.
  return view("section", { root: { "data-key": key }, title, content: content.flat(2) });
}

/** `style` may be "hint", "lead" or "sentence". @param {string} text */
export function paragraph(text, style = "") {
  return view("paragraph", { root: { content: text, class: style } });
}

/** @param {string[]} lines */
export function bullets(lines) {
  return view("bullets", { root: lines.map((line) => view("bullet", { root: line })) });
}

/** Something to know, and what can be done about it. @param {string} text @param {Content} actions */
export function notice(text, actions = null, style = "") {
  return view("notice", { root: { class: style }, text, actions });
}

/** What an empty screen says to do next. @param {string} title @param {string} text */
export function empty(title, text) {
  return view("empty", { title, text });
}

/** @template T @param {T[]} list @param {T} item */
export function toggled(list, item) {
  return list.includes(item) ? list.filter((other) => other !== item) : [...list, item];
}
