// Each event in words: the ruling on a hit, and which cards and markers change hands.

import { verdict } from "../../games/contrats.js";
import { t } from "../../language.js";
import { icon, view } from "../../ui/view.js";
import { paragraph } from "../parts/controls.js";
import { figure } from "../parts/standings.js";
import { dollars, equipmentOf, spread, titleOf } from "./cards.js";
import { standing } from "./lines.js";

/** @typedef {import("../../games/contrats.js").Contrats} Contrats */
/** @typedef {import("../game/screens.js").Turn<Contrats>} Turn */

/** What there is to say of a hit. @param {Turn} turn */
function hitOf({ event, before, after, name }) {
  const contract = before.onTable(event.contract);
  const forfeit = before.killer(event.player).held.find(({ id }) => id === event.forfeit);
  const player = name(event.player);
  /** @param {typeof contract} card */
  const words = (card) => ({
    name: player,
    title: titleOf(card, before.cards),
    money: dollars(card.reward),
  });
  return {
    contract,
    outcome: verdict(contract, event.operation, event.cover),
    arrested: after.killer(event.player).arrested,
    target: words(contract),
    givenUp: forfeit && words(forfeit),
  };
}

/** The titles on either side of a change of target. @param {Turn} turn */
function swapOf({ event, before, after }) {
  return {
    old: titleOf(before.onTable(event.contract), after.cards),
    title: titleOf(after.onTable(event.card.id), after.cards),
  };
}

/** @param {Turn} turn */
export function tell(turn) {
  const { event, after } = turn;
  if (event.type === "contracts") {
    return t("{count} contracts are on the table.", { count: after.tableSize });
  }
  if (event.type === "swap")
    return t("Change of target: “{title}” replaces “{old}”.", swapOf(turn));
  const { outcome, arrested, target, givenUp } = hitOf(turn);
  if (outcome === "done") return t("{name} hits “{title}” and earns {money}.", target);
  if (outcome === "missed") return t("{name} misses “{title}”, but stays under cover.", target);
  let cost = t("{name} takes an investigation marker.", target);
  if (arrested) cost = t("A third marker: {name} is under arrest.", target);
  if (givenUp) cost = t("{name} gives up “{title}” and its {money} to avoid a marker.", givenUp);
  return `${t("The cover is blown on “{title}”.", target)} ${cost}`;
}

/** @param {Turn} turn */
export function chores(turn) {
  if (turn.after.over) return [];
  if (turn.event.type === "contracts") {
    return [t("Deal everyone two operation cards, two cover cards and one special card.")];
  }
  if (turn.event.type === "swap") {
    return [t("Lay out “{title}”. “{old}” leaves the game for good.", swapOf(turn))];
  }
  return [...afterHit(turn)];
}

/** @param {Turn} turn */
function* afterHit(turn) {
  const { contract, outcome, arrested, target, givenUp } = hitOf(turn);
  yield outcome === "missed"
    ? t("{name} discards the operation line, and keeps the cover line.", target)
    : t("{name} discards both lines.", target);
  if (outcome === "done") {
    const equipment = equipmentOf(contract);
    if (contract.needs.length) yield t("Discard the equipment too: {equipment}.", { equipment });
    yield t("{name} takes the contract “{title}”.", target);
    return;
  }
  if (givenUp) yield t("{name} puts “{title}” back in the box.", givenUp);
  else if (arrested) yield t("A third marker: {name} is under arrest.", target);
  else if (outcome === "exposed") yield t("{name} takes an investigation marker.", target);
  yield t("“{title}” stays on the table.", target);
}

/** New contracts, to check against the cards; or the reasons for a ruling. @param {Turn} turn */
export function preview(turn) {
  const { event, before, after } = turn;
  if (event.type !== "hit") return spread(after.cards.slice(before.cards.length), after.cards);
  const contract = before.onTable(event.contract);
  const levels = [
    levelRow(t("Operation"), event.operation, contract.operation),
    levelRow(t("Cover"), event.cover, contract.cover),
  ];
  const [discards] = chores(turn);
  return [view("contrats-ruling", { levels }), discards && paragraph(discards, "lead")];
}

/** @param {string} line @param {number} total @param {number} needed */
function levelRow(line, total, needed) {
  const reached = total >= needed;
  return view("contrats-level", {
    root: { class: !reached && "short" },
    line,
    total: figure(total),
    needed,
    standing: [icon(reached ? "check" : "close"), standing(total, needed)],
  });
}
