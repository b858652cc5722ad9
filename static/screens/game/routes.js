// The screens of one game.

import { DEALERS } from "../../games/index.js";
import { myRolePage } from "../deal/my_role.js";
import { passPage } from "../deal/pass.js";
import { waysPage } from "../deal/ways.js";
import { clockPage } from "./clock.js";
import { formPage } from "./form.js";
import { gamePage } from "./game.js";
import { menuPage } from "./menu.js";
import { Place } from "./place.js";
import { seatPage } from "./seat.js";

const PAGES = { clock: clockPage, menu: menuPage, seat: seatPage };
const DEAL_PAGES = { role: myRolePage, deal: waysPage, pass: passPage };

/**
 * @param {import("../../store/log.js").Log} log @param {import("../../evening/game.js").Game} game
 * @param {import("./screens.js").Screen} screen @param {string[]} parts
 */
export function gameRoute(log, game, screen, [page, type]) {
  const place = new Place(log, game, screen);
  if (!page) return gamePage(place);
  if (page === "form") {
    return Object.hasOwn(screen.forms, type) ? formPage(place, screen.forms[type]) : null;
  }
  const pages = { ...PAGES, ...(DEALERS[game.rules] && DEAL_PAGES), ...screen.pages };
  const found = Object.entries(pages).find(([name]) => name === page);
  return found?.[1](place) ?? null;
}
