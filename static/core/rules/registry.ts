// The rules of each game, pure and immutable: the twin of `host/games/`.

import * as amoursAwards from "../../games/amours/awards.ts";
import * as amoursClaims from "../../games/amours/claims.ts";
import * as amoursDeal from "../../games/amours/deal.ts";
import * as amours from "../../games/amours/rules.ts";
import * as assassinAwards from "../../games/assassin/awards.ts";
import * as assassinDeal from "../../games/assassin/deal.ts";
import * as assassin from "../../games/assassin/rules.ts";
import * as candymanAwards from "../../games/candyman/awards.ts";
import * as candymanDeal from "../../games/candyman/deal.ts";
import * as candyman from "../../games/candyman/rules.ts";
import * as contrats from "../../games/contrats/rules.ts";
import * as magie from "../../games/magie/rules.ts";
import type { Awards } from "./awards.ts";
import type { Claims, Dealer, Rules } from "./rules.ts";

export const GAMES: Record<string, Rules> = { amours, assassin, candyman, magie, contrats };

export const DEALERS: Record<string, Dealer | undefined> = {
  amours: amoursDeal,
  assassin: assassinDeal,
  candyman: candymanDeal,
};

/** The games whose players announce their own events. */
export const CLAIMS: Record<string, Claims | undefined> = { amours: amoursClaims };

export const KEEPSAKES: Record<string, Awards | undefined> = {
  amours: amoursAwards,
  assassin: assassinAwards,
  candyman: candymanAwards,
};
