// The countdown. It is part of an evening, so that co-hosts share it; with none, of this phone.

import { Clock } from "../../evening/clock.js";
import { digits, t } from "../../language.js";
import { recall, remember } from "../../store/preferences.js";
import { announce, logs, record } from "../../store/store.js";
import { now } from "../../store/time.js";

/** @typedef {import("../../store/log.js").Log} Log */

const A_NIGHT = 12 * 3_600_000;

/** Evenings in use, the last written in first. */
function tonight() {
  const recent = [...logs.values()].filter(
    (log) => !log.cover.deleted && now() - log.touched < A_NIGHT,
  );
  return recent.sort((a, b) => b.touched - a.touched);
}

/** @param {Log} log @param {Log} other Whether the timer of `log` was set after seeing the other's. */
function replaces({ evening }, other) {
  const standing = other.evening.timekeeper.running.standing();
  return standing.every((id) => evening.timekeeper.running.replaced.has(id));
}

/** The evening whose timer was set last. */
function timed() {
  const all = tonight().filter((log) => log.evening.timer.at);
  const standing = all.filter((log) => !all.some((other) => replaces(other, log)));
  return standing.sort((a, b) => b.evening.timer.at - a.evening.timer.at).at(0);
}

/** The one that was set last. It is off if it has no limit. */
export function timer() {
  const own = new Clock(...JSON.parse(recall("timer") ?? "[]"));
  const shared = timed()?.evening.timer;
  const last = shared && shared.at > own.at ? shared : own;
  return now() - last.at < A_NIGHT ? last : new Clock();
}

/** Turns off the timers that a doomed evening's was hiding. @param {Log} doomed */
export function outlive(doomed) {
  const { timer: last, ids } = doomed.evening;
  if (timer() !== last) return;
  remember("timer", "[]");
  for (const log of tonight()) {
    const isCopy = log.evening.timekeeper.standing().every((id) => ids.has(id));
    // Dated when it was hidden, so that it beats no timer set since on a phone out of range.
    const off = { kind: "timer", at: last.at, elapsed: 0, running: false };
    if (!isCopy && log.evening.timer.limit) record(log, off);
  }
}

/** Negative once it has ended. */
export function left() {
  const clock = timer();
  return clock.limit - clock.reading(now());
}

export function hasEnded() {
  return timer().limit > 0 && left() <= 0;
}

/** @param {number} limit */
export function setTimer(limit, elapsed = 0, running = limit > 0) {
  const onScreen = logs.get(recall("place")?.split("/")[2] ?? "");
  const log = onScreen?.cover.deleted === "" ? onScreen : tonight()[0];
  return write(log, { limit, elapsed, running });
}

export function pauseOrResume() {
  const clock = timer();
  const log = timed()?.evening.timer === clock ? timed() : undefined;
  const [limit, elapsed, running] = [clock.limit, clock.reading(now()), !clock.running];
  return log
    ? write(log, { limit, elapsed, running, only: "running" })
    : setTimer(limit, elapsed, running);
}

/** @param {Log | undefined} log @param {{limit: number, elapsed: number, running: boolean, only?: string}} change */
async function write(log, change) {
  const { elapsed, running, limit } = change;
  remember("timer", JSON.stringify(log ? [] : [now(), elapsed, running, limit]));
  if (!log) return announce();
  const saw = [...new Set([log, ...tonight()])].flatMap(({ evening }) =>
    evening.timekeeper.standing(),
  );
  await record(log, { kind: "timer", saw: saw.slice(0, 300), ...change });
}

/** For a template's `time` and `remark`. */
export const reading = {
  time: { tick: () => digits(Math.max(0, Math.ceil(left() / 1000) * 1000)) },
  remark: {
    tick() {
      if (hasEnded()) return t("Ended {time} ago", { time: digits(-left()) });
      return timer().limit && !timer().running ? t("Paused") : "";
    },
  },
};
