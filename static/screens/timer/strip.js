// The countdown under the title of every screen.

import { t } from "../../language.js";
import { go, path } from "../../ui/router.js";
import { view } from "../../ui/view.js";
import { button } from "../parts/controls.js";
import { hasEnded, reading, setTimer, timer } from "./countdown.js";

export function timerStrip() {
  if (!timer().limit || path().startsWith("/timer")) return null;
  return view("timer-strip", {
    ...reading,
    root: { class: hasEnded() && "ended" },
    open: { tap: () => go("/timer") },
    controls: [
      button(t("Restart"), () => setTimer(timer().limit), { class: "quiet" }),
      hasEnded() && button(t("Turn off"), () => setTimer(0), { class: "quiet" }),
    ],
  });
}
