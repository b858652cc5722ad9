// One round: in sentences to read aloud, and as each player's points.

import { listed, t, tn } from "../../language.js";
import { view } from "../../ui/view.js";
import { figure, signed } from "../parts/standings.js";
import { badge } from "./marks.js";

/** @typedef {import("../../games/candyman.js").Candyman} Candyman */
/** @typedef {import("../game/screens.js").Turn<Candyman>} Turn */

/** @param {Turn} turn */
export function tellRound(turn) {
  return [t("Round {n}.", { n: turn.after.played }), tellSales(turn), tellInquiry(turn)].join(" ");
}

/** @param {Turn} turn */
function tellSales({ event: { candyman, police, buyers }, before, name }) {
  const who = { name: name(candyman) };
  if (!buyers.length) return t("{name}, the Candyman, sells nothing.", who);
  if (buyers.length === before.customers(candyman, police).length) {
    return t("{name}, the Candyman, sells to everyone.", who);
  }
  return tn(
    "{name}, the Candyman, sells {count} sweet.",
    "{name}, the Candyman, sells {count} sweets.",
    buyers.length,
    who,
  );
}

/** @param {Turn} turn */
function tellInquiry({ event: { police, accused, caught }, name }) {
  const who = { name: name(police), names: listed(accused.map(name)) };
  if (accused.length) {
    return caught
      ? t("{name}, the officer, wrongly accuses {names}, then makes the arrest.", who)
      : t("{name}, the officer, wrongly accuses {names}, and makes no arrest.", who);
  }
  return caught
    ? t("{name}, the officer, makes the arrest.", who)
    : t("{name}, the officer, makes no arrest.", who);
}

/** What a round gives each player present, the two roles first. @param {Turn} turn */
export function preview({ event, before, after, name }) {
  if (event.type !== "round") return null;
  const seats = [event.candyman, event.police, ...before.customers(event.candyman, event.police)];
  const lines = seats.map((seat) =>
    view("candyman-gain", {
      badge: badge(event, seat),
      name: name(seat),
      why: reasons(event, seat).filter(Boolean).join(" · "),
      points: signed(after.score(seat) - before.score(seat)),
      total: figure(after.score(seat)),
    }),
  );
  return view("candyman-gains", { lines });
}

/** @param {import("../../games/fields.js").Json} round @param {string} seat */
function reasons({ candyman, police, buyers, accused, caught }, seat) {
  if (seat === candyman) {
    return [tn("{count} sweet", "{count} sweets", buyers.length), caught && t("arrest")];
  }
  if (seat === police) {
    const mistakes = tn("{count} false lead", "{count} false leads", accused.length);
    return [accused.length > 0 && mistakes, caught && t("arrest")];
  }
  return [
    buyers.includes(seat) && t("bought a sweet"),
    accused.includes(seat) && t("wrongly accused"),
  ];
}
