// One evening on this phone: what the laptop has confirmed, then what it has not seen yet.

import type { EntryJson } from "../evening/kinds.ts";
import { Evening } from "../evening/evening.ts";
import { checkRematch } from "../evening/rematch.ts";
import { attempt, Refusal } from "../rules/fields.ts";
import { ofTables } from "./captain.ts";
import type { Delegation, LogHeader, Pending, Reason, Stored } from "./disk.ts";
import { meet, mentions } from "./namesakes.ts";

export interface Excerpt {
  since: number;
  digest: string;
  entries: EntryJson[];
  lent?: Delegation;
}

/** Entries that stand or fall together. */
export interface Conflict {
  reason: Reason;
  pending: Pending[];
}

export function entriesOf(pending: Pending[]): EntryJson[] {
  return pending.map(({ entry }) => entry);
}

/** The entries that add a guest, and are not among the `known`. */
function guestsAmong(entries: EntryJson[], known: EntryJson[]): EntryJson[] {
  const ids = new Set(known.map(({ id }) => id));
  return entries.filter(({ id, kind }) => kind === "guest" && !ids.has(id));
}

/** Memory only: the store writes each change to the disk. */
export class Log {
  readonly id: string;
  header: LogHeader;
  confirmed: EntryJson[] = [];
  outbox: Pending[] = [];
  #evening: Evening | null = null;
  #refused = new Map<Pending, Reason>();

  constructor(stored: Stored) {
    this.id = stored.header.id;
    this.header = stored.header;
    this.become(stored);
  }

  static blank(id: string): Log {
    return new Log({ header: { id, digest: "", deleted: "" }, confirmed: [], outbox: [] });
  }

  /** In place, since open screens and a sync under way hold this log. */
  become({ header, confirmed, outbox }: Stored): void {
    const known = new Set(confirmed.map((entry) => entry.id));
    this.header = header;
    this.confirmed = confirmed;
    this.outbox = outbox.filter(({ entry }) => !known.has(entry.id));
    this.outbox.sort((a, b) => a.order - b.order);
    this.refold();
  }

  get evening(): Evening {
    return this.#evening ?? this.#fold();
  }

  #fold(): Evening {
    const evening = new Evening();
    // One that a newer version wrote, or that builds on damage, is refused. It stays in the log.
    for (const entry of this.confirmed) attempt(() => evening.apply(entry));
    this.#refused.clear();
    for (const pending of this.outbox) {
      const outcome = pending.refused ?? attempt(() => {
        checkRematch(evening, pending.entry);
        return evening.apply(pending.entry);
      });
      if (typeof outcome === "object") this.#refused.set(pending, outcome);
    }
    this.#evening = evening;
    return evening;
  }

  refold(): void {
    this.#evening = null;
  }

  /** Whether this is a captain's part of the evening. */
  get isPart(): boolean {
    return this.header.lent?.rank === "captain";
  }

  /** Whether it was lent, and only its name and what was never sent are left. */
  get isTakenBack(): boolean {
    return this.header.deleted === "elsewhere" && Boolean(this.header.lent);
  }

  /** The guests whom a captain cannot seat, since they play at a table that this part lacks. */
  get busy(): string[] {
    return this.header.lent?.busy ?? [];
  }

  /** When it was last written in, without folding it. */
  get touched(): number {
    return Math.max(this.confirmed.at(-1)?.at ?? 0, this.outbox.at(-1)?.entry.at ?? 0);
  }

  /** All of them, held ones too. */
  entries(): EntryJson[] {
    return [...this.confirmed, ...entriesOf(this.outbox)];
  }

  /** The unsent entries that count on this phone. */
  counted(): Pending[] {
    if (this.outbox.length && !this.#evening) this.#fold();
    return this.outbox.filter((pending) => !this.#refused.has(pending));
  }

  /** What to send to the laptop: not a namesake, nor what is built on one. */
  waiting(): Pending[] {
    const withheld = new Set(this.namesakes().map(({ entry }) => entry.id));
    return this.counted().filter(({ entry }) => {
      if (withheld.size && mentions(entry, withheld)) withheld.add(entry.id);
      return !withheld.has(entry.id);
    });
  }

  /** The guests added here who may be another phone's. They count meanwhile. */
  namesakes(): Pending[] {
    return this.counted().filter(({ namesake }) => namesake && this.evening.guests.has(namesake));
  }

  /** Whether anything here is put to the organiser. */
  get needsDecision(): boolean {
    return this.header.deleted === "elsewhere" || this.waiting().length < this.outbox.length;
  }

  /** Refused entries, each with those built on it: neither applied nor dropped. */
  conflicts(): Conflict[] {
    const groups: Conflict[] = [];
    const groupOf = new Map<unknown, Conflict>();
    if (this.outbox.length && !this.#evening) this.#fold();
    for (const pending of this.outbox) {
      const reason = this.#refused.get(pending);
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

  /** Adds all the entries, or throws a `Refusal` and adds none. One that is already in is skipped. */
  add(entries: EntryJson[], now: number): Pending[] {
    const fresh = attempt(() => entries.filter((entry) => this.evening.apply(entry)));
    if (fresh instanceof Refusal) {
      if (entries.length > 1) this.refold();
      throw fresh;
    }
    return this.#queue(fresh, now);
  }

  /** Adds `entries` in place of unsent ones, or throws a `Refusal` and changes nothing. */
  replace(dropped: EntryJson[], entries: EntryJson[], now: number): Pending[] {
    const before = this.outbox;
    this.drop(dropped);
    try {
      return this.add(entries, now);
    } catch (refusal) {
      this.outbox = before;
      this.refold();
      throw refusal;
    }
  }

  /** Takes entries from elsewhere. Those that do not fit are held, not refused. */
  absorb(entries: EntryJson[], now: number): Pending[] {
    const [strangers, added] = [guestsAmong(this.entries(), entries), this.putBack(entries, now)];
    if (strangers.length) meet(this.evening, added, strangers);
    return added;
  }

  /** The same, for entries that this phone made. */
  putBack(entries: EntryJson[], now: number): Pending[] {
    const known = new Set(this.entries().map(({ id }) => id));
    this.refold();
    return this.#queue(entries.filter(({ id }) => !known.has(id)), now);
  }

  /** Ordered by the time, so that two tabs' entries fall into line. */
  #queue(entries: EntryJson[], now: number): Pending[] {
    const first = Math.max(now * 1000, (this.outbox.at(-1)?.order ?? 0) + 1);
    const added = entries.map((entry, index) => this.#pending(entry, first + index));
    this.outbox.push(...added);
    return added;
  }

  drop(dropped: EntryJson[]): void {
    const ids = new Set(dropped.map(({ id }) => id));
    this.outbox = this.outbox.filter(({ entry }) => !ids.has(entry.id));
    this.refold();
  }

  /**
   * Takes the laptop's order as the order. Entries that it has lost go back in the outbox.
   * Returns what is new or changed there.
   */
  receive({ since, digest, entries, lent }: Excerpt): Pending[] {
    const arrived = new Set(entries.map((entry) => entry.id));
    const replaced = this.confirmed.splice(since);
    const strangers = guestsAmong(entries, [...replaced, ...entriesOf(this.outbox)]);
    // What a captain is no longer sent was taken back, not lost.
    const tables = lent?.rank === "captain" ? lent.tables : this.isPart && this.header.lent?.tables;
    const ownable = tables ? ofTables(tables, replaced) : replaced;
    const lost = ownable.filter((entry) => !arrived.has(entry.id));
    const first = Math.min(0, this.outbox[0]?.order ?? 0) - lost.length;
    const returned = lost.map((entry, index) => this.#pending(entry, first + index));
    const ours = (entry: EntryJson, index: number) =>
      JSON.stringify(entry) === JSON.stringify(this.outbox[index]?.entry) &&
      !this.#refused.has(this.outbox[index]);

    // The usual two cases leave the fold standing, so their cost does not grow with the evening.
    if (replaced.length) this.refold();
    else if (!this.outbox.length) entries.forEach((e) => attempt(() => this.#evening?.apply(e)));
    else if (!entries.every(ours)) this.refold();

    this.confirmed.push(...entries);
    const unsent = this.outbox.filter(({ entry }) => !arrived.has(entry.id));
    this.outbox = [...returned, ...unsent];
    this.header = { ...this.header, digest, lent };
    const met = strangers.length && unsent.length ? meet(this.evening, unsent, strangers) : [];
    return [...returned, ...met];
  }

  #pending(entry: EntryJson, order: number): Pending {
    return { evening: this.id, order, entry, refused: null };
  }
}
