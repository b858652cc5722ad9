// The language, and the way to everything else that concerns this phone.

import { chooseLanguage, language, pack, t } from "../../language.js";
import { announce } from "../../store/store.js";
import { laptop } from "../../sync/sync.js";
import { back } from "../../ui/router.js";
import { chips, rows, section } from "../parts/controls.js";
import { cornerButton } from "../parts/frame.js";
import { backupPicker, everyLog, saveRow } from "./files.js";
import { movedRow } from "./moving.js";

/** @typedef {import("../parts/frame.js").Page} Page */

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

/** @returns {Page} */
export function settingsPage() {
  const paired = laptop.link !== "unpaired";
  const phone = rows([
    paired
      ? {
          title: t("Paired devices"),
          detail: t("Add a co-host’s phone, or unpair one"),
          icon: "phone",
          to: "/devices",
        }
      : { title: t("Pair this device"), icon: "phone", to: "/pair" },
    paired && {
      title: t("Install Témoin"),
      detail: t("On the home screen, with no need of a network"),
      icon: "plus",
      to: "/install",
    },
    movedRow(),
  ]);
  return {
    title: t("Settings"),
    back: () => back("/"),
    corner: [],
    body: [
      section(t("Language"), languageChips()),
      section(t("Phones and laptop"), phone),
      section(
        t("Your data"),
        rows([everyLog().length > 0 && saveRow(t("Save every evening"))]),
        backupPicker(),
      ),
    ],
  };
}
