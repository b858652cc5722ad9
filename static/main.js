// Starts the app. Data flows one way: tap, entry, fold, redraw.

import { Refusal } from "./games/fields.js";
import { GAMES } from "./games/index.js";
import { asset, explain, pack, preferredLanguage, speak, t } from "./language.js";
import { loadEveryScreen, screensUnderWay } from "./screens/later.js";
import { frame } from "./screens/parts/frame.js";
import { namer } from "./screens/parts/names.js";
import { currentPage } from "./screens/routes.js";
import { watchTimer } from "./screens/timer/alarm.js";
import { recall, remember } from "./store/preferences.js";
import { changes, load, logs, unsaved } from "./store/store.js";
import { keepFiles } from "./sync/files.js";
import { startSync } from "./sync/sync.js";
import { makeRoomForBars } from "./ui/bars.js";
import { listen } from "./ui/gestures.js";
import { toast } from "./ui/messages.js";
import { drawDeferred, morph } from "./ui/morph.js";
import { isLeaving, journey, path } from "./ui/router.js";

const app = /** @type {HTMLElement} */ (document.getElementById("app"));
let busy = false;
let loading = false;
let nextFrame = 0;

/** @param {boolean} moved Whether this is another screen, or the same one again. */
function draw(moved) {
  if (isLeaving()) return;
  const page = currentPage();
  const shown = /** @type {Element} */ (app.firstElementChild);
  const arrived = moved || (loading && !page.loading);
  loading = Boolean(page.loading);
  if (loading && shown.matches(".splash")) return; // It says as much, and is already painted.
  const drawn = frame(page);
  busy = Boolean(page.busy);
  document.title = `${page.title} · Témoin`;
  const patched = !arrived && shown.tagName === drawn.tagName;
  if (patched) morph(shown, drawn);
  else app.replaceChildren(drawn);
  makeRoomForBars(!patched);
  requestAnimationFrame(() => requestAnimationFrame(drawDeferred));
  if (patched) return;
  app.querySelector("h1")?.focus({ preventScroll: true });
  scrollTo(0, page.fromTop ? 0 : (history.state?.scroll ?? 0));
  if (page.resumable) remember("place", path());
}

function drawSoon() {
  nextFrame ||= requestAnimationFrame(catchUp);
}

function catchUp() {
  if (!nextFrame) return;
  cancelAnimationFrame(nextFrame);
  nextFrame = 0;
  draw(false);
}

/** @param {unknown} error */
function report(error) {
  if (error instanceof Refusal) {
    const log = logs.get(path().split("/")[2]);
    return toast(explain(error, log && namer(log.evening)), { problem: true });
  }
  toast(t("That did not work. Check the link to the laptop, and try again."), { problem: true });
  console.error(error);
}

/** A reload would lose typing, an open form, or entries that are only in memory. */
function isBusy() {
  /** @type {NodeListOf<HTMLInputElement>} */
  const fields = app.querySelectorAll("input, textarea");
  const typing = [...fields].some((field) => field.value !== field.defaultValue);
  return busy || typing || unsaved.size > 0 || Boolean(document.querySelector("dialog"));
}

/** Into memory as well, in case the browser's cache lets a file go during the evening. */
function loadTheRest() {
  const [languages, games] = [Object.keys(pack.languages), Object.keys(GAMES)];
  return Promise.all([
    loadEveryScreen(),
    ...languages.flatMap((code) =>
      ["first", "rest"].map((part) => asset(`pack/${code}/${part}.json`)),
    ),
    ...languages.flatMap((code) => games.map((game) => asset(`guide/${code}/${game}.html`))),
  ]);
}

/** Opened at its bare address, the app goes back to the evening or game that was on screen. */
function resume() {
  const [screen, luggage] = location.hash.split("?");
  // Out of the address at once, since it holds slips and deals.
  if (luggage) return history.replaceState({ draft: { luggage } }, "", `/${screen}`);
  const place = recall("place") ?? "/";
  const known = logs.get(place.split("/")[2])?.cover.deleted === "";
  history.replaceState(history.state, "", `/${location.hash || `#${known ? place : "/"}`}`);
}

await Promise.all([speak(preferredLanguage()), load()]);
history.scrollRestoration = "manual";
resume();
listen(report);
addEventListener("click", catchUp); // While the browser waits for its next frame, not once it is due.
journey.addEventListener("move", () => draw(true));
journey.addEventListener("change", () => draw(false));
changes.addEventListener("change", drawSoon);
changes.addEventListener("synced", catchUp); // The first screen comes before the rest of the app.
draw(true);
keepFiles(isBusy, loadTheRest);
watchTimer();
await screensUnderWay(); // Syncing goes on to fetch the whole app, which would hold them up.
startSync();
