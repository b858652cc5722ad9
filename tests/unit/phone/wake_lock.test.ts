import { deepStrictEqual as same } from "node:assert/strict";
import { ScreenKeeper } from "../../../static/features/timer/wake_lock.ts";

class Lock extends EventTarget {
  released = false;

  release() {
    this.released = true;
    this.dispatchEvent(new Event("release"));
  }
}

function browser(more = {}) {
  const wakeLock = {
    refuses: false,
    given: [],
    request() {
      if (this.refuses) return Promise.reject(new Error("Not after a tap."));
      this.given.push(new Lock());
      return Promise.resolve(this.given.at(-1));
    },
  };
  return [new ScreenKeeper({ wakeLock, userAgent: "", ...more }), wakeLock];
}

Deno.test("a lock that was refused, or lost, is asked for again at the next tap", async () => {
  const [screenKeeper, locks] = browser();
  locks.refuses = true;
  await screenKeeper.want(true);
  locks.refuses = false;
  await screenKeeper.want(true);
  same(screenKeeper.held, false);
  for (const count of [1, 2]) {
    await screenKeeper.want(true, true);
    await screenKeeper.want(true, true);
    same([screenKeeper.held, locks.given.length], [true, count]);
    locks.given.at(-1).release();
    same(screenKeeper.held, false);
  }
});

Deno.test("no lock outlives the timer, not even one that was on its way", async () => {
  const [screenKeeper, locks] = browser();
  await Promise.all([screenKeeper.want(true), screenKeeper.want(true, true)]);
  await screenKeeper.want(false);
  await Promise.all([screenKeeper.want(true), screenKeeper.want(false)]);
  same(locks.given.map(({ released }) => released), [true, true, true]);
});

Deno.test("an iOS home-screen app is promised nothing before 18.4", () => {
  const possible = (version, standalone) =>
    browser({ standalone, userAgent: `(iPhone; CPU iPhone OS ${version} like Mac OS X)` })[0]
      .possible;
  same(
    [possible("18_3_1", true), possible("18_4", true), possible("17_5", false)],
    [false, true, true],
  );
});
