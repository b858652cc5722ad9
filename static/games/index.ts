// The rules of each game, pure and immutable: the twin of `host/games/`.

import * as amoursDeal from "./amours/deal.ts";
import * as amours from "./amours/rules.ts";
import * as assassinDeal from "./assassin/deal.ts";
import * as assassin from "./assassin/rules.ts";
import * as candymanDeal from "./candyman/deal.ts";
import * as candyman from "./candyman/rules.ts";
import * as contrats from "./contrats/rules.ts";
import * as magie from "./magie/rules.ts";
import type { Dealer, Rules } from "./rules.ts";

export const GAMES: Record<string, Rules> = { amours, assassin, candyman, magie, contrats };

export const DEALERS: Record<string, Dealer | undefined> = {
  amours: amoursDeal,
  assassin: assassinDeal,
  candyman: candymanDeal,
};
