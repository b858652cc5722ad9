// Switching language, which any screen may offer.

import { chooseLanguage, language, pack } from "../../language.js";
import { announce } from "../../store/store.js";
import { chips } from "./controls.js";
import { cornerButton } from "./frame.js";

/** @param {string} code */
async function switchTo(code) {
  await chooseLanguage(code);
  announce();
}

/** Switches to the next language, which it names. */
export function languageButton() {
  const codes = Object.keys(pack.languages);
  const next = codes[(codes.indexOf(language) + 1) % codes.length];
  return cornerButton(pack.languages[next], "globe", () => switchTo(next));
}

export function languageChips() {
  return chips(
    Object.entries(pack.languages).map(([code, label]) => ({
      label,
      pressed: code === language,
      tap: () => switchTo(code),
    })),
  );
}
