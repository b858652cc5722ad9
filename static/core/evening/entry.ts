// One line of an evening's log, and the limits on what it may hold.

import { Fields, Illegal, Malformed } from "../rules/fields.ts";

export const MAX_GUESTS = 200;
export const MAX_NAME = 60;
export const MAX_ENTRIES = 20_000;
export const MAX_REPLAYS = 50_000; // Moves that an evening's corrections replay, in all.
export const LAST_MOMENT = 4_102_444_800_000; // The year 2100, in milliseconds.

const ID = /^[0-9a-z]{8,40}$/;
const TOKEN = /^[0-9a-z]{26,40}$/;
// Spelt out, because Python and JavaScript disagree on what `\s` is.
const BLANK = /^[ \xa0\xad\u1680\u2000-\u200f\u202f\u205f-\u2064\u3000\ufeff]*$/;
// Unicode's default-ignorable characters, and the few others that draw nothing.
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\u2800\ufff9-\ufffc\u{1d159}]/gu;
export const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028\u2029]/u;

/** An `id`, a `kind` and a time, `at`, on the laptop's clock. `parse` types the rest. */
export class Entry extends Fields {
  readonly id: string;
  readonly kind: string;
  readonly at: number;
  position = 0; // In the log. Clocks can jump, so the story is told in this order.

  constructor(value: unknown) {
    super(value, "entry");
    this.id = this.identifier("id");
    this.kind = this.text("kind");
    this.at = this.integer("at", 0, LAST_MOMENT);
  }

  /** The changes that this one replaces. Stored logs may hold anything under this name. */
  get saw(): string[] | null {
    const ids = this.json.saw;
    return Array.isArray(ids) ? ids.filter((each) => typeof each === "string") : null;
  }

  /** An optional short text, else "". Stored logs may hold anything under any name. */
  label(name: string): string {
    const text = this.json[name];
    const fits = typeof text === "string" && [...text].length <= MAX_NAME &&
      !UNPRINTABLE.test(text);
    return fits && !BLANK.test(text) ? text : "";
  }

  identifier(name: string): string {
    return checkedId(this.text(name), name);
  }

  token(): string {
    if (!TOKEN.test(this.text("token"))) throw new Malformed("not_a_token");
    return this.text("token");
  }

  name(): string {
    return checkedName(this.text("name"));
  }
}

export function checkedId(id: string, field: string): string {
  if (!ID.test(id)) throw new Malformed("not_an_id", { field });
  return id;
}

export function checkedName(name: string): string {
  if (BLANK.test(name)) throw new Illegal("name_empty");
  if ([...name].length > MAX_NAME) throw new Illegal("name_too_long", { limit: MAX_NAME });
  if (UNPRINTABLE.test(name)) throw new Illegal("name_unprintable");
  return name;
}

/** Stricter than the fold, which must take every name that was ever stored. */
export function newName(name: string): string {
  if (BLANK.test(checkedName(name).replace(INVISIBLE, ""))) throw new Illegal("name_invisible");
  return name;
}
