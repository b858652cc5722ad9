// What is public about a game's deal: who has a role, and who has seen it.

import type { Table } from "../../core/evening/table.ts";
import { DEALERS } from "../../core/rules/registry.ts";
import { rosterOf } from "../../core/rules/roster.ts";
import type { Dealer } from "../../core/rules/rules.ts";
import type { Tap } from "../../ui/button.tsx";
import { printed } from "../../ui/frame/laptop.tsx";
import { t } from "../../ui/language.ts";
import type { Place } from "../screen.ts";

export function dealerOf({ game }: Place): Dealer {
  const dealer = DEALERS[game.rules];
  if (!dealer) throw new Error("This game has no secret roles.");
  return dealer;
}

/** After a contradiction, roles that follow the game's events may no longer be true. */
export function isBeingChecked({ deal, rules }: Table): boolean {
  return Boolean(deal?.contradictedBy) && !DEALERS[rules]?.EACH_ROUND;
}

/** The guests who have a role to see, in seat order. */
export function audience({ table, state }: Place): string[] {
  const { out } = table.result();
  const seats = state.players.filter((seat) => !out.includes(seat) && table.role(seat));
  return seats.map((seat) => table.holder(seat));
}

export function unseen(place: Place): string[] {
  return audience(place).filter((guest) => !place.game.seen.has(guest));
}

/** The guest who has this phone, if they have said. */
export function holderOfPhone({ evening: { guests }, log, phone }: Place): string | undefined {
  return (log.isPart ? guests.captains : guests.hosts).get(phone.preferences.phoneId);
}

export function seenCount(place: Place): string {
  const guests = audience(place);
  const count = guests.filter((guest) => place.game.seen.has(guest)).length;
  return t("Seen by {count} of {total}", { count, total: guests.length });
}

export function inkSheet({ phone, log, game, screen }: Place): Tap {
  const options = Object.entries(screen.dealOptions?.(phone) ?? {});
  const query = options.flatMap(([name, values]) => values.map((value) => `${name}=${value}`));
  return printed(phone.laptop, `${log.id}/ink/${game.id}`, query);
}

/** Whether someone has joined or left since the deal. */
export function playersChanged({ table, state }: Place): boolean {
  const dealt = table.history().find(({ move }) => move.id === table.deal?.id);
  return Boolean(dealt && `${rosterOf(dealt.state)?.present}` !== `${rosterOf(state)?.present}`);
}
