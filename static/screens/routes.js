// Which screen an address shows. Only the first screen is loaded before it is drawn.

import { t } from "../language.js";
import { logs } from "../store/store.js";
import { laptop, wasPaired } from "../sync/sync.js";
import { path, replace } from "../ui/router.js";
import { eveningsPage, newEveningPage } from "./evenings.js";
import { screenOf } from "./game/screens.js";
import { later } from "./later.js";
import { empty, paragraph, primary } from "./parts/controls.js";
import { welcomePage } from "./welcome.js";

const gameRoutes = later(() => import("./game/routes.js"));
const moreRoutes = later(() => import("./more_routes.js"));
const FOR_ANYONE = ["rules", "timer", "settings", "pair", "moved", "arrive"];

/** @returns {import("./parts/frame.js").Page} */
export function currentPage() {
  const page = route(path().split("/").slice(1));
  if (page) return page;
  if (laptop.link === "unknown" || page === undefined) {
    return { title: "Témoin", body: paragraph(t("One moment…"), "lead"), loading: true };
  }
  return {
    title: t("Not found"),
    body: empty(t("Nothing here"), t("This evening or game is not on this phone, or was deleted.")),
    actions: primary(t("See my evenings"), () => replace("/")),
  };
}

/** Null if there is no such screen; undefined if it is still loading. @param {string[]} parts */
function route([first, ...rest]) {
  const stranger = !logs.size && (laptop.link === "unpaired" || !wasPaired());
  if (stranger && !FOR_ANYONE.includes(first)) {
    return laptop.link === "unknown" ? undefined : welcomePage();
  }
  if (first === "") return eveningsPage();
  if (first === "new") return newEveningPage();
  if (first !== "e") return moreRoutes()?.appRoute(first, rest);
  const [id, screen, gameId, ...page] = rest;
  const log = logs.get(id);
  if (!log || log.cover.deleted === "here") return null;
  if (screen !== "g") return moreRoutes()?.eveningRoute(log, rest.slice(1));
  const game = log.evening.games.get(gameId);
  if (!game) return null;
  const [own, routes] = [screenOf(game.rules), gameRoutes()]; // Both at once, not one after the other.
  return own && routes?.gameRoute(log, game, own, page);
}
