// Each event in words: what is announced, and who picks up how many cards.

import type { Played, Turn } from "../../play/screen.ts";
import { t, tn } from "../../ui/language.ts";
import { taker } from "./orders.ts";
import { pileName } from "./piles.tsx";
import { type Challenge, type Event, type Magie, openClaim, type Play } from "./rules.ts";

export function tell(event: Played<Event>, turn: Turn<Magie>): string {
  switch (event.type) {
    case "play":
      return tellPlay(event, turn);
    case "challenge":
      return tellChallenge(event, turn);
    case "win":
      return t("{name} has no cards left, and wins.", { name: turn.name(event.player) });
  }
}

function tellPlay(play: Play, { before, after, name }: Turn<Magie>): string {
  const sentences = [
    before.restarts && t("Both rows start again."),
    tn(
      "{name} puts down {count} card and announces “{pile}”.",
      "{name} puts down {count} cards and announces “{pile}”.",
      play.count,
      { name: name(play.player), pile: pileName(play) },
    ),
    after.rows[play.row].locked && t("That locks the row."),
    after.emptyHanded && t("That hand is now empty."),
  ];
  return sentences.filter(Boolean).join(" ");
}

function tellChallenge(event: Challenge, turn: Turn<Magie>): string {
  const { before, after, name } = turn;
  const { player, row, value } = openClaim(before);
  const names = { challenger: name(event.challenger), name: name(player) };
  const sentences = [
    event.honest
      ? t("{challenger} calls {name} a cheat, wrongly.", names)
      : t("{challenger} calls {name} a cheat, rightly.", names),
    pickingUp(name(taker(event, before)), before.rows[row].pile(value)),
    after.winner && t("{name} has no cards left, and wins.", names),
  ];
  return sentences.filter(Boolean).join(" ");
}

export function pickingUp(name: string, count: number): string {
  return tn("{name} picks up {count} card.", "{name} picks up {count} cards.", count, { name });
}

/** The hand that changes, to check against the real one. */
export function Change(
  { event, turn: { before, after, name } }: { event: Event; turn: Turn<Magie> },
) {
  if (event.type !== "play" && event.type !== "challenge") return null;
  const seat = event.type === "play" ? event.player : taker(event, before);
  const sizes = { name: name(seat), before: before.hand(seat), after: after.hand(seat) };
  return <p class="hint magie-change">{t("{name}: from {before} in hand to {after}.", sizes)}</p>;
}
