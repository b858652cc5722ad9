// What a device sees until it is paired: the rules, and how to pair.

import { t } from "../language.js";
import { view } from "../ui/view.js";
import { rows, section } from "./parts/controls.js";
import { guideRows } from "./parts/links.js";

/** @returns {import("./parts/frame.js").Page} */
export function welcomePage() {
  return {
    title: "Témoin",
    body: [
      view("welcome"),
      rows([{ title: t("Type a pairing code"), icon: "phone", to: "/pair" }]),
      section(t("The rules"), guideRows()),
    ],
  };
}
