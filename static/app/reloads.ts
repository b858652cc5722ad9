// Until a service worker has the app, a reload needs the laptop. Without it, the browser's error
// page takes this screen's place in the history, and only an earlier entry opens from the cache.

import { toApp } from "../core/util/addresses.ts";
import type { Phone } from "../ui/frame/phone.ts";
import { cameFrom, path } from "../ui/router.ts";

const LEFT = "temoin.left";
/** As the screen that an entry came from: the one put behind it here. */
const SPARE = "spare";

interface Left {
  screen: string;
  state: { from?: string } | null;
}

/** Chromium's `navigate` event, which TypeScript does not know yet. */
interface Navigating extends Event {
  navigationType: string;
  destination: { sameDocument: boolean };
  downloadRequest: string | null;
}

/** Call it before the first screen is drawn. */
export function guardReloads(phone: Phone): void {
  const { laptop, files } = phone;
  if (files.inWorker) return;
  returnFromErrorPage();
  if (path() !== toApp()) keepEntryBehind();
  laptop.changed.listen(() => laptop.link === "offline" && !files.inWorker && keepEntryBehind());
  addEventListener("pagehide", noteScreen);
  addEventListener("pageshow", takeNote); // This page was only put aside.
  askBeforeUnloading(() => !files.inWorker && ["offline", "unknown"].includes(laptop.link));
}

function askBeforeUnloading(isNeeded: () => boolean): void {
  let isOurs = false;
  // It comes just before `beforeunload`, and only when the page itself asks to leave.
  (globalThis as { navigation?: EventTarget }).navigation?.addEventListener("navigate", (event) => {
    const { navigationType, destination, downloadRequest } = event as Navigating;
    const isLeaving = !destination.sameDocument && downloadRequest === null;
    isOurs = isLeaving && ["push", "replace"].includes(navigationType);
  });
  addEventListener("beforeunload", (event) => {
    if (!isOurs && isNeeded()) {
      event.preventDefault();
      event.returnValue = true; // For Chrome before 119.
    }
    isOurs = false;
  });
}

/** Or Back from the error page would leave the app. From this screen, it shows the evenings. */
function keepEntryBehind(): void {
  if (cameFrom()) return;
  const [state, here] = [history.state, location.href];
  history.replaceState(null, "", `/#${toApp()}`);
  history.pushState({ ...state, from: SPARE }, "", here);
}

function noteScreen(): void {
  const left: Left = { screen: path(), state: history.state };
  try {
    sessionStorage.setItem(LEFT, JSON.stringify(left));
  } catch {
    // Storage is blocked: Back shows the screen before this one.
  }
}

/** Back has opened the entry before the one that was lost, which is put back with its draft. */
function returnFromErrorPage(): void {
  const left = takeNote();
  const [{ type = "" } = {}] = performance.getEntriesByType("navigation") as { type?: string }[];
  if (!left || type !== "back_forward") return;
  const isSameEntry = JSON.stringify(left.state) === JSON.stringify(history.state);
  const before = left.state?.from === SPARE ? toApp() : left.state?.from;
  if (before === path() && !isSameEntry) history.pushState(left.state, "", `/#${left.screen}`);
}

function takeNote(): Left | null {
  try {
    const note = sessionStorage.getItem(LEFT);
    sessionStorage.removeItem(LEFT);
    return JSON.parse(note ?? "null");
  } catch {
    return null;
  }
}
