// The countdown. It is part of an evening, so that co-hosts share it; with none, of this phone.

import { Clock } from "../../evening/game.js";
import { digits, t } from "../../language.js";
import { recall, remember } from "../../store/preferences.js";
import { announce, logs, record } from "../../store/store.js";
import { now } from "../../store/time.js";

const A_NIGHT = 12 * 3_600_000;

/** Evenings in use, the last written in first. */
function tonight() {
  const recent = [...logs.values()].filter(
    (log) => !log.cover.deleted && now() - log.touched < A_NIGHT,
  );
  return recent.sort((a, b) => b.touched - a.touched);
}

/** The one that was set last. It is off if it has no limit. */
export function timer() {
  const own = new Clock(...JSON.parse(recall("timer") ?? "[]"));
  const all = [own, ...tonight().map((log) => log.evening.timer)];
  const last = all.reduce((latest, other) => (other.at > latest.at ? other : latest));
  return now() - last.at < A_NIGHT ? last : new Clock();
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
export async function setTimer(limit, elapsed = 0, running = limit > 0) {
  const at = Math.max(now(), timer().at + 1);
  const onScreen = logs.get(recall("place")?.split("/")[2] ?? "");
  const log = onScreen?.cover.deleted === "" ? onScreen : tonight()[0];
  if (log) return record(log, { kind: "timer", at, limit, elapsed, running });
  remember("timer", JSON.stringify([at, elapsed, running, limit]));
  announce();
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
