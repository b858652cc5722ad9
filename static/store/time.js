// The laptop's time, so that phones whose clocks differ show the same clock.

import { recall, remember } from "./preferences.js";

let skew = Number(recall("skew")) || 0;

export function now() {
  return Date.now() + skew;
}

/** @param {number} laptop Its time in an answer. @param {number} trip How long the answer took. */
export function setTime(laptop, trip) {
  const measured = Math.round(laptop + trip / 2 - Date.now());
  // Only when the difference is more than the trip can explain, or the clock would stutter.
  if (Math.abs(measured - skew) > 200 + trip / 2) {
    skew = measured;
    remember("skew", String(skew));
  }
}
