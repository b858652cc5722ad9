// A game's public history, in sentences.

import { Entry } from "../../evening/entry.js";
import { makeMove } from "../../evening/table.js";
import { attempt, Refusal } from "../../games/fields.js";
import { dated, listed, pack, t } from "../../language.js";
import { draft, revise } from "../../ui/router.js";
import { icon, view } from "../../ui/view.js";
import { button, section } from "../parts/controls.js";
import { screenOf } from "./screens.js";

/** @typedef {import("../../evening/table.js").Moved} Moved */
/** @typedef {import("../../evening/game.js").Game} Game */
/** @typedef {import("../../games/fields.js").Json} Json */
/** @typedef {(guest: string) => string} Namer */

const SHOWN = 20;

/** @param {Moved} table @param {Namer} guestName @returns {import("./screens.js").Turn} */
export function turnOf(table, guestName) {
  return {
    event: table.move.json.event,
    before: table.previous.state,
    after: table.state,
    name: (seat) => guestName(table.holder(seat)),
    dealt: Boolean(table.previous.deal),
  };
}

/** @param {Moved} table @param {Namer} name */
export function tellMove(table, name) {
  const { kind, json } = table.move;
  if (kind === "deal") {
    return table.previous.deal ? t("Témoin deals again.") : t("Témoin deals the secret roles.");
  }
  if (kind === "seat") {
    const names = { guest: name(json.guest), gone: name(table.previous.holder(json.seat)) };
    return t("{gone} goes home, and {guest} takes over the seat.", names);
  }
  if (json.event.type === "stop") return t("The game stops here.");
  return screenOf(table.rules)?.tell(turnOf(table, name)) ?? "";
}

/** The move that a step made, or the one that it corrected. @param {import("../../evening/game.js").Step} step */
export function moveOf({ entry, table }) {
  const id = entry.kind === "amend" ? entry.json.target : entry.id;
  for (const past of table.history()) if (past.move.id === id) return past;
  return null;
}

/** @param {import("../../evening/game.js").Step} step @param {Namer} name */
export function tellStep(step, name) {
  const moved = moveOf(step);
  const sentence = moved ? tellMove(moved, name) : "";
  return step.entry.kind === "amend" ? t("Corrected: {sentence}", { sentence }) : sentence;
}

/**
 * Entries that were never applied, told from the table that they were made on.
 * @param {Json[]} entries @param {Game | undefined} game @param {Namer} name
 */
export function tellHeld(entries, game, name) {
  const steps = game ? [...game.undone, ...game.done] : [];
  const tables = steps.map((step) => step.table).reverse();
  const base = steps.find(({ entry }) => entry.id === entries[0].after);
  if (base) tables.unshift(base.table);
  return entries.map((entry) => {
    if (entry.kind === "undo") return t("Undo the last step.");
    if (entry.kind === "redo") return t("Redo a step.");
    if (entry.kind === "game") return `${t("New game")} · ${pack.games[entry.game]?.title}`;
    if (entry.name) return t("The name “{name}”.", { name: entry.name });
    const move = new Entry({ ...entry, kind: entry.kind === "amend" ? "event" : entry.kind });
    for (const table of tables) {
      const after = attempt(() => makeMove(table, move, { has: () => true }));
      if (after instanceof Refusal) continue;
      tables.unshift(after);
      return tellMove(/** @type {Moved} */ (after), name);
    }
    return t("A change made at {time}.", { time: dated(entry.at, { timeStyle: "short" }) });
  });
}

/** @param {import("../../evening/game.js").Note} note @param {Namer} guestName */
function tellNote(note, guestName) {
  const {
    kind,
    entry: { json },
    step,
  } = note;
  if (kind === "contradiction")
    return t("Témoin told the host that an entry contradicts the deal.");
  if (kind === "host") {
    return t("{name} holds a host’s phone, and can see that role on it.", {
      name: guestName(json.guest),
    });
  }
  if (kind === "ink") return t("The host made a sheet of ink slips, which holds every role.");
  if (kind === "second_look") {
    return t("Another look on the host’s phone: {name}.", { name: looker(note, guestName) });
  }
  if (kind === "taken_back") return t("An entry was checked against the deal, then taken back.");
  if (!json.seat) return t("The host revealed every role.");
  return t("Role revealed to the host: {name}.", { name: guestName(step.table.holder(json.seat)) });
}

/** With the seat, if it was another's: taking it over may since have been undone. @param {import("../../evening/game.js").Note} note @param {Namer} guestName */
function looker({ entry, step }, guestName) {
  const [name, seat] = [guestName(entry.json.guest), step.table.seatOf(entry.json.guest)];
  if (!seat || seat === entry.json.guest) return name;
  return t("{name} (standing in for {other})", { name, other: guestName(seat) });
}

/** The first looks at one deal share a line. @param {Game} game @param {Namer} guestName */
function noteLines({ notes }, guestName) {
  const looks = notes.filter(({ kind }) => kind === "look");
  return notes.flatMap((note) => {
    if (note.kind !== "look") return { entry: note.entry, text: tellNote(note, guestName) };
    const together = looks.filter(({ deal }) => deal === note.deal);
    if (note !== together[0]) return [];
    const names = listed(together.map((look) => looker(look, guestName)));
    return {
      entry: note.entry,
      text: t("Shown their role on the host’s phone: {names}.", { names }),
    };
  });
}

/** Latest first. @param {import("./place.js").Place} place */
export function story(place) {
  const { game, guestName } = place;
  const moves = [...game.table.history()];
  const limit = draft().wholeStory ? Number.POSITIVE_INFINITY : SHOWN;
  const told = moves.slice(0, limit).map((table) => ({
    entry: table.move,
    text: tellMove(table, guestName),
    correct: place.canCorrect(table.move) && { tap: () => place.correct(table.move) },
    mark: false,
  }));
  const notes = noteLines(game, guestName);
  const noted = notes
    .slice(-limit)
    .reverse()
    .map((note) => ({ ...note, correct: false, mark: true }));
  const lines = [...noted, ...told].sort((a, b) => b.entry.position - a.entry.position);
  const items = lines.map(({ entry, text, correct, mark }) =>
    view("story-line", {
      root: { "data-key": `${entry.id}${mark}`, class: mark && "noted" },
      time: dated(entry.at, { timeStyle: "short" }),
      text: [mark && icon("eye"), text],
      correct,
    }),
  );
  const more = () => revise({ wholeStory: true });
  return (
    items.length > 0 &&
    section(
      t("The story so far"),
      view("story", { root: items }),
      Math.max(moves.length, notes.length) > limit && button(t("Show the whole story"), more),
    )
  );
}
