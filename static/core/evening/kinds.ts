// Every kind of entry, with its fields: the one declaration for both writing and reading a log.
// `Draft` is what screens write, and `parse` gives what the fold and its readers get. A field is
// checked when it is read.

import { Fields, Illegal, type Json, Malformed } from "../rules/fields.ts";
import { GAMES } from "../rules/registry.ts";
import type { GameEvent } from "../rules/rules.ts";
import { checkedName, Entry, LAST_MOMENT, UNPRINTABLE } from "./entry.ts";
import { type Programme, readProgramme } from "./programme.ts";

const PRESENCES = ["present", "absent", "removed"] as const;
export type Presence = (typeof PRESENCES)[number];

/** In the order in which a game goes through them. */
export const PHASES = ["prepared", "open", "begun"] as const;
export type Phase = (typeof PHASES)[number];
/** How roles are given: real cards, guests' own phones, the host's phone, or print. */
export const WAYS = ["cards", "phones", "pass", "paper"] as const;
export type Way = (typeof WAYS)[number];

/** The answers to an announcement that record no event. */
const REPLIES = ["denied", "refused", "withdrawn", "aside"] as const;
export type Reply = (typeof REPLIES)[number];

/** One item of a step's `statuses`. */
export interface StatusChange {
  guest: string;
  from: Presence;
  to: Presence;
}

const DAY = 24 * 60; // In minutes.
export const LAST_DAY = LAST_MOMENT / (DAY * 60_000);
const LAST_STEP = 10_000;
const MAX_WORDING = 200;
const LANGUAGE = /^([a-z]{2})?$/;

interface Field<Read, Written = Read> {
  (entry: Entry, name: string): Read;
  /** For the type checker alone. */
  written?: [Written];
}

/** It may be absent or `null`. */
function optional<Read, Written, const Fallback>(
  read: Field<Read, Written>,
  fallback: Fallback,
): Field<Read | Fallback, Written | null | undefined> {
  return (entry, name) => (entry.has(name) ? read(entry, name) : fallback);
}

// These refuse a value that does not fit.

const text: Field<string> = (entry, name) => entry.text(name);
const texts: Field<readonly string[]> = (entry, name) => entry.texts(name);
const flag: Field<boolean> = (entry, name) => entry.flag(name);
const order: Field<unknown[], readonly number[]> = (entry, name) => entry.items(name);
const identifier: Field<string> = (entry, name) => entry.identifier(name);
const token: Field<string> = (entry) => entry.token();
const name: Field<string> = (entry) => entry.name();
const integer = (high: number): Field<number> => (entry, name) => entry.integer(name, 0, high);
const presence: Field<Presence> = (entry, name) => entry.choice(name, PRESENCES);
const phase: Field<Phase> = (entry, name) => entry.choice(name, PHASES);
const way: Field<Way> = (entry, name) => entry.choice(name, WAYS);
const reply: Field<Reply> = (entry, name) => entry.choice(name, REPLIES);
const rules: Field<string> = (entry, name) => entry.choice(name, Object.keys(GAMES));
const nameOrEmpty: Field<string> = (entry, name) =>
  entry.text(name) && checkedName(entry.text(name));
const sceneName: Field<string> = (entry, name) => entry.text(name) && entry.label(name);
const jsonObject: Field<Json> = (entry, name) => new Fields(entry.json[name], name).json;
const programme: Field<Programme> = (entry, name) =>
  readProgramme(new Fields(entry.json[name], name));

/** Any language, so that a log opens in a Témoin that has not been translated into it. */
const languageCode: Field<string> = (entry, field) => {
  if (LANGUAGE.test(entry.text(field))) return entry.text(field);
  throw new Malformed("not_a_choice", { field, choices: "aa … zz" });
};

const wording: Field<string> = (entry, name) => {
  const typed = entry.text(name);
  if ([...typed].length > MAX_WORDING) {
    throw new Illegal("wording_too_long", { limit: MAX_WORDING });
  }
  if (UNPRINTABLE.test(typed)) throw new Illegal("wording_unprintable");
  return typed;
};

// These refuse nothing: their fields were once unknown, so stored logs may hold anything there.

const label: Field<string> = (entry, name) => entry.label(name);
const isTrue: Field<boolean> = ({ json }, name) => json[name] === true;
const numberOrZero: Field<number> = ({ json }, name) =>
  Number.isInteger(json[name]) ? Number(json[name]) : 0;
const textOrNull: Field<string | null> = ({ json }, name) =>
  typeof json[name] === "string" ? json[name] : null;
const oneOrNull = <T extends string>(...choices: T[]): Field<T | null> => ({ json }, name) =>
  choices.find((one) => one === json[name]) ?? null;
const ids: Field<readonly string[] | null> = (entry) => entry.saw;
const statuses: Field<unknown, StatusChange[]> = ({ json }, name) => json[name];
/** For the game's own rules to read. */
const event: Field<unknown, GameEvent | (GameEvent & Json)> = ({ json }, name) => json[name];

/** It sets a single value, and beats the changes that it `saw`. */
const CHANGE = { saw: optional(ids, null) };
const GUEST_CHANGE = { ...CHANGE, guest: text };
/** A game may note it. `deal` is the one that was on the phone's screen. */
const NOTED = { deal: optional(textOrNull, null) };
const IN_GAME = { ...NOTED, game: text };
const STEP = {
  ...IN_GAME,
  after: text,
  together: optional(isTrue, false),
  interim: optional(isTrue, false),
  statuses: optional(statuses, null),
  again: optional(textOrNull, null),
};
const TIMING = {
  ...CHANGE,
  elapsed: integer(LAST_MOMENT),
  running: flag,
  limit: optional(integer(LAST_MOMENT), 0),
  added: optional(numberOrZero, 0),
  only: optional(oneOrNull("limit", "running"), null),
  automatic: optional(isTrue, false),
};

const OF_EVENING = {
  evening: { ...CHANGE, name, rehearsal: optional(isTrue, false) },
  programme: { ...CHANGE, programme: optional(programme, null) },
  invitation: {
    ...CHANGE,
    day: optional(integer(LAST_DAY), null),
    start: optional(integer(DAY - 1), null),
    place: optional(wording, ""),
    dress: optional(wording, null),
  },
  dealing: { ...CHANGE, way },
  rings: { ...CHANGE, rings: flag },
  timer: TIMING,
  game: {
    game: rules,
    players: texts,
    options: optional(jsonObject, null),
    table: optional(label, ""),
    rematch: optional(label, ""),
    phase: optional(oneOrNull(...PHASES), null),
    saw: optional(ids, null),
  },
  host: { ...NOTED, guest: text, phone: identifier },
  captain: { ...IN_GAME, guest: text, phone: identifier },
};

const OF_GUESTS = {
  guest: { name, token, written: optional(textOrNull, null) },
  rename: { ...GUEST_CHANGE, name },
  status: { ...GUEST_CHANGE, status: presence, listed: optional(isTrue, false) },
  child: { ...GUEST_CHANGE, child: flag },
  hint: { ...GUEST_CHANGE, hint: nameOrEmpty },
  language: { ...GUEST_CHANGE, language: languageCode },
  slip: { ...GUEST_CHANGE, token },
  apart: { ...CHANGE, guests: texts, apart: flag },
  married: { ...CHANGE, guests: texts, married: flag, proposed: optional(isTrue, false) },
  printed: { address: text, guests: texts },
};

const OF_TELEVISION = {
  board: { ...CHANGE, token },
  show: {
    ...CHANGE,
    scene: sceneName,
    subject: optional(label, ""),
    step: optional(integer(LAST_STEP), 0),
  },
  television: { ...CHANGE, both: flag, sounds: flag },
};

const OF_DOOR = {
  door: { ...CHANGE, token },
  opening: { ...CHANGE, open: flag },
  poster: { address: text },
  scanned: { guests: texts },
  admit: { ...NOTED, guest: text, browser: identifier },
};

const STEPS = {
  event: { ...STEP, event },
  deal: { ...STEP, order }, // Its game's dealer may read fields of its own.
  seat: { ...STEP, seat: text, guest: text },
  amend: { ...STEP, target: text, event },
  // Its event goes just before the target move. It `amends` later events, by their ids.
  insert: { ...STEP, target: text, event, amends: optional(jsonObject, null) },
  undo: { ...STEP, target: text },
  redo: { ...STEP, target: text },
};

const OF_GAME = {
  ...STEPS,
  reveal: { ...IN_GAME, seat: optional(text, null) },
  seen: { ...IN_GAME, guest: text, mark: text },
  look: {
    ...IN_GAME,
    guest: text,
    mark: text,
    own: optional(flag, false),
    stage: optional(oneOrNull("shown", "read"), null),
  },
  withdraw: IN_GAME,
  ink: IN_GAME,
  clock: { ...TIMING, game: text },
  shelve: { ...CHANGE, game: text, shelved: flag },
  table: { ...CHANGE, game: text, table: nameOrEmpty },
  phase: { ...CHANGE, game: text, phase },
  announce: { ...IN_GAME, guest: text, event }, // Its event lacks what the answer will say.
  answer: { ...IN_GAME, target: text, answer: reply },
  announcing: { ...CHANGE, game: text, allowed: flag },
};

export const KINDS = { ...OF_EVENING, ...OF_GUESTS, ...OF_TELEVISION, ...OF_DOOR, ...OF_GAME };
export const GROUPS = {
  guests: OF_GUESTS,
  television: OF_TELEVISION,
  door: OF_DOOR,
  game: OF_GAME,
  steps: STEPS,
};

type Kinds = typeof KINDS;
export type Kind = keyof Kinds;
export type OfEvening = keyof typeof OF_EVENING;
export type OfGuests = keyof typeof OF_GUESTS;
export type OfTelevision = keyof typeof OF_TELEVISION;
export type OfDoor = keyof typeof OF_DOOR;
export type OfGame = keyof typeof OF_GAME;
export type StepKind = keyof typeof STEPS;
export type MoveKind = "event" | "deal" | "seat";
export type CorrectionKind = "amend" | "insert";
/** The kinds that have this field. */
export type Having<Name> = { [K in Kind]: Name extends keyof Kinds[K] ? K : never }[Kind];

type Read<F> = F extends (entry: Entry, name: string) => infer Value ? Value : never;
type Written<F> = F extends { written?: [infer Value] } ? Value : never;
type FieldName = { [K in Kind]: keyof Kinds[K] }[Kind];

/** The fields of other kinds are `undefined`, so that any draft can be asked for its `game`. */
type DraftOf<K, Declared> =
  & { kind: K; id?: string; at?: number }
  & {
    [F in keyof Declared as undefined extends Written<Declared[F]> ? never : F]: Written<
      Declared[F]
    >;
  }
  & { [F in keyof Declared]?: Written<Declared[F]> }
  & { [F in Exclude<FieldName, keyof Declared>]?: undefined };

/** An entry that is being made, less the fields that are added `Later`. */
export type Draft<K extends Kind = Kind, Later extends FieldName = never> = {
  [Each in K]: DraftOf<Each, Omit<Kinds[Each], Later>>;
}[K];

/** A step, before it is told its game and the step that it follows. */
export type StepDraft<K extends StepKind = StepKind> = Draft<K, "game" | "after">;

/** An entry as it is stored and sent. */
export type EntryJson<K extends Kind = Kind> = Draft<K> & { id: string; at: number };

class Typed {
  readonly id: string;
  readonly at: number;
  readonly position: number;

  constructor(readonly raw: Entry) {
    this.id = raw.id;
    this.at = raw.at;
    this.position = raw.position;
  }

  /** As it was written, with the fields that no kind declares. */
  get json(): unknown {
    return this.raw.json;
  }
}

/** An entry whose fields can be read. */
export type Parsed<K extends Kind = Kind> = {
  [Each in K]:
    & Omit<Typed, "json">
    & { readonly kind: Each; readonly json: EntryJson<Each> }
    & { readonly [F in keyof Kinds[Each]]: Read<Kinds[Each][F]> };
}[K];

const NAMES = Object.keys(KINDS);
const CLASSES = Object.fromEntries(
  Object.entries(KINDS).map(([kind, fields]) => {
    class OfKind extends Typed {}
    Object.defineProperty(OfKind.prototype, "kind", { value: kind });
    for (const [name, read] of Object.entries<Field<unknown>>(fields)) {
      Object.defineProperty(OfKind.prototype, name, {
        get(this: Typed) {
          return read(this.raw, name);
        },
      });
    }
    return [kind, OfKind];
  }),
);

export function parse(raw: Entry): Parsed {
  return new CLASSES[raw.choice("kind", NAMES)](raw) as Parsed;
}

/** For an entry that this phone holds or is making, whose kind is known. */
export function parsed<Json extends { kind: Kind; id: string; at: number }>(
  json: Json,
  position = 0,
): Parsed<Json["kind"]> {
  return parse(Object.assign(new Entry(json), { position })) as Parsed<Json["kind"]>;
}

/** Whether its kind is in one of the `GROUPS`. */
export function isIn<Item extends { kind: Kind }, Group extends object>(
  group: Group,
  entry: Item,
): entry is Extract<Item, { kind: keyof Group }> {
  return Object.hasOwn(group, entry.kind);
}

export function isCorrection<Item extends { kind: Kind }>(
  entry: Item,
): entry is Extract<Item, { kind: CorrectionKind }> {
  return entry.kind === "amend" || entry.kind === "insert";
}

/** The end of a `switch` that must handle every kind. */
export function unhandled(entry: never): never {
  throw new TypeError(`Unhandled entry: ${entry}`);
}
