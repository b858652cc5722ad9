// A game's public history, in sentences.

import { type EntryJson, isCorrection, type Parsed, parsed } from "../core/evening/kinds.ts";
import type { Game, Note, Step } from "../core/evening/game.ts";
import { isStep } from "../core/evening/steps.ts";
import { moveOf } from "../core/evening/corrections.ts";
import { makeMove, type Moved, type Table } from "../core/evening/table.ts";
import { attempt, Refusal } from "../core/rules/fields.ts";
import type { GameEvent, State } from "../core/rules/rules.ts";
import type { Namer } from "../ui/frame/names.ts";
import { dated, explain, listed, pack, t, timeOfDay } from "../ui/language.ts";
import { notesToTell, tellCorrection } from "./corrections.ts";
import type { Screen, Turn } from "./screen.ts";

/** A `Place` is one. */
export interface Teller {
  screen: Screen;
  guestName: Namer;
}

export function turnOf<S extends State>(table: Moved<S, GameEvent>, guestName: Namer): Turn<S> {
  return {
    before: table.previous.state,
    after: table.state,
    name: (seat) => guestName(table.holder(seat)),
    dealt: Boolean(table.previous.deal),
  };
}

export function tellMove({ screen, guestName }: Teller, table: Moved): string {
  const { move, event, previous } = table;
  if (event?.type === "stop") return t("The game stops here.");
  if (event) return screen.tell(event, turnOf(table, guestName));
  if (move.kind !== "seat") {
    return previous.deal ? t("The app deals again.") : t("The app deals the secret roles.");
  }
  const [guest, gone] = [move.guest, previous.holder(move.seat)].map(guestName);
  return move.raw.json.missing === true
    ? t("{gone} has not come, and {guest} takes the seat.", { guest, gone })
    : t("{gone} goes home, and {guest} takes over the seat.", { guest, gone });
}

export function tellStep(teller: Teller, { entry, table }: Step): string {
  if (entry.json.interim === true) return ""; // It only made way for the next.
  const moved = moveOf(table, entry);
  const sentence = moved ? tellMove(teller, moved) : "";
  if (entry.kind === "insert") return t("Added: {sentence}", { sentence });
  return entry.kind === "amend" ? t("Corrected: {sentence}", { sentence }) : sentence;
}

/** Why a step cannot be made at `table`. For a correction, it names the later move at stake. */
export function tellRefusal(teller: Teller & { table: Table }, refusal: Refusal): string {
  const { table, guestName } = teller;
  const broken = table.history().find(({ move }) => move.id === refusal.details.move);
  if (!broken) return explain(refusal, (seat) => guestName(table.holder(seat)));
  const later = { time: timeOfDay(broken.move.at), sentence: tellMove(teller, broken) };
  if (refusal.details.why === "game_over") {
    return t(
      "The game would be over before what came at {time}: “{sentence}” Undo that first.",
      later,
    );
  }
  return broken.move.kind === "deal"
    ? t(
      "This would change who played when the app dealt the roles, at {time}, so it cannot come before that deal.",
      later,
    )
    : t(
      "This would make what came next impossible, at {time}: “{sentence}” Change an answer, or correct that first.",
      later,
    );
}

/** Entries that were never applied, told from the table that they were made on. */
export function tellHeld(entries: EntryJson[], game?: Game, teller?: Teller): string[] {
  const steps = game ? [...game.undone, ...game.done] : [];
  const tables = steps.map((step) => step.table).reverse();
  const base = steps.find(({ entry }) => entry.id === entries[0].after);
  if (base) tables.unshift(base.table);
  return entries.map((entry) => {
    if (entry.kind === "undo") return t("Undo what happened last.");
    if (entry.kind === "redo") return t("Redo what was undone.");
    if (entry.kind === "game") {
      const [title, { table }] = [pack.games[entry.game]?.title, parsed(entry)];
      return [t("New game"), title, table].filter(Boolean).join(" · ");
    }
    if (entry.name) return t("The name “{name}”.", { name: String(entry.name) });
    const move = isStep(entry) &&
      parsed(isCorrection(entry) ? { ...entry, kind: "event" } : entry);
    for (const table of tables) {
      if (!move) break;
      const after = attempt(() => makeMove(table, move, { has: () => true }));
      if (after instanceof Refusal || !teller) continue;
      tables.unshift(after);
      return tellMove(teller, after);
    }
    return t("A change made at {time}.", { time: dated(entry.at, { timeStyle: "short" }) });
  });
}

/** The first looks at one deal share a line. */
export function tellNotes(teller: Teller, game: Game): { entry: Parsed; text: string }[] {
  const notes = notesToTell(game);
  const looks = notes.filter(({ kind }) => kind === "look");
  return notes.flatMap((note) => {
    const together = note.kind === "look" ? looks.filter(({ deal }) => deal === note.deal) : [note];
    return note === together[0] ? { entry: note.entry, text: tellNote(teller, together) } : [];
  });
}

function tellNote({ screen, guestName }: Teller, together: Note[]): string {
  const [{ kind, entry, step }] = together;
  const lookers = () => listed(together.map((note) => looker(note, guestName)));
  switch (kind) {
    case "contradiction":
      return t("The app told the host that something recorded does not match the secret roles.");
    case "host":
      return t("{name} holds a host’s phone, and can see that role on it.", {
        name: guestName(guestOf(entry)),
      });
    case "admit":
      return t("Let in at the door as {name}, a phone can now see that role.", {
        name: guestName(guestOf(entry)),
      });
    case "ink":
      return t("The host made the sheet of sealed roles, which shows them all.");
    case "look":
      return t("Shown their role on the host’s phone: {names}.", { names: lookers() });
    case "second_look":
      return t("Another look on the host’s phone: {name}.", { name: lookers() });
    case "correction":
    case "correction_undone":
      return tellCorrection(screen, together[0]);
    case "taken_back":
      return t("Something was checked against the secret roles, then taken back.");
    case "reveal":
      if (entry.kind !== "reveal" || entry.seat === null) return t("The host revealed every role.");
      return t("Role revealed to the host: {name}.", {
        name: guestName(step.table.holder(entry.seat)),
      });
  }
}

function guestOf(entry: Note["entry"]): string {
  return "guest" in entry ? entry.guest : "";
}

/** With the seat, if it was another's: taking it over may since have been undone. */
function looker({ entry, step }: Note, guestName: Namer): string {
  const guest = guestOf(entry);
  const [name, seat] = [guestName(guest), step.table.seatOf(guest)];
  if (!seat || seat === guest) return name;
  return t("{name} (standing in for {other})", { name, other: guestName(seat) });
}
