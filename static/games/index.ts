// The rules of each game, pure and immutable: the twin of `host/games/`.

import * as amoursAwards from "./amours/awards.ts";
import * as amoursDeal from "./amours/deal.ts";
import * as amours from "./amours/rules.ts";
import * as assassinAwards from "./assassin/awards.ts";
import * as assassinDeal from "./assassin/deal.ts";
import * as assassin from "./assassin/rules.ts";
import type { Awards } from "./awards.ts";
import * as candymanAwards from "./candyman/awards.ts";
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

export const KEEPSAKES: Record<string, Awards | undefined> = {
  amours: amoursAwards,
  assassin: assassinAwards,
  candyman: candymanAwards,
};
