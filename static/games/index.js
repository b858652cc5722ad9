// The rules of each game, pure and immutable: the twin of `host/games/`.

import * as amours from "./amours.js";
import * as amoursDeal from "./amours_deal.js";

/** @type {Record<string, import("./rules.js").Rules>} */
export const GAMES = { amours };

/** @type {Record<string, import("./rules.js").Dealer | undefined>} */
export const DEALERS = { amours: amoursDeal };
