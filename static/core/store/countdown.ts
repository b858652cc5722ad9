// The countdown. It is part of an evening, so that co-hosts share it; with none, of this phone.

import type { Draft } from "../evening/kinds.ts";
import { Clock } from "../evening/clock.ts";
import type { Log } from "./log.ts";
import type { Preferences } from "./preferences.ts";
import type { Store } from "./store.ts";

const A_NIGHT = 12 * 3_600_000;

type Change = {
  limit: number;
  elapsed: number;
  running: boolean;
  added?: number;
  only?: "running";
};

/** Evenings in use, the last written in first. */
export function tonight(store: Store): Log[] {
  const recent = store.living().filter((log) => store.now() - log.touched < A_NIGHT);
  return recent.sort((a, b) => b.touched - a.touched);
}

export class Countdown {
  constructor(private store: Store, private preferences: Preferences) {
    store.deleting.listen((log) => this.#outlive(log));
  }

  /** The one that was set last. It is off if it has no limit. */
  get clock(): Clock {
    const own = new Clock(...JSON.parse(this.preferences.recall("timer") ?? "[]"));
    const shared = this.#timed()?.evening.timer;
    const last = shared && shared.at > own.at ? shared : own;
    return this.store.now() - last.at < A_NIGHT ? last : new Clock();
  }

  /** Negative once it has ended. */
  get left(): number {
    const { clock } = this;
    return clock.limit - clock.reading(this.store.now());
  }

  get hasEnded(): boolean {
    return this.clock.limit > 0 && this.left <= 0;
  }

  /** As it was set, without the time added since. */
  get length(): number {
    const { limit, added } = this.clock;
    return limit - added;
  }

  set(limit: number, elapsed = 0, running = limit > 0, added = 0): Promise<void> {
    const onScreen = this.store.logs.get(this.preferences.lastEvening);
    const log = onScreen?.header.deleted === "" ? onScreen : tonight(this.store)[0];
    // A captain's timer is their own: the room's is the host's.
    const shared = log?.isPart ? undefined : log;
    return this.#write(shared, { limit, elapsed, running, ...(added && { added }) });
  }

  restart(): Promise<void> {
    return this.set(this.length);
  }

  /** Once it has ended, the time added counts from now. */
  add(time: number): Promise<void> {
    const { limit, running, added } = this.clock;
    return this.set(limit + time, limit - Math.max(0, this.left), running, added + time);
  }

  pauseOrResume(): Promise<void> {
    const [clock, log] = [this.clock, this.#timed()];
    const [limit, elapsed, running] = [
      clock.limit,
      clock.reading(this.store.now()),
      !clock.running,
    ];
    return log?.evening.timer === clock
      ? this.#write(log, { limit, elapsed, running, only: "running" })
      : this.set(limit, elapsed, running, clock.added);
  }

  async #write(log: Log | undefined, change: Change): Promise<void> {
    const { elapsed, running, limit, added = 0 } = change;
    const own = log ? [] : [this.store.now(), elapsed, running, limit, added];
    this.preferences.choose("timer", JSON.stringify(own));
    if (!log) return;
    const evenings = [...new Set([log, ...tonight(this.store)])].map(({ evening }) => evening);
    const saw = evenings.flatMap(({ timekeeper }) => timekeeper.standing()).slice(0, 300);
    await this.store.record(log, { kind: "timer", saw, ...change });
  }

  /** The evening whose timer was set last. */
  #timed(): Log | undefined {
    const all = tonight(this.store).filter((log) => log.evening.timer.at);
    const standing = all.filter((log) => !all.some((other) => replaces(other, log)));
    return standing.sort((a, b) => b.evening.timer.at - a.evening.timer.at)[0];
  }

  /** Turns off the timers that a doomed evening's was hiding. */
  #outlive(doomed: Log): void {
    const { timer, ids } = doomed.evening;
    if (this.clock !== timer) return;
    this.preferences.remember("timer", "[]");
    for (const log of tonight(this.store)) {
      const isCopy = log.evening.timekeeper.standing().every((id) => ids.has(id));
      // Dated when it was hidden, so that it beats no timer set since on a phone out of range.
      const off: Draft = { kind: "timer", at: timer.at, elapsed: 0, running: false };
      if (!isCopy && log.evening.timer.limit) this.store.record(log, off);
    }
  }
}

/** Whether one evening's timer was set after seeing the other's. */
function replaces({ evening }: Log, other: Log): boolean {
  const standing = other.evening.timekeeper.running.standing();
  return standing.every((id) => evening.timekeeper.running.replaced.has(id));
}
