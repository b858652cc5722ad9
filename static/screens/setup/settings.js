// The way to everything that concerns this phone.

import { t } from "../../language.js";
import { laptop } from "../../sync/sync.js";
import { back } from "../../ui/router.js";
import { rows, section } from "../parts/controls.js";
import { languageChips } from "../parts/languages.js";
import { backupPicker, everyLog, saveRow } from "./files.js";
import { movedRow } from "./moving.js";

/** @typedef {import("../parts/frame.js").Page} Page */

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
