// The deal, on the game's own screen: one step to deal, and one to reveal when the round ends.

import { DEALERS } from "../../games/index.js";
import { pack, t } from "../../language.js";
import { areYouSure } from "../../ui/messages.js";
import { go } from "../../ui/router.js";
import { view } from "../../ui/view.js";
import { bullets, button, notice, primary, rows, section } from "../parts/controls.js";
import { movedNotice } from "../slips.js";
import { pass } from "./pass.js";
import {
  dealerOf,
  isStranded,
  playersChanged,
  seenCount,
  slipsFit,
  stamp,
  unseen,
} from "./status.js";

/** @typedef {import("../game/place.js").Place} Place */

/** What is wrong with the deal, for the top of the screen. @param {Place} place */
export function dealAlerts(place) {
  if (!DEALERS[place.game.rules]) return [];
  const playing = !place.state.over;
  const redeal = playing && primary(t("Deal again"), () => place.deal());
  const stranded = playing && place.evening.printed.size > 0 && isStranded(place);
  return [
    contradiction(place, redeal) ?? spoilt(place, redeal),
    playing &&
      playersChanged(place) &&
      notice(t("The players have changed since the deal."), redeal, "alarm"),
    stranded &&
      notice(
        t(
          "This deal has not reached the guests’ phones. Move closer to the laptop, or pass this phone round.",
        ),
        button(t("Pass the phone"), () => pass(place)),
      ),
    playing && !place.game.seen.size && movedNotice(place.log),
  ];
}

/** Said only once an entry is recorded: before, it would give the secret away. @param {Place} place @param {HTMLElement | false} redeal */
function contradiction(place, redeal) {
  const id = place.table.deal?.contradictedBy;
  const culprit = id && [...place.table.history()].find(({ move }) => move.id === id);
  if (!culprit) return null;
  const text = t(
    "An entry contradicts the deal. The score stands, and guests still see the last roles that made sense.",
  );
  return notice(
    text,
    [button(t("Correct it"), () => place.correct(culprit.move)), redeal],
    "alarm",
  );
}

/** @param {Place} place @param {HTMLElement | false} redeal */
function spoilt({ game, table }, redeal) {
  if (!table.deal) return null;
  const wentBack = game.notes.some(
    ({ kind, step, deal }) =>
      ["reveal", "contradiction"].includes(kind) &&
      game.undone.includes(step) &&
      deal === table.deal?.id,
  );
  return (
    wentBack && notice(t("You went back past a reveal, so you know a secret of this deal."), redeal)
  );
}

/** @param {Place} place */
export function dealPanel(place) {
  if (!DEALERS[place.game.rules] || place.state.over) return null;
  if (!dealerOf(place).EACH_ROUND) return place.table.deal && statusRow(place);
  if (!place.table.deal) return offer(place);
  const roles = place.revealed();
  if (roles) {
    const lines = Object.entries(roles).map(([card, seat]) =>
      t("{role}: {name}", {
        role: pack.cards[place.game.rules][card].title,
        name: place.name(seat),
      }),
    );
    return section(t("The roles, revealed"), bullets(lines), statusRow(place));
  }
  const buttons = [
    unseen(place).length > 0 && button(t("Pass the phone"), () => pass(place), { icon: "phone" }),
    button(t("Reveal the roles"), () => reveal(place), { icon: "eye" }),
  ];
  return view("deal-panel", { root: [statusRow(place), view("buttons", { root: buttons })] });
}

/** @param {Place} place */
function statusRow(place) {
  const { sign, words } = stamp(place);
  return rows([{ title: `${sign} ${words}`, detail: seenCount(place), to: `${place.path}/deal` }]);
}

/** The way that fits, in one tap. A table that played with real cards is left in peace. @param {Place} place */
function offer(place) {
  const ways = () => go(`${place.path}/deal`);
  const last = [...place.table.history()].find(({ move }) => move.json.event?.type === "round");
  if (last && !last.previous.deal) return null;
  const [label, icon] = slipsFit(place)
    ? [t("Deal to the slips"), "qr"]
    : [t("Deal and pass the phone"), "phone"];
  const deal = button(label, () => dealBy(place, !slipsFit(place)), { icon });
  return view("buttons", {
    root: [deal, button(t("Other ways to deal"), ways, { class: "quiet" })],
  });
}

/** @param {Place} place @param {boolean} passing */
export async function dealBy(place, passing) {
  await place.deal();
  if (passing) pass(place.now());
}

/** @param {Place} place */
async function reveal(place) {
  const text = t("Do this when the round is over. It cannot be undone, and the story will say so.");
  if (!(await areYouSure(t("Reveal every role?"), text, t("Reveal")))) return;
  if (place.now().table.deal?.id !== place.table.deal?.id) return; // A co-host dealt meanwhile.
  await place.note({ kind: "reveal" });
  place.now().ask("round");
}
