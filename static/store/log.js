// One evening on this phone: what the laptop has confirmed, then what it has not seen yet.

import { Evening } from "../evening/evening.js";
import { attempt, Refusal } from "../games/fields.js";

/** @typedef {import("../games/fields.js").Json} Json */
/** @typedef {import("./disk.js").Pending} Pending */
/** @typedef {import("./disk.js").Reason} Reason */
/** @typedef {import("./disk.js").Stored} Stored */
/** @typedef {{since: number, digest: string, entries: Json[]}} Excerpt */
/** @typedef {{reason: Reason, pending: Pending[]}} Held Entries that stand or fall together. */

/** Memory only: `store.js` writes each change to the disk. */
export class Log {
  /** @type {Evening | null} */ #evening = null;
  /** @type {Map<Pending, Reason>} */ #held = new Map();
  /** @type {Json[]} */ confirmed = [];
  /** @type {Pending[]} */ outbox = [];

  /** @param {Stored} stored */
  constructor(stored) {
    this.id = stored.cover.id;
    this.cover = stored.cover;
    this.become(stored);
  }

  /** In place, since open screens and a sync under way hold this log. @param {Stored} stored */
  become({ cover, confirmed, outbox }) {
    const known = new Set(confirmed.map((entry) => entry.id));
    this.cover = cover;
    this.confirmed = confirmed;
    this.outbox = outbox.filter(({ entry }) => !known.has(entry.id));
    this.outbox.sort((a, b) => a.order - b.order);
    this.refold();
  }

  /** @param {string} id */
  static blank(id) {
    return new Log({ cover: { id, digest: "", deleted: "" }, confirmed: [], outbox: [] });
  }

  get evening() {
    return this.#evening ?? this.#fold();
  }

  #fold() {
    const evening = new Evening();
    // A confirmed entry is refused here only if a newer version wrote it. It stays in the log.
    for (const entry of this.confirmed) attempt(() => evening.apply(entry));
    this.#held.clear();
    for (const pending of this.outbox) {
      const outcome = pending.refused ?? attempt(() => evening.apply(pending.entry));
      if (typeof outcome === "object") this.#held.set(pending, outcome);
    }
    this.#evening = evening;
    return evening;
  }

  refold() {
    this.#evening = null;
  }

  /** When it was last written in, without folding it. @returns {number} */
  get touched() {
    return Math.max(this.confirmed.at(-1)?.at ?? 0, this.outbox.at(-1)?.entry.at ?? 0);
  }

  /** All of them, held ones too. */
  entries() {
    return [...this.confirmed, ...this.outbox.map(({ entry }) => entry)];
  }

  /** What to send to the laptop. */
  waiting() {
    if (this.outbox.length && !this.#evening) this.#fold();
    return this.outbox.filter((pending) => !this.#held.has(pending));
  }

  /** Refused entries, each with those built on it: neither applied nor dropped. */
  held() {
    /** @type {Held[]} */ const groups = [];
    /** @type {Map<string, Held>} */ const groupOf = new Map();
    if (this.outbox.length && !this.#evening) this.#fold();
    for (const pending of this.outbox) {
      const reason = this.#held.get(pending);
      if (!reason) continue;
      const { id, after, game, guest, players } = pending.entry;
      const base = [after, game, guest, players].flat().find((other) => groupOf.has(other));
      const group = groupOf.get(base) ?? { reason, pending: [] };
      if (!group.pending.length) groups.push(group);
      group.pending.push(pending);
      groupOf.set(id, group);
    }
    return groups;
  }

  /**
   * Adds all the entries, or throws a `Refusal` and adds none. One that is already in is skipped.
   * @param {Json[]} entries
   */
  add(entries) {
    const fresh = attempt(() => entries.filter((entry) => this.evening.apply(entry)));
    if (fresh instanceof Refusal) {
      if (entries.length > 1) this.refold();
      throw fresh;
    }
    return this.#queue(fresh);
  }

  /** Takes entries from elsewhere. Those that do not fit are held, not refused. @param {Json[]} entries */
  absorb(entries) {
    const known = new Set(this.entries().map(({ id }) => id));
    this.refold();
    return this.#queue(entries.filter(({ id }) => !known.has(id)));
  }

  /** @param {Json[]} entries */
  #queue(entries) {
    const first = Math.max(Date.now() * 1000, (this.outbox.at(-1)?.order ?? 0) + 1);
    const added = entries.map((entry, index) => this.#pending(entry, first + index));
    this.outbox.push(...added);
    return added;
  }

  /** @param {Pending[]} dropped */
  drop(dropped) {
    const ids = new Set(dropped.map(({ entry }) => entry.id));
    this.outbox = this.outbox.filter(({ entry }) => !ids.has(entry.id));
    this.refold();
  }

  /**
   * Takes the laptop's order as the order. Entries that it has lost go back in the outbox.
   * @param {Excerpt} excerpt
   */
  receive({ since, digest, entries }) {
    const arrived = new Set(entries.map((entry) => entry.id));
    const replaced = this.confirmed.splice(since);
    const lost = replaced.filter((entry) => !arrived.has(entry.id));
    const first = Math.min(0, this.outbox[0]?.order ?? 0) - lost.length;
    const returned = lost.map((entry, index) => this.#pending(entry, first + index));
    const ours = (/** @type {Json} */ entry, /** @type {number} */ index) =>
      JSON.stringify(entry) === JSON.stringify(this.outbox[index]?.entry) &&
      !this.#held.has(this.outbox[index]);

    // The usual two cases leave the fold standing, so their cost does not grow with the evening.
    if (replaced.length) this.refold();
    else if (!this.outbox.length) for (const e of entries) attempt(() => this.#evening?.apply(e));
    else if (!entries.every(ours)) this.refold();

    this.confirmed.push(...entries);
    this.outbox = [...returned, ...this.outbox.filter(({ entry }) => !arrived.has(entry.id))];
    this.cover = { ...this.cover, digest };
    return returned;
  }

  /** @param {Json} entry @param {number} order @returns {Pending} */
  #pending(entry, order) {
    return { evening: this.id, order, entry, refused: null };
  }
}
