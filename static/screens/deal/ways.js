// Every way to deal a game, and who has seen the current deal.

import { t } from "../../language.js";
import { back } from "../../ui/router.js";
import { view } from "../../ui/view.js";
import { chips, paragraph, primary, rows, section } from "../parts/controls.js";
import { printed } from "../parts/links.js";
import { movedNotice, slipRows } from "../slips.js";
import { dealBy } from "./panel.js";
import { pass } from "./pass.js";
import { audience, dealerOf, seenCount, slipsFit, stamp, unseen } from "./status.js";

/** @typedef {import("../game/place.js").Place} Place */

/** @param {Place} place @returns {import("../parts/frame.js").Page} */
export function waysPage(place) {
  const close = () => back(place.path);
  const dealt = audience(place).length > 0 && !place.state.over;
  return {
    title: t("The deal"),
    back: close,
    body: [movedNotice(place.log), ...(dealt ? handOut(place) : choose(place))],
    actions: primary(t("Back to the game"), close),
  };
}

/** @param {Place} place */
function inkSheet({ log, game, screen }) {
  const without = screen.dealOptions?.().without ?? [];
  return printed(
    `${log.id}/ink/${game.id}`,
    without.map((/** @type {string} */ card) => `without=${card}`),
  );
}

/** @param {Place} place */
function choose(place) {
  if (place.state.over || !dealerOf(place).size(place.state)) {
    return [paragraph(t("There is nothing secret to deal at this point of the game."), "lead")];
  }
  const slips = {
    title: t("Deal to the slips"),
    detail: t("Guests scan their slip once. It needs the Wi-Fi."),
    icon: "qr",
    tap: () => dealBy(place, false),
  };
  const phone = {
    title: t("Deal and pass the phone"),
    detail: t("Each guest looks in turn. It needs nothing else."),
    icon: "phone",
    tap: () => dealBy(place, true),
  };
  const hat = {
    title: t("Print slips for a hat"),
    detail: t("Nameless, and drawn again each round"),
    icon: "print",
    tap: inkSheet(place),
  };
  return [
    section(t("Témoin deals"), rows(slipsFit(place) ? [slips, phone] : [phone, slips])),
    section(t("You deal, and Témoin knows no secret"), place.screen.prepare?.(place), rows([hat])),
  ];
}

/** @param {Place} place */
function handOut(place) {
  const waiting = unseen(place);
  const guests = audience(place).map((guest) => ({
    label: place.guestName(guest),
    detail: waiting.includes(guest) ? t("Not yet") : t("Has seen it"),
    pressed: !waiting.includes(guest),
    tap: () => pass(place, [guest]),
  }));
  const { EACH_ROUND, size } = dealerOf(place);
  const ways = rows([
    waiting.length > 0 && {
      title: t("Pass the phone"),
      detail: t("To those who have not seen their role"),
      icon: "phone",
      tap: () => pass(place),
    },
    ...slipRows(place.log),
    !EACH_ROUND && {
      title: t("Print ink slips"),
      detail: t("The role is folded inside. No network is needed."),
      icon: "pen",
      tap: inkSheet(place),
    },
    size(place.state) > 0 && {
      title: place.table.deal ? t("Deal again") : t("Let Témoin deal"),
      icon: "cards",
      tap: () => place.deal(),
    },
  ]);
  return [
    view("stamp", stamp(place)),
    section(t("Hand out the roles"), ways),
    section(
      seenCount(place),
      paragraph(t("Tap someone to hand them this phone. The story notes each look."), "hint"),
      chips(guests),
    ),
  ];
}
