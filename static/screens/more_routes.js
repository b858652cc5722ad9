// The screens that are neither the first one nor a game's.

import { eveningPage, eveningSettingsPage } from "./evening.js";
import { boardPage, keepsakesPage, standingsPage } from "./evening_extras.js";
import { importPage } from "./guest_import.js";
import { arrivalsPage, guestPage, guestsPage, reusePage } from "./guests.js";
import { guidePage } from "./guide.js";
import { heldPage } from "./held.js";
import { gamesPage, playersPage } from "./new_game.js";
import { checkupPage } from "./setup/checkup.js";
import { devicesPage, laptopPage } from "./setup/devices.js";
import { installPage } from "./setup/install.js";
import { arrivePage, movedPage } from "./setup/moving.js";
import { pairPage } from "./setup/pairing.js";
import { settingsPage } from "./setup/settings.js";
import { addressPage, codesPage } from "./slips.js";
import { facePage, timerPage } from "./timer/pages.js";

/** @param {string} screen @param {string[]} rest */
export function appRoute(screen, [detail, players]) {
  switch (screen) {
    case "rules":
      return guidePage(detail, Number(players));
    case "timer":
      return detail ? facePage() : timerPage();
    case "settings":
      return settingsPage();
    case "pair":
      return pairPage();
    case "moved":
      return movedPage();
    case "arrive":
      return arrivePage();
    case "devices":
      return devicesPage();
    case "laptop":
      return laptopPage();
    case "install":
      return installPage();
    case "held":
      return heldPage();
  }
  return null;
}

/** @param {import("../store/log.js").Log} log @param {string[]} parts */
export function eveningRoute(log, [screen, id]) {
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
  }
  return null;
}
