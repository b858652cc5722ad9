// The rules of each game, pure and immutable: the twin of `host/games/`.

import * as amours from "./amours.js";
import * as amoursDeal from "./amours_deal.js";
import * as assassin from "./assassin.js";
import * as assassinDeal from "./assassin_deal.js";
import * as candyman from "./candyman.js";
import * as candymanDeal from "./candyman_deal.js";
import * as contrats from "./contrats.js";
import * as magie from "./magie.js";

/** @type {Record<string, import("./rules.js").Rules>} */
export const GAMES = { amours, assassin, candyman, magie, contrats };

/** @type {Record<string, import("./rules.js").Dealer | undefined>} */
export const DEALERS = { amours: amoursDeal, assassin: assassinDeal, candyman: candymanDeal };
