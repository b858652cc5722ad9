// The game as a comic strip: a panel for each event, where two couples become one.
// The screen and the image to share are both drawn from this.

import { asShown } from "../../core/evening/views/shown.ts";
import type { Place } from "../../play/screen.ts";
import { tellMove, turnOf } from "../../play/telling.ts";
import type { Namer } from "../../ui/frame/names.ts";
import { listed, t, tn } from "../../ui/language.ts";
import { affairs, chapters, firstDeal, type Move } from "./affairs.ts";
import { ranked } from "./ranking.ts";
import type { Amours, Couple, Event } from "./rules.ts";
import { newCouple, tellCause, tellWitnesses } from "./story.ts";

/** A couple, or Cupid alone. */
export interface Household {
  /** Whoever falls comes first, so that those who marry are side by side below. */
  people: { name: string; out: boolean }[];
  /** Sends the reader to the panel where it was formed, if not at the start. */
  since?: string;
  detail?: string;
  look?: "cupid" | "won";
}

export interface Panel {
  number?: number;
  title: string;
  cause?: string;
  households: Household[];
  /** Between the lovers that the event made public: those who marry, or those who fall. */
  heart?: "whole" | "broken";
  wed?: Household;
  /** Sentences, and once they are revealed, the affairs that began. */
  asides: (string | string[][])[];
}

export interface Strip {
  /** Enough of the rules for someone who was not there. */
  premise: string;
  panels: Panel[];
  words: string[];
}

export function hasStrip({ state, table }: Place<Amours, Event>): boolean {
  return state.over && Boolean(state.turns || table.deal);
}

export function stripOf(place: Place<Amours, Event>): Strip {
  const moves = chapters(place.table);
  const [first, { guestName }] = [firstDeal(moves), place];
  // Someone who took a seat before the deal never had the lovers of an earlier one.
  const secretsFrom = place.revealed() ? (first ? moves.indexOf(first) : 0) : Infinity;
  const shown = asShown(place.game) as Move[];
  const panels: Panel[] = [];
  const words: string[] = [];
  for (const [index, move] of moves.entries()) {
    const sentence = tellMove({ screen: place.screen, guestName }, move);
    const { event, state: { turns } } = move;
    if (event) panels.push(turns ? happening(move, guestName) : opening(move, guestName));
    else if (move !== first) panels.at(-1)?.asides.push(sentence);
    if (move !== first) words.push(event && turns ? `${turns}. ${sentence}` : sentence);

    const begun = index < secretsFrom ? [] : shown.filter((at) => at.move.id === move.move.id);
    const pairs = begun.flatMap(affairs).map((pair) => pair.map(guestName));
    if (!pairs.length) continue;
    panels.at(-1)?.asides.push(pairs);
    const lovers = listed(pairs.map((pair) => pair.join(" ♥\ufe0e ")));
    words.push(t("In secret: {lovers}.", { lovers }));
  }
  const premise = t(
    "Everyone is married, and secretly loves someone else. Lovers who wed in time stay in, and those who are caught are out. A wedding earns the couple two rings, and each witness one. The richest win.",
  );
  const end = ending(place, guestName);
  const left = end.households.map(({ people, detail }) =>
    `${people.map(({ name }) => name).join(" & ")} (${detail})`
  );
  words.push(t("At the end: {couples}.", { couples: listed(left) }));
  return { premise, panels: [...panels, end], words };
}

/** A string is Cupid's seat. Those who are not in the `game` are marked as out. */
function household(who: Couple | string, game: Amours, name: Namer): Household {
  const people = (typeof who === "string" ? [who] : who.partners)
    .map((seat) => ({ name: name(seat), out: !game.isIn(seat) }))
    .sort((a, b) => Number(b.out) - Number(a.out));
  return typeof who === "string"
    ? { people, look: "cupid", detail: t("Black Cupid") }
    : { people, since: who.formed ? t("(see {number})", { number: who.formed }) : undefined };
}

const rings = (count: number) => tn("{count} ring", "{count} rings", count);

function opening(move: Move, guestName: Namer): Panel {
  const { after, name } = turnOf(move, guestName);
  const everyone = [...after.couples, ...(after.cupid ? [after.cupid] : [])];
  const households = everyone.map((who) => household(who, after, name));
  return { title: t("At the start"), households, asides: [] };
}

function happening(move: Move, guestName: Namer): Panel {
  const [event, turn] = [move.event as Event, turnOf(move, guestName)];
  const { before, after, name } = turn;
  const parted: (Couple | string)[] = before.couples.filter((old) => !after.couples.includes(old));
  if (before.cupid && before.cupidIsIn !== after.cupidIsIn) parted.push(before.cupid);
  const households = parted.map((who) => household(who, after, name));
  const panel: Panel = { number: after.turns, title: "", households, asides: [] };

  const couple = newCouple(turn);
  if (couple) {
    const total = after.rings(couple);
    const people = households.flatMap(({ people }) => people.filter(({ out }) => !out));
    panel.wed = { people, detail: total ? rings(total) : undefined };
    panel.heart = event.type === "wedding" ? "whole" : "broken";
  }
  const taken = 2 * (after.cupidDoubles - before.cupidDoubles);
  if (taken) panel.asides.push(t("Cupid takes {rings}.", { rings: rings(taken) }));
  switch (event.type) {
    case "wedding":
      return { ...panel, title: t("Wedding"), cause: tellWitnesses(event, turn) };
    case "divorce":
      return { ...panel, title: t("Divorce"), cause: tellCause(event, turn) };
    case "cupid":
      return { ...panel, title: t("Cupid’s arrow"), cause: tellCause(event, turn) };
    case "leave":
      return { ...panel, title: t("A departure"), cause: tellCause(event, turn) };
    default:
      return panel;
  }
}

function ending({ state, table }: Place<Amours, Event>, guestName: Namer): Panel {
  const { winners } = table.result();
  const households = ranked(state).map((who): Household => {
    const seat = typeof who === "string" ? who : who.partners[0];
    const home = household(who, state, (each) => guestName(table.holder(each)));
    const detail = [home.detail, rings(state.score(seat))].filter(Boolean).join(" · ");
    return { people: home.people, detail, look: winners.includes(seat) ? "won" : home.look };
  });
  return { title: t("At the end"), households, asides: [] };
}
