// Setting the countdown, and its face for the whole room.

import { t } from "../../language.js";
import { back, go } from "../../ui/router.js";
import { view } from "../../ui/view.js";
import { button, chips, paragraph, primary, section } from "../parts/controls.js";
import { cornerButton } from "../parts/frame.js";
import { hasEnded, left, pauseOrResume, reading, setTimer, timer } from "./countdown.js";

/** @typedef {import("../parts/frame.js").Page} Page */

const PRESETS = [15, 30, 60, 120, 180, 300, 600, 900, 1800];

/** @param {number} seconds */
function duration(seconds) {
  return seconds < 60
    ? t("{seconds} s", { seconds })
    : t("{minutes} min", { minutes: seconds / 60 });
}

function controls() {
  const { limit, running } = timer();
  if (!limit) return [];
  return [
    hasEnded()
      ? primary(t("Restart"), () => setTimer(limit), { icon: "undo" })
      : primary(running ? t("Pause") : t("Resume"), pauseOrResume, {
          icon: running ? "pause" : "play",
        }),
    button(t("Turn off"), () => setTimer(0)),
  ];
}

/** @returns {Page} */
export function timerPage() {
  const { limit, running } = timer();
  const presets = PRESETS.map((seconds) => ({
    label: duration(seconds),
    pressed: limit === seconds * 1000,
    tap: () => setTimer(seconds * 1000),
  }));
  // Once it has ended, the time added counts from now.
  const more = [30, 60].map((seconds) => ({
    label: `+ ${duration(seconds)}`,
    tap: () => setTimer(limit + seconds * 1000, limit - Math.max(0, left()), running),
  }));
  const fill = () => {
    document.documentElement.requestFullscreen?.().catch(() => {}); // iPhones have no such mode.
    go("/timer/face");
  };
  const sleep = navigator.wakeLock
    ? t("The screen stays on while the timer runs. A locked or muted phone may not ring.")
    : t("This browser cannot keep the screen on. A locked or muted phone may not ring.");
  return {
    title: t("Timer"),
    back: () => back("/"),
    corner: cornerButton(t("Full screen"), "expand", fill),
    body: [
      view("clock-face", reading),
      section(t("Tap to start"), chips(presets, "small"), limit > 0 && chips(more)),
      paragraph(sleep, "hint"),
    ],
    actions: controls(),
  };
}

/** @returns {Page} */
export function facePage() {
  const leave = () => {
    if (document.fullscreenElement) document.exitFullscreen();
    back("/timer");
  };
  const face = view("timer-face", {
    ...reading,
    root: { class: [hasEnded() && "ended", left() >= 599_000 && "long"].filter(Boolean).join(" ") },
    controls: [button(t("Back"), leave, { icon: "back" }), controls()[0]],
  });
  return { title: t("Timer"), bare: true, busy: true, body: face };
}
