// Keeps the whole app on the phone, and moves to a new version only once it has all of it.

import type { Laptop } from "../core/sync/sync.ts";
import { Signal } from "../core/util/signal.ts";

const VERSION = new URL(import.meta.url).pathname.split("/")[2];

interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

export class AppCache {
  /** Whether a service worker has the whole app. */
  inWorker = Boolean(navigator.serviceWorker?.controller);
  kept = this.inWorker;
  /** The browser's own offer to install, kept until the organiser asks. */
  offer: InstallOffer | null = null;
  /** The browser has just put the app on the home screen. Safari never says. */
  wasInstalled = false;
  readonly changed = new Signal();
  #texts = new Map<string, string>();

  constructor() {
    addEventListener("beforeinstallprompt", (event) => {
      event.preventDefault();
      this.offer = event as InstallOffer;
      this.changed.send();
    });
    addEventListener("appinstalled", () => {
      [this.offer, this.wasInstalled] = [null, true];
      this.changed.send();
    });
  }

  async install(): Promise<void> {
    await this.offer?.prompt();
    this.offer = null;
    this.changed.send();
  }

  /** One of this version's files. It stays in memory, in case the browser's cache lets it go. */
  async text(name: string): Promise<string> {
    const text = this.#texts.get(name) ?? await whole(`/static/${VERSION}/${name}`);
    this.#texts.set(name, text);
    return text;
  }

  /** `needed` are the files that screens read later. `isBusy` says if a reload would interrupt. */
  follow(laptop: Laptop, needed: string[], isBusy: () => boolean): void {
    let [kept, keeping] = ["", false];
    laptop.synced.listen(async () => {
      const { version } = laptop.summary;
      if (kept === version) {
        // Only just after an answer: over plain HTTP, a reload needs the laptop.
        if (version !== VERSION && !isBusy()) location.reload();
      } else if (!keeping) {
        keeping = true;
        try {
          await download(version);
          if (version === VERSION) await Promise.all(needed.map((name) => this.text(name)));
          this.inWorker = await updateWorker(version);
          [kept, this.kept] = [version, true];
          this.changed.send();
          document.documentElement.dataset.kept = version;
        } catch {
          // Out of range. The next sync tries again.
        }
        keeping = false;
      }
    });
  }
}

/** Into the browser's own cache, with the shell last, so that it never names a missing file. */
async function download(version: string): Promise<void> {
  const names: string[] = JSON.parse(await whole(`/static/${version}/files.json`));
  await Promise.all(names.map((name) => whole(`/static/${version}/${name}`)));
  await whole("/", "no-cache"); // With "reload", the old copy goes even if no new one comes.
}

async function whole(url: string, cache: RequestCache = "default"): Promise<string> {
  const response = await fetch(url, { cache, signal: AbortSignal.timeout(20_000) });
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response.text();
}

/** Over HTTPS, a reload is answered by the service worker, so it must have this version first. */
async function updateWorker(version: string): Promise<boolean> {
  if (!navigator.serviceWorker) return false;
  navigator.storage?.persist?.(); // So that the browser does not clear the logs to make room.
  const registration = await navigator.serviceWorker.register("/worker.js").catch(async (error) => {
    // A certificate that was only clicked through allows no worker: plain caching is what is left.
    if (navigator.serviceWorker.controller) throw error;
    await whole("/worker.js"); // Unless it only went out of range, and must try again.
  });
  if (!registration) return false;
  if (!registration.installing) await registration.update();
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (worker && !["activated", "redundant"].includes(worker.state)) {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  if (await caches.match("/", { cacheName: `temoin-${version}`, ignoreVary: true })) return true;
  throw new Error("The worker did not install.");
}
