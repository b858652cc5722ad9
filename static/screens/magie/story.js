// Each event in words: what is announced, and who picks up how many cards.

import { t, tn } from "../../language.js";
import { paragraph } from "../parts/controls.js";
import { pileName } from "./piles.js";

/** @typedef {import("../../games/magie.js").Claim} Claim */
/** @typedef {import("../game/screens.js").Turn<import("../../games/magie.js").Magie>} Turn */

/** @param {Turn} turn */
export function tell(turn) {
  const { event, name } = turn;
  if (event.type === "play") return tellPlay(turn);
  if (event.type === "challenge") return tellChallenge(turn);
  return t("{name} has no cards left, and wins.", { name: name(event.player) });
}

/** @param {Turn} turn */
function tellPlay({ event, before, after, name }) {
  const { player, row, value, count } = event;
  const sentences = [
    before.restarts && t("Both rows start again."),
    tn(
      "{name} puts down {count} card and announces “{pile}”.",
      "{name} puts down {count} cards and announces “{pile}”.",
      count,
      { name: name(player), pile: pileName({ row, value }) },
    ),
    after.rows[row].locked && t("That locks the row."),
    after.emptyHanded && t("That hand is now empty."),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** @param {Turn} turn */
function tellChallenge(turn) {
  const { event, after, name } = turn;
  const names = { challenger: name(event.challenger), name: name(settled(turn).claim.player) };
  const sentences = [
    event.honest
      ? t("{challenger} calls {name} a cheat, wrongly.", names)
      : t("{challenger} calls {name} a cheat, rightly.", names),
    pickingUp(turn),
    after.winner && t("{name} has no cards left, and wins.", names),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** The play that a challenge was about, and who takes its pile. @param {Turn} turn */
function settled({ event, before }) {
  const claim = /** @type {Claim} */ (before.claim);
  /** @type {string} */
  const taker = event.honest ? event.challenger : claim.player;
  return { claim, taker, count: before.rows[claim.row].pile(claim.value) };
}

/** @param {Turn} turn */
function pickingUp(turn) {
  const { taker, count } = settled(turn);
  return tn("{name} picks up {count} card.", "{name} picks up {count} cards.", count, {
    name: turn.name(taker),
  });
}

/** Only a challenge leaves something to do. @param {Turn} turn */
export function chores(turn) {
  if (turn.event.type !== "challenge" || turn.after.over) return [];
  const { row, value } = settled(turn).claim;
  const stepBack =
    value > 1
      ? t("The row steps back to “{pile}”.", { pile: pileName({ row, value: value - 1 }) })
      : t("The row starts again at “{pile}”.", { pile: pileName({ row, value }) });
  return [pickingUp(turn), stepBack];
}

/** The hand that changes, to check against the real one. @param {Turn} turn */
export function preview(turn) {
  const { event, before, after, name } = turn;
  if (event.type === "win") return null;
  const seat = event.type === "play" ? event.player : settled(turn).taker;
  const sizes = { name: name(seat), before: before.hand(seat), after: after.hand(seat) };
  return paragraph(t("{name}: from {before} in hand to {after}.", sizes), "hint magie-change");
}
