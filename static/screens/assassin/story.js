// Each event in words.

import { listed, t, tn } from "../../language.js";
import { tellRoster } from "../game/roster.js";

/** @typedef {import("../../games/assassin.js").Assassin} Assassin */
/** @typedef {import("../game/screens.js").Turn<Assassin>} Turn */

/** @param {Turn} turn */
export function tell(turn) {
  const { event, name } = turn;
  switch (event.type) {
    case "death":
      return t("{name} dies of a wink.", { name: name(event.player) });
    case "revive":
      return t("{name} comes back to life.", { name: name(event.player) });
    case "accuse":
      return accusation(turn);
    case "round":
      return verdict(turn);
    case "void":
      return t("The round is abandoned: nobody scores, and everyone is alive.");
    default:
      return tellRoster(turn) ?? "";
  }
}

/** How many more innocents the officer may accuse. @param {Assassin} game */
export function allowance({ mistakesLeft: left, inquiry }) {
  if (left < 0) return t("One mistake too many: the assassin wins.");
  if (!inquiry.found("innocent").length) {
    return left
      ? tn("The officer may make {count} mistake.", "The officer may make {count} mistakes.", left)
      : t("The officer may make no mistake.");
  }
  return left
    ? t("The officer may make one more mistake.")
    : t("The officer may make no more mistakes.");
}

/** @param {Turn} turn */
function accusation({ event, after, name }) {
  const names = { police: name(event.police), suspect: name(event.suspect) };
  if (event.found === "assassin") return t("{police} unmasks the assassin: {suspect}.", names);
  if (event.found === "accomplice") return t("{police} unmasks the accomplice: {suspect}.", names);
  return `${t("{police} accuses {suspect}, who was innocent.", names)} ${allowance(after)}`;
}

/** @param {Turn} turn */
function verdict({ after, name }) {
  const n = after.rounds.length;
  const { police, assassin, accomplice, winner, scorers } = after.rounds[n - 1];
  const killer = name(assassin);
  const culprits = accomplice
    ? t("{killer} and their accomplice {helper}", { killer, helper: name(accomplice) })
    : killer;
  const values = { n, police: name(police), culprits };
  const ending =
    winner === "police"
      ? t("Round {n}: {police} stops {culprits}.", values)
      : t("Round {n}: {police} fails to stop {culprits}.", values);
  const points = tn("A point for {names}.", "A point each for {names}.", scorers.length, {
    names: listed(scorers.map(name)),
  });
  return `${ending} ${points}`;
}
