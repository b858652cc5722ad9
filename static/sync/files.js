// Keeps the whole app on the phone, and moves to a new version only once it has all of it.

import { changes } from "../store/store.js";
import { laptop } from "./sync.js";

const VERSION = new URL(import.meta.url).pathname.split("/")[2];

let kept = "";
let keeping = false;

/** @param {() => boolean} busy Whether a reload would interrupt the organiser. @param {() => unknown} onKept */
export function keepFiles(busy, onKept) {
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
        kept = version;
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
