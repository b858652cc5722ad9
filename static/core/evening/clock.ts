// A game's clock, and the evening's countdown.

import type { Parsed } from "./kinds.ts";
import { Latest } from "./latest.ts";

type Timing = Parsed<"clock" | "timer">;

/** `elapsed` milliseconds had been played at the moment `at`. Ticks are never counted. */
export class Clock {
  /** A `limit` of 0 is none. `added` is the part of it that was added on the way. */
  constructor(
    readonly at = 0,
    readonly elapsed = 0,
    readonly running = false,
    readonly limit = 0,
    readonly added = 0,
  ) {}

  static setBy({ at, elapsed, running, limit, added }: Timing): Clock {
    return new Clock(at, elapsed, running, limit, 0 < added && added < limit ? added : 0);
  }

  reading(now: number): number {
    return this.elapsed + (this.running ? Math.max(0, now - this.at) : 0);
  }
}

/** Running and the limit are two values, so that changing one never undoes the other. */
export class Timekeeper {
  readonly running = new Latest(new Clock());
  readonly limit = new Latest(new Clock());
  readonly limits = new Set([0]);

  constructor(readonly countsDown = false) {}

  /** Returns the clock that stands. */
  set(entry: Timing): Clock {
    const clock = Clock.setBy(entry);
    const only = this.onlyPauses(entry, clock) ? "running" : entry.only;
    // A start that nobody asked for loses to changes it did not see, and to earlier starts.
    if (only !== "limit") this.running.change(entry, clock, entry.automatic ? -entry.at : entry.at);
    if (only !== "running") this.limit.change(entry, clock);
    this.limits.add(clock.limit);
    const [ran, limited] = [this.running.value, this.limit.value];
    // A pause that was meant for a countdown since replaced stops the new one where it stood.
    const stale = this.countsDown && ran.limit !== limited.limit;
    const elapsed = stale ? limited.reading(ran.at) : ran.elapsed;
    return new Clock(ran.at, elapsed, ran.running, limited.limit, limited.added);
  }

  /** With no `saw`, a pause or a resumption does not say so: it repeats a former limit. */
  onlyPauses(entry: Timing, clock: Clock): boolean {
    const restarts = this.countsDown && !clock.elapsed;
    const flips = clock.running !== this.running.value.running;
    return !entry.saw && flips && this.limits.has(clock.limit) && !restarts;
  }

  standing(): string[] {
    return [...new Set([...this.running.standing(), ...this.limit.standing()])];
  }
}
