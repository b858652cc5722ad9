// Ends the countdown with a sound, a vibration and a flash, and keeps the screen on until then.

import { t } from "../../language.js";
import { announce, changes } from "../../store/store.js";
import { say } from "../../ui/messages.js";
import { hasEnded, left, outlive, timer } from "./countdown.js";

const STILL_NEWS = 10_000; // A phone that wakes later than this only shows how long ago it was.
const BELLS = [1047, 784, 880, 523, 1047, 784, 880, 523];

/** @type {AudioContext | undefined} */
let audio;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let awake;

export function watchTimer() {
  // Sound must be unlocked by a tap, and again after a call or a lock has interrupted it.
  addEventListener("click", () => timer().limit && unlock());
  changes.addEventListener("deleting", (event) =>
    outlive(/** @type {CustomEvent} */ (event).detail),
  );
  let ended = hasEnded();
  setInterval(() => {
    keepAwake(timer().running && !hasEnded() && !document.hidden);
    if (hasEnded() === ended) return;
    ended = !ended;
    announce();
    if (ended && -left() < STILL_NEWS) ring();
  }, 200);
}

function unlock() {
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
  return audio;
}

/** @param {boolean} wanted */
function keepAwake(wanted) {
  if (wanted) {
    awake ??= navigator.wakeLock?.request("screen").catch(() => undefined);
  } else {
    awake?.then((lock) => lock?.release());
    awake = undefined;
  }
}

function ring() {
  say(t("Time is up"));
  // Without a tap first, browsers refuse both of these.
  if (navigator.userActivation?.hasBeenActive ?? true) {
    navigator.vibrate?.([400, 150, 400, 150, 800]);
    chime(unlock());
  }
  // The mute switch of an iPhone silences the bells, so there is always something to see.
  const flash = document.body.appendChild(document.createElement("div"));
  flash.className = "flash";
  setTimeout(() => flash.remove(), 3000);
}

/** Wedding bells, with no sound file to fetch. @param {AudioContext} context */
function chime(context) {
  for (const [index, frequency] of BELLS.entries()) {
    const start = context.currentTime + index * 0.32;
    const bell = new OscillatorNode(context, { type: "triangle", frequency });
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(0.6, start).exponentialRampToValueAtTime(0.001, start + 1.2);
    bell.connect(volume).connect(context.destination);
    bell.start(start);
    bell.stop(start + 1.2);
  }
}
