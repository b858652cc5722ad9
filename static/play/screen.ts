// The contract between a game and the app: what its screen offers, and what it is given.

import { type ComponentChildren, createContext } from "preact";
import type { Announcement } from "../core/evening/announcements.ts";
import type { Draft, StepDraft } from "../core/evening/kinds.ts";
import type { Evening } from "../core/evening/evening.ts";
import type { Game } from "../core/evening/game.ts";
import type { Moved, Table } from "../core/evening/table.ts";
import type { Fields, Json } from "../core/rules/fields.ts";
import type { GameEvent, State, Stop } from "../core/rules/rules.ts";
import type { Log } from "../core/store/log.ts";
import type { Address, GamePage, OwnGamePages } from "../core/util/addresses.ts";
import type { Alert } from "../ui/frame/alert_queue.ts";
import type { Namer } from "../ui/frame/names.ts";
import type { Phone } from "../ui/frame/phone.ts";
import type { ShareImage } from "../ui/images/shareable.tsx";
import type { Orders } from "./orders.ts";
import type { Progress } from "./progress.ts";
import type { Choice, Opened, Questions } from "./questions.ts";
import type { Tapped } from "./steps.ts";

/** The game on either side of one event. */
export interface Turn<S> {
  before: S;
  after: S;
  name(seat: string): string;
  /** Whether the app holds the secrets, not the cards. */
  dealt: boolean;
}

/** Shared code tells a `stop`. */
export type Played<E> = Exclude<E, Stop>;

export interface At<S extends State = State, E extends GameEvent = GameEvent> {
  place: Place<S, E>;
}

export interface Options {
  chosen: Fields;
  change(changes: Json): void;
}

/** What a game's `screen.tsx` exports, through `screenOf`. Capitals are components. */
export interface Screen<S extends State = State, E extends GameEvent = GameEvent> {
  /** The game at a glance. */
  Board(props: At<S, E>): ComponentChildren;
  /** Under the thumb, while the game runs. */
  Actions(props: At<S, E>): ComponentChildren;
  /** One event, in sentences fit to be read aloud. */
  tell(event: Played<E>, turn: Turn<S>): string;
  /** What `tell` leaves out, for when two phones' accounts are read side by side. */
  detail?(event: Played<E>, turn: Turn<S>): string;
  /** By the type of event that they make. */
  forms: { [Type in E["type"]]?: Form<S, E, E & { type: Type }> };
  /** Its own notices, beside those that any game may have. */
  alerts?(place: Place<S, E>): Alert[];
  /** Whether the rules let someone leave now, by the form `leave`. */
  mayLeave?(state: S): boolean;
  /** What changes hands on the table. */
  orders?: Orders<S, E>;
  /** Under the sentence, before recording. */
  Preview?(props: { event: E; turn: Turn<S> }): ComponentChildren;
  /** For the room, while the game runs. */
  progress?(state: S): Progress;
  /** Why the winners won. */
  Outcome?(props: At<S, E>): ComponentChildren;
  Options?(props: Options): ComponentChildren;
  /** One more row for the game's menu. */
  Menu?(props: At<S, E>): ComponentChildren;
  /** The menu's rows for joining and leaving. */
  PeopleMenu?(props: At<S, E>): ComponentChildren;
  /** More rows for the television's remote. */
  Remote?(props: At<S, E>): ComponentChildren;
  pages?: { [Page in keyof OwnGamePages]?: (props: At<S, E>) => ComponentChildren };
  /** Which real cards a deal by hand takes. */
  Prepare?(props: At<S, E>): ComponentChildren;
  /** For the dealer. Each is a list, which a print sheet gets in its address. */
  dealOptions?(phone: Phone): Record<string, string[]>;
  /** For a game that pairs people off. */
  pairing?: Pairing<S, E>;
  /** For a game whose players announce events from their pages. */
  announcing?: Announcing;
  /** For a game with weddings and a story to share. */
  keepsakes?: Keepsakes<S, E>;
  /** With a deal each round: the event that ends one, and the card that a reveal leaves out. */
  rounds?: { endWith: E["type"]; plainCard: string };
  /** Whether the order of the players matters. */
  seated?: boolean;
}

/** What a game declares if its players announce events. */
export interface Announcing {
  /** What was announced, and whether it is denied. */
  tell(announcement: Announcement, name: Namer): string;
  /** The form that answers it, and the answers known. With `needsConsent`, a no records nothing. */
  form(announcement: Announcement): { type: string; picks: Json; needsConsent?: boolean };
  /** The seats that a form's answers so far are about. A witness is not one. */
  concerned(picks: Json): unknown[];
}

/** How a game keeps guests apart. Its answers rest on public facts, never on the deal's secrets. */
export interface Pairing<S extends State = State, E extends GameEvent = GameEvent> {
  /** The wishes that this table has broken, or could, each in a sentence for the host. */
  risks(table: Table<S, E>, evening: Evening, name: Namer): { guests: string[]; text: string }[];
  /** What a new deal's entry must say, and the wishes that it cannot keep even so. */
  nextDeal(place: Place<S, E>): { fields: Json; warnings: string[] };
}

/** A game's own cards. `occasion` names the evening and the table. */
export interface Keepsakes<S extends State = State, E extends GameEvent = GameEvent> {
  /** With names in place of guests. */
  certificate(
    wed: { spouses: string[]; witnesses: string[]; at: number },
    occasion: string,
  ): ShareImage;
  hasStory(place: Place<S, E>): boolean;
  story(place: Place<S, E>, occasion: string): ShareImage;
}

/** Forgets a screen's own types. Shared code only ever hands it its own game. */
export function screenOf<S extends State, E extends GameEvent>(screen: Screen<S, E>): Screen {
  return screen as unknown as Screen;
}

export const Screens = createContext<Record<string, Screen>>({});

export interface Asking<S extends State = State, E extends GameEvent = GameEvent, Picks = object> {
  place: Place<S, E>;
  /** The game before the event: a past one, if that is being corrected or was missed. */
  table: Table<S, E>;
  state: S;
  name(seat: string): string;
  people(seats: readonly string[]): Choice<string>[];
  picks: Partial<Picks>;
  correcting: boolean;
}

export type Contradiction = Pick<Alert, "text" | "detail">;

/** Makes one type of event. `Picks` are those of its answers that it reads by name. */
export interface Form<
  S extends State = State,
  E extends GameEvent = GameEvent,
  Made extends E = E,
  Picks = object,
> {
  title(): string;
  /** Yields questions, through `one`, `many` and `drawn`, and returns the event. */
  ask(asking: Asking<S, E, Picks>): Questions<Made>;
  /** The answers behind an event, so that it can be corrected. */
  picks?(event: Made): Json;
  /** Whether it could come next. Without this, it cannot be added before another event. */
  canHappen?(state: S): boolean;
  /** For an event that can contradict the deal, once it has. */
  contradiction?(event: Made, turn: Turn<S>): Contradiction;
  /** Controls on the last page. They call `adjust`. */
  Adjust?(asking: Asking<S, E, Picks>): ComponentChildren;
  /** Steps recorded with the event, such as a deal. */
  following?(asking: Asking<S, E, Picks>): StepDraft[];
}

/** A game as its screens see it, and what they can do in it. */
export interface Place<S extends State = State, E extends GameEvent = GameEvent> {
  readonly phone: Phone;
  readonly log: Log;
  readonly evening: Evening;
  readonly game: Game;
  readonly screen: Screen;
  readonly table: Table<S, E>;
  readonly state: S;
  /** As drawn: a tap must not build on a step that nobody has seen. */
  readonly head: string;
  readonly guestName: Namer;
  /** The name of whoever holds a seat. */
  name(seat: string): string;
  address(page?: GamePage): Address;
  /** The same game as it stands now, after something has been awaited. */
  now(): Place<S, E>;
  /** Steps that one Undo takes back. */
  step(...steps: Tapped[]): Promise<void>;
  /** Records an event that needs no form. */
  play(event: E): Promise<void>;
  deal(): Promise<void>;
  /** The seat of each special role, if the organiser has revealed this deal. */
  revealed(): Record<string, string> | null;
  /** An entry that is not a step, and so merges with any other phone's. */
  note(entry: Draft<"reveal" | "look" | "shelve", "game">): Promise<void>;
  /**
   * Opens a page that will write one step. Its id and base are fixed now, so a double tap is
   * harmless and a co-host's entry is noticed.
   */
  open(page: GamePage, given?: Partial<Opened>): void;
  /** Opens one of the game's forms, with the answers that are already known. */
  ask(type: E["type"], picks?: Json): void;
  /** Opens the form of an earlier event, filled in. */
  correct(moved: Moved): void;
  canCorrect(moved: Moved): boolean;
}
