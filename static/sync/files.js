// Keeps the whole app on the phone, and moves to a new version only once it has all of it.

import { announce, changes } from "../store/store.js";
import { laptop } from "./sync.js";

const VERSION = new URL(import.meta.url).pathname.split("/")[2];

/** Whether the phone has the whole app, and whether a service worker has it too. */
export const offline = { kept: false, worker: false };

let kept = "";
let keeping = false;

/** @param {() => boolean} busy Whether a reload would interrupt the organiser. @param {() => unknown} onKept */
export function keepFiles(busy, onKept) {
  offline.kept = offline.worker = Boolean(navigator.serviceWorker?.controller);
  changes.addEventListener("synced", async () => {
    const { version } = laptop.summary;
    if (kept === version) {
      // Only just after an answer: over plain HTTP, a reload needs the laptop.
      if (version !== VERSION && !busy()) location.reload();
    } else if (!keeping) {
      keeping = true;
      try {
        await download(version);
        if (version === VERSION) await onKept();
        await updateWorker(version);
        kept = version;
        offline.kept = true;
        announce();
        document.documentElement.dataset.kept = version;
      } catch {
        // Out of range. The next sync tries again.
      }
      keeping = false;
    }
  });
}

/** Into the browser's own cache, with the shell last, so that it never names a missing file. @param {string} version */
async function download(version) {
  /** @type {string[]} */
  const names = JSON.parse(await whole(`/static/${version}/files.json`));
  const worker = async () => {
    while (names.length) await whole(`/static/${version}/${names.pop()}`);
  };
  await Promise.all([worker(), worker(), worker()]);
  await whole("/", "reload");
}

/** @param {string} url @param {RequestCache} cache */
async function whole(url, cache = "default") {
  const response = await fetch(url, { cache, signal: AbortSignal.timeout(20_000) });
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response.text();
}

/** Over HTTPS, a reload is answered by the service worker, so it must have this version first. @param {string} version */
async function updateWorker(version) {
  if (!navigator.serviceWorker) return;
  navigator.storage?.persist?.(); // So that the browser does not clear the logs to make room.
  const registration = await navigator.serviceWorker.register("/worker.js").catch((error) => {
    // A certificate that was only clicked through allows no worker: plain caching is what is left.
    if (navigator.serviceWorker.controller) throw error;
  });
  if (!registration) return;
  if (!registration.installing) await registration.update();
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (worker && !["activated", "redundant"].includes(worker.state)) {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  offline.worker = Boolean(
    await caches.match("/", { cacheName: `temoin-${version}`, ignoreVary: true }),
  );
  if (!offline.worker) throw new Error("The worker did not install.");
}
