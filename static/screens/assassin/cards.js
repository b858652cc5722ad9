// Which real cards to pull for this table. The pack and the cast are this phone's preferences.

import { FULL_CAST } from "../../games/assassin.js";
import { EXTRAS, roles } from "../../games/assassin_deal.js";
import { t, tn } from "../../language.js";
import { recall, remember } from "../../store/preferences.js";
import { announce } from "../../store/store.js";
import { back, go } from "../../ui/router.js";
import { view } from "../../ui/view.js";
import { chips, paragraph, primary, rows, section, toggle, toggled } from "../parts/controls.js";

/** @typedef {import("../game/place.js").Place} Place */
/** @typedef {{title: string, does: string, french: string, spanish: string}} Wording */

const LOW_CARDS = 20; // Four suits of 2s to 6s, in either pack.

/** A function, since the language can change. @returns {Record<string, Wording>} */
function wording() {
  return {
    assassin: {
      title: t("Assassin"),
      does: t("Kills with a wink"),
      french: t("Ace of diamonds"),
      spanish: "As de espadas",
    },
    police: {
      title: t("Police officer"),
      does: t("Shows this card to accuse"),
      french: t("King of spades"),
      spanish: "Rey de bastos",
    },
    queen: {
      title: t("Queen"),
      does: t("Revives a victim with a blown kiss"),
      french: t("Queen of hearts"),
      spanish: "Sota de copas",
    },
    knight: {
      title: t("Knight"),
      does: t("Revives the queen with a finger on the lips"),
      french: t("Jack of hearts"),
      spanish: "Caballo de copas",
    },
    idiot: {
      title: t("Village idiot"),
      does: t("Acts as anyone but the officer"),
      french: t("7 of clubs"),
      spanish: "7 de oros",
    },
  };
}

/** @param {string} name @param {string} value */
function prefer(name, value) {
  remember(name, value);
  announce();
}

/** The extras that this phone leaves out: the `without` of a deal. */
export function switchedOff() {
  const kept = recall("assassin-without")?.split(",") ?? [];
  return EXTRAS.filter((card) => kept.includes(card));
}

/** A switch for each extra, or why a table this small has none. @param {number} count */
export function switches(count) {
  if (count < FULL_CAST) {
    return [paragraph(t("The queen, the knight and the idiot come in from six players."), "hint")];
  }
  const off = switchedOff();
  const idle = off.includes("queen") && !off.includes("knight");
  const controls = EXTRAS.map((card) => {
    const { title, does } = wording()[card];
    const flip = () => prefer("assassin-without", toggled(off, card).join());
    return toggle(title, does, !off.includes(card), flip);
  });
  if (!idle) return controls;
  return [...controls, paragraph(t("Without a queen, the knight has nobody to revive."), "hint")];
}

/** The pack that the table plays with. */
function chosenPack() {
  return recall("assassin-pack") === "spanish" ? "spanish" : "french";
}

/** The French pack or the Spanish one. */
function packChips() {
  const labels = { french: t("French pack"), spanish: t("Spanish pack") };
  const choices = Object.entries(labels).map(([pack, label]) => ({
    label,
    pressed: pack === chosenPack(),
    tap: () => prefer("assassin-pack", pack),
  }));
  return chips(choices);
}

/** Each card with a role, then the citizens as one line. @param {number} count */
function cardList(count) {
  const pack = chosenPack();
  const cards = roles(count, switchedOff());
  const cast = cards.filter((card) => card !== "citizen");
  const citizens = count - cast.length;
  /** @param {string} card @param {string} name @param {string} role */
  const line = (card, name, role) =>
    view("assassin-card", { face: view(`assassin-${pack}-${card}`), name, role });
  const lines = cast.map((card) => {
    const { title, does, [pack]: name } = wording()[card];
    return line(card, name, `${title} · ${does}`);
  });
  const low = Math.min(citizens, LOW_CARDS);
  const pulled = tn("{count} card from 2 to 6", "{count} cards from 2 to 6", low);
  const spare = citizens - low;
  const more = tn("and {count} more card with no role", "and {count} more with no role", spare);
  const seats = tn("{count} citizen", "{count} citizens", citizens);
  lines.push(line("citizen", spare ? `${pulled}, ${more}` : pulled, seats));
  return view("rows", { root: lines });
}

/** @param {number} count */
function heading(count) {
  return tn("{count} card to pull", "{count} cards to pull", count);
}

/** The way to the cards' page. @param {Place} place @param {string} title @param {string} detail */
function link(place, title, detail) {
  return rows([{ title, detail, icon: "cards", tap: () => go(`${place.path}/cards`) }]);
}

/** On the board: the cards themselves until play begins, then one line. @param {Place} place */
export function cardsToPull(place) {
  const { roster, rounds, inquiry, fullCast } = place.state;
  const count = roster.present.length;
  if (rounds.length || inquiry.begun) {
    return link(place, heading(count), t("In the French or the Spanish pack"));
  }
  const cast = fullCast && link(place, t("Choose the roles"), t("Queen, knight, village idiot"));
  return section(heading(count), packChips(), cardList(count), cast);
}

/** @param {Place} place */
export function prepare(place) {
  const count = place.state.roster.present.length;
  return link(place, heading(count), t("With the roles in play, however you deal"));
}

/** @param {Place} place @returns {import("../parts/frame.js").Page} */
export function cardsPage(place) {
  const count = place.state.roster.present.length;
  const close = () => back(place.path);
  return {
    title: t("Cards and roles"),
    back: close,
    body: [
      section(t("Optional roles"), switches(count)),
      section(heading(count), packChips(), cardList(count)),
    ],
    actions: primary(t("Back to the game"), close),
  };
}
