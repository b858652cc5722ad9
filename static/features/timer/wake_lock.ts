// Keeps the screen on, where the browser will, and knows whether it really is.

import { Signal } from "../../core/util/signal.ts";

interface Browser {
  wakeLock?: WakeLock;
  userAgent: string;
  /** Only in an iOS home-screen app. */
  standalone?: boolean;
}

export class ScreenKeeper {
  readonly changed = new Signal();
  readonly #locks?: WakeLock;
  #lock: WakeLockSentinel | null = null;
  #wanted = false;

  constructor(browser: Browser) {
    if (!ignoresLocks(browser)) this.#locks = browser.wakeLock;
  }

  get possible(): boolean {
    return Boolean(this.#locks);
  }

  get held(): boolean {
    return Boolean(this.#lock && !this.#lock.released);
  }

  /** A lock that was refused or lost is asked for again at each tap, which WebKit requires. */
  async want(wanted: boolean, tapped = false): Promise<void> {
    const asks = wanted && !this.held && (tapped || !this.#wanted);
    this.#wanted = wanted;
    if (!wanted && this.held) await this.#lock?.release();
    const lock = asks && await this.#locks?.request("screen").catch(() => null);
    if (!lock) return;
    if (this.held || !this.#wanted) return lock.release();
    this.#lock = lock;
    lock.addEventListener("release", () => this.changed.send());
    this.changed.send();
  }
}

/** Before iOS 18.4, a home-screen app may be given a lock that does nothing. */
function ignoresLocks({ standalone, userAgent }: Browser): boolean {
  const [, major, minor] = userAgent.match(/(?:CPU (?:iPhone )?OS |Version\/)(\d+)[._](\d+)/) ?? [];
  return Boolean(standalone) && !(Number(major) * 100 + Number(minor) >= 1804);
}
