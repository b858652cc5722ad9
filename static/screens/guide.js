// The guide inside the app. The laptop drew it; the phone keeps it.

import { asset, language, pack, t } from "../language.js";
import { announce } from "../store/store.js";
import { back, go } from "../ui/router.js";
import { view } from "../ui/view.js";
import { paragraph } from "./parts/controls.js";
import { cornerButton } from "./parts/frame.js";
import { languageButton } from "./parts/languages.js";

/** Each guide's markup, or null if it could not be fetched. @type {Map<string, string | null>} */
const guides = new Map();

/** @param {string} rules @param {number} players */
export function guideButton(rules, players) {
  return cornerButton(t("Rules"), "book", () => go(`/rules/${rules}/${players}`));
}

/** @param {string} rules @param {number} players @returns {import("./parts/frame.js").Page | null} */
export function guidePage(rules, players) {
  if (!Object.hasOwn(pack.games, rules)) return null;
  return {
    title: t("Rules"),
    back: () => back("/"),
    corner: languageButton(),
    busy: true,
    body: article(`guide/${language}/${rules}.html`, players),
  };
}

/** @param {string} file @param {number} players */
function article(file, players) {
  const markup = guides.get(file);
  if (!markup) {
    const keep = (/** @type {string | null} */ text) => {
      if (guides.get(file) !== text) announce();
      guides.set(file, text);
    };
    asset(file).then(keep, () => keep(null));
    const failed = t("This guide is not on the phone yet. Move closer to the laptop.");
    return paragraph(markup === null ? failed : t("One moment…"), "lead");
  }
  const holder = view("guide", { root: { "data-key": file } });
  holder.innerHTML = markup; // Our own file: it holds no user's text.
  const size = holder.querySelector(`input[name="players"][value="${players}"]`);
  if (size instanceof HTMLInputElement) size.checked = true;
  holder.onclick = (event) => {
    const anchor = /** @type {Element} */ (event.target).closest('a[href^="#"]');
    if (!anchor) return;
    event.preventDefault(); // The address names the screen, so it must not change.
    holder.querySelector(String(anchor.getAttribute("href")))?.scrollIntoView();
  };
  return holder;
}
