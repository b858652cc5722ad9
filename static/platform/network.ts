// Requests to the laptop, and when to make them.

import { tonight } from "../core/store/countdown.ts";
import type { Store } from "../core/store/store.ts";
import type { Time } from "../core/store/time.ts";
import type { Laptop } from "../core/sync/sync.ts";
import { type Transport, Unreachable } from "../core/sync/transport.ts";

const POLL = 1200;
const ATTENTIVE = 250; // Polls: five minutes.
const CALM = 4; // With nothing running, one poll in so many is made.

export function overHttp(time: Time): Transport {
  return async (method, path, { body, etag, timeout = 8000 } = {}) => {
    const sent = performance.now();
    const headers = new Headers({ "Accept-Language": document.documentElement.lang });
    if (etag) headers.set("If-None-Match", etag);
    const isFile = body instanceof Blob;
    if (body && !isFile) headers.set("Content-Type", "application/json");
    let response, answer;
    try {
      response = await fetch(`/api/${path}`, {
        method,
        cache: "no-store",
        headers,
        body: isFile ? body : body ? JSON.stringify(body) : undefined,
        referrerPolicy: "strict-origin", // Under "no-referrer", some browsers hide the Origin too.
        signal: AbortSignal.timeout(timeout), // A Wi-Fi may connect and then answer nothing.
      });
      const laptop = Number(response.headers.get("Temoin-Time"));
      if (!laptop) throw new Error("Not Témoin: a captive portal, perhaps.");
      time.set(laptop, performance.now() - sent);
      answer = JSON.parse((await response.text()) || "null");
    } catch {
      throw new Unreachable("offline");
    }
    const [status, error] = [response.status, answer?.error ?? null];
    if (status === 401) throw new Unreachable("unpaired");
    // A host's code is asked for by the screen that needs it.
    if (status >= 500 || (status === 403 && path !== "hosts")) {
      throw new Unreachable("failing", error?.message, status === 403);
    }
    return { status, etag: response.headers.get("ETag") ?? "", body: error ? null : answer, error };
  };
}

/** Whether Témoin answers at another origin. A name that was just turned on needs a second try. */
export async function answers(origin: string): Promise<boolean> {
  for (let tries = 1;; tries++) {
    const asking = fetch(`${origin}/health`, { signal: AbortSignal.timeout(3000) });
    if (await asking.then((response) => response.text()).catch(() => "") === "ok\n") return true;
    if (tries === 2) return false;
    await new Promise((resolve) => setTimeout(resolve, 1000));
  }
}

/** Polls while the page is visible, and at once when it wakes: iOS drops streams silently. */
export function poll(laptop: Laptop, store: Store): void {
  const soon = () => document.hidden || laptop.sync();
  let quiet = 0; // Polls since an evening last changed.
  store.changed.listen(() => quiet = 0);
  const isIdle = () =>
    quiet > ATTENTIVE && !tonight(store).some((log) => log.evening.running().length);
  setInterval(() => (++quiet % CALM && isIdle()) || laptop.isSyncing || soon(), POLL);
  for (const type of ["visibilitychange", "online", "pageshow"]) addEventListener(type, soon);
  laptop.sync();
}
