// The laptop's time, so that phones whose clocks differ show the same clock.

import type { Preferences } from "./preferences.ts";

export class Time {
  #skew: number;

  constructor(private own: () => number, private preferences: Preferences) {
    this.#skew = Number(preferences.recall("skew")) || 0;
  }

  now = (): number => this.own() + this.#skew;

  /** From the laptop's time in an answer, and how long that answer took. */
  set(laptop: number, trip: number): void {
    const measured = Math.round(laptop + trip / 2 - this.own());
    // Only when the difference is more than the trip can explain, or the clock would stutter.
    if (Math.abs(measured - this.#skew) > 200 + trip / 2) {
      this.#skew = measured;
      this.preferences.remember("skew", String(measured));
    }
  }
}
