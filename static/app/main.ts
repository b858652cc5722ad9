// Puts the phone together from the browser's disk, network and clock, and starts the app.

import { Countdown } from "../core/store/countdown.ts";
import { Preferences } from "../core/store/preferences.ts";
import { Store } from "../core/store/store.ts";
import { Time } from "../core/store/time.ts";
import { Door, eveningAt } from "../core/sync/door.ts";
import { Laptop } from "../core/sync/sync.ts";
import { eveningIn } from "../core/util/addresses.ts";
import { helpIn } from "../features/help/index.ts";
import { guidesIn } from "../features/learn/index.ts";
import { followHttps, followName } from "../features/settings/index.ts";
import { AppCache } from "../platform/app_cache.ts";
import { IndexedDisk } from "../platform/indexeddb.ts";
import { overHttp, poll } from "../platform/network.ts";
import { shieldFromDoubleTaps } from "../ui/double_tap.ts";
import { DRAWINGS } from "../ui/frame/drawings.ts";
import { pack, speak, takePacks } from "../ui/language.ts";
import { navigation, path } from "../ui/router.ts";
import { show } from "./app.tsx";
import { guardReloads } from "./reloads.ts";

const preferences = new Preferences({
  // Merely naming `localStorage` throws where it is blocked.
  getItem: (name) => localStorage.getItem(name),
  setItem: (name, value) => localStorage.setItem(name, value),
});
const time = new Time(() => Date.now(), preferences);
const store = new Store(new IndexedDisk(), time.now);
const laptop = new Laptop(store, overHttp(time), preferences);
const [countdown, files] = [new Countdown(store, preferences), new AppCache()];
const door = new Door(store, laptop, () => eveningAt(path(), preferences.lastEvening));
const phone = { store, laptop, preferences, countdown, files, door };

/** Opened at its bare address, the app goes back to the evening or game that was on screen. */
function resume(): void {
  const [screen, transfer] = location.hash.split("?");
  // Out of the address at once, since it holds slips and deals.
  if (transfer) return history.replaceState({ draft: { transfer } }, "", `/${screen}`);
  const known = store.logs.get(preferences.lastEvening)?.header.deleted === "";
  const place = known ? preferences.recall("place") : "/";
  history.replaceState(history.state, "", `/${location.hash || `#${place}`}`);
}

/** A reload would lose typing, an open form, entries that are only in memory, or a move. */
function isBusy(): boolean {
  return store.unsaved.size > 0 || Boolean(document.querySelector("[data-busy], body[inert]"));
}

async function start(): Promise<void> {
  const loading = store.load();
  takePacks();
  speak(
    preferences.recall("language"),
    ...navigator.languages.map((tag) => tag.slice(0, 2)),
  );
  await loading;
  history.scrollRestoration = "manual";
  resume();
  guardReloads(phone);
  shieldFromDoubleTaps();
  const follow = () => laptop.show(eveningIn(path()));
  navigation.listen(follow);
  follow();
  const [root, overlays] = document.querySelectorAll<HTMLElement>("#app, #overlays");
  show(phone, root, overlays);
  const prose = Object.keys(pack.languages).flatMap((code) => [guidesIn(code), helpIn(code)]);
  files.follow(laptop, [DRAWINGS, ...prose], isBusy);
  followName(phone, isBusy);
  followHttps(phone, isBusy);
  poll(laptop, store);
}

start();
