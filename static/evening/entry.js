// One line of an evening's log, and the limits on what it may hold.

import { Fields, Illegal, Malformed } from "../games/fields.js";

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
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028\u2029]/u;

/** Every entry has an `id`, a `kind` and a time, `at`, on the laptop's clock. */
export class Entry extends Fields {
  position = 0; // In the log. Clocks can jump, so the story is told in this order.

  /** @param {unknown} value */
  constructor(value) {
    super(value, "entry");
    this.id = this.identifier("id");
    this.kind = this.text("kind");
    this.at = this.integer("at", 0, LAST_MOMENT);
  }

  /** The changes that this one replaces. Stored logs may hold anything under this name. */
  get saw() {
    const ids = this.json.saw;
    return Array.isArray(ids) ? ids.filter((each) => typeof each === "string") : null;
  }

  /** @param {string} name */
  identifier(name) {
    return checkedId(this.text(name), name);
  }

  token() {
    if (!TOKEN.test(this.text("token"))) throw new Malformed("not_a_token");
    return this.text("token");
  }

  name() {
    return checkedName(this.text("name"));
  }
}

/** @param {string} id @param {string} field */
export function checkedId(id, field) {
  if (!ID.test(id)) throw new Malformed("not_an_id", { field });
  return id;
}

/** @param {string} name */
export function checkedName(name) {
  if (BLANK.test(name)) throw new Illegal("name_empty");
  if ([...name].length > MAX_NAME) throw new Illegal("name_too_long", { limit: MAX_NAME });
  if (UNPRINTABLE.test(name)) throw new Illegal("name_unprintable");
  return name;
}

/** Stricter than the fold, which must take every name that was ever stored. @param {string} name */
export function newName(name) {
  if (BLANK.test(checkedName(name).replace(INVISIBLE, ""))) throw new Illegal("name_invisible");
  return name;
}
