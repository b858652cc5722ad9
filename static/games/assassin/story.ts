// Each event in words.

import { tellRoster } from "../../play/roster.tsx";
import type { Played, Turn } from "../../play/screen.ts";
import { listed, t, tn } from "../../ui/language.ts";
import { type Accuse, type Assassin, type Event, type Round, scorers } from "./rules.ts";

export function tell(event: Played<Event>, turn: Turn<Assassin>): string {
  switch (event.type) {
    case "death":
      return t("{name} dies of a wink.", { name: turn.name(event.player) });
    case "revive":
      return t("{name} comes back to life.", { name: turn.name(event.player) });
    case "accuse":
      return accusation(event, turn);
    case "round":
      return verdict(event, turn);
    case "void":
      return t("The round is abandoned: nobody scores, and everyone is alive.");
    case "join":
    case "leave":
      return tellRoster(event, turn);
  }
}

/** How many more innocents the officer may accuse. */
export function allowance({ mistakesLeft: left, inquiry }: Assassin): string {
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

function accusation({ police, suspect, found }: Accuse, { after, name }: Turn<Assassin>): string {
  const names = { police: name(police), suspect: name(suspect) };
  if (found === "assassin") return t("{police} unmasks the assassin: {suspect}.", names);
  if (found === "accomplice") return t("{police} unmasks the accomplice: {suspect}.", names);
  return `${t("{police} accuses {suspect}, who was innocent.", names)} ${allowance(after)}`;
}

function verdict(round: Round, { after, name }: Turn<Assassin>): string {
  const killer = name(round.assassin);
  const culprits = round.accomplice
    ? t("{killer} and their accomplice {helper}", { killer, helper: name(round.accomplice) })
    : killer;
  const values = { n: after.rounds.length, police: name(round.police), culprits };
  const ending = round.winner === "police"
    ? t("Round {n}: {police} stops {culprits}.", values)
    : t("Round {n}: {police} fails to stop {culprits}.", values);
  const names = scorers(round).map(name);
  const points = tn("A point for {names}.", "A point each for {names}.", names.length, {
    names: listed(names),
  });
  return `${ending} ${points}`;
}
