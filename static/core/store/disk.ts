// What the store needs of a disk. `docs/formats.md` describes the browser's.

import type { EntryJson } from "../evening/kinds.ts";
import type { Details } from "../rules/fields.ts";

export interface Reason {
  code: string;
  details: Details;
}

/** An entry that the laptop does not have yet. */
export interface Pending {
  evening: string;
  order: number;
  entry: EntryJson;
  /** By the laptop. */
  refused: Reason | null;
  /** The guest, added on another phone, who may be the one that this entry adds. */
  namesake?: string;
}

/** The last clash settled on this phone: the game's head on either side, and what was held. */
export interface Settled {
  before: string;
  head: string;
  held: EntryJson[];
}

/** How this phone holds another host's evening. */
export interface Delegation {
  rank: "host" | "cohost" | "captain";
  /** A captain's, each by the id of the game to which they were invited. */
  tables: string[];
  /** A captain's players who now play at other tables. */
  busy?: string[];
}

export interface LogHeader {
  id: string;
  digest: string;
  deleted: "" | "here" | "elsewhere";
  /** The paired device that deleted it here. */
  by?: string;
  settled?: Settled;
  lent?: Delegation;
}

export interface Stored {
  header: LogHeader;
  confirmed: EntryJson[];
  outbox: Pending[];
}

/** One evening's part of the disk, during one write. */
export interface LogWriter {
  header(): Promise<LogHeader | undefined>;
  putHeader(header: LogHeader): void;
  /** Replaces the confirmed entries from position `since` on. */
  confirm(since: number, entries: EntryJson[]): void;
  queue(pending: Pending[]): void;
  unqueue(entries: EntryJson[]): void;
  clear(): void;
}

export interface Disk {
  /** One evening, or all of them. */
  read(id?: string): Promise<Stored[]>;
  /** Resolves once the work is on the disk, all of it or none. */
  write(id: string, work: (writer: LogWriter) => void | Promise<void>): Promise<void>;
  /** Hears of each evening that another tab has written in. */
  watch(listener: (id: string) => unknown): void;
}
