// Which screen an address shows.

import { t } from "../language.js";
import { logs } from "../store/store.js";
import { laptop, wasPaired } from "../sync/sync.js";
import { path, replace } from "../ui/router.js";
import { eveningPage, eveningSettingsPage } from "./evening.js";
import { boardPage, keepsakesPage, standingsPage } from "./evening_extras.js";
import { eveningsPage, newEveningPage } from "./evenings.js";
import { gameRoute } from "./game/routes.js";
import { importPage } from "./guest_import.js";
import { arrivalsPage, guestPage, guestsPage, reusePage } from "./guests.js";
import { guidePage } from "./guide.js";
import { heldPage } from "./held.js";
import { gamesPage, playersPage } from "./new_game.js";
import { empty, paragraph, primary } from "./parts/controls.js";
import { checkupPage } from "./setup/checkup.js";
import { devicesPage, laptopPage } from "./setup/devices.js";
import { installPage } from "./setup/install.js";
import { arrivePage, movedPage } from "./setup/moving.js";
import { pairPage } from "./setup/pairing.js";
import { settingsPage } from "./setup/settings.js";
import { addressPage, codesPage } from "./slips.js";
import { facePage, timerPage } from "./timer/pages.js";
import { welcomePage } from "./welcome.js";

/** @typedef {import("./parts/frame.js").Page} Page */

/** @returns {Page} */
export function currentPage() {
  const [first, second, ...rest] = path().split("/").slice(1);
  const page = route(first, second, rest);
  if (page) return page;
  if (laptop.link === "unknown" || page === undefined) {
    return { title: "Témoin", body: paragraph(t("One moment…"), "lead") };
  }
  return {
    title: t("Not found"),
    body: empty(t("Nothing here"), t("This evening or game is not on this phone, or was deleted.")),
    actions: primary(t("See my evenings"), () => replace("/")),
  };
}

/**
 * Null if there is no such screen; undefined if it is still loading.
 * @param {string} first @param {string} second @param {string[]} rest
 */
function route(first, second, rest) {
  if (first === "rules") return guidePage(second, Number(rest[0]));
  if (first === "settings") return settingsPage();
  if (first === "pair") return pairPage();
  if (first === "moved") return movedPage();
  if (first === "arrive") return arrivePage();
  if (first === "timer") return second ? facePage() : timerPage();
  if (!logs.size && (laptop.link === "unpaired" || !wasPaired())) {
    return laptop.link === "unknown" ? undefined : welcomePage();
  }
  if (first === "") return eveningsPage();
  if (first === "new") return newEveningPage();
  if (first === "devices") return devicesPage();
  if (first === "laptop") return laptopPage();
  if (first === "install") return installPage();
  if (first === "held") return heldPage();
  const log = logs.get(second);
  return first === "e" && log && log.cover.deleted !== "here" ? eveningRoute(log, rest) : null;
}

/** @param {import("../store/log.js").Log} log @param {string[]} parts */
function eveningRoute(log, [screen, id, ...rest]) {
  switch (screen) {
    case undefined:
      return eveningPage(log);
    case "settings":
      return eveningSettingsPage(log);
    case "guests":
      return id ? guestPage(log, id) : guestsPage(log);
    case "import":
      return importPage(log);
    case "arrivals":
      return arrivalsPage(log);
    case "standings":
      return standingsPage(log);
    case "board":
      return boardPage(log);
    case "keepsakes":
      return keepsakesPage(log);
    case "check":
      return checkupPage(log);
    case "codes":
      return codesPage(log);
    case "address":
      return addressPage(log);
    case "reuse":
      return reusePage(log);
    case "new":
      return id ? playersPage(log, id) : gamesPage(log);
    case "g":
      return gameRoute(log, id, rest);
  }
  return null;
}
