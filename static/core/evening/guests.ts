// The guests' part of the fold.

import { Illegal } from "../rules/fields.ts";
import { MAX_GUESTS } from "./entry.ts";
import { type Having, type OfGuests, type Parsed, type Presence, unhandled } from "./kinds.ts";
import type { LatestValues } from "./latest.ts";
import type { Tokens } from "./tokens.ts";

export interface Guest {
  id: string;
  name: string;
  token: string;
  status: Presence;
  child: boolean;
  /** Who they are, for those who have not met them. */
  hint: string;
  /** With none, or one that this Témoin lacks, they read the device's. */
  language: string;
}

/** By id, in the order in which they were added. */
export class Guests extends Map<string, Guest> {
  /** Those who count towards the limit. */
  readonly placed = new Set<string>();
  /** Sorted pairs, under both ids and a space. */
  readonly apart = new Map<string, [string, string]>();
  /** Likewise: those who start married. */
  readonly married = new Map<string, [string, string]>();
  /** Likewise: the couples of a guest list. */
  readonly proposed = new Map<string, [string, string]>();
  /** All those that each has had, from the first. */
  readonly names = new Map<string, string[]>();
  /** The line of a list that the host made into this guest. */
  readonly written = new Map<string, string>();
  /** The `status` entries that a list gave. */
  readonly fromLists = new Set<string>();
  /** The address in the code that each was given. */
  readonly printed = new Map<string, string>();
  /** Who holds each organiser's phone. */
  readonly hosts = new Map<string, string>();
  /** How many of those each holds. */
  readonly phones = new Map<string, number>();
  /** Like `hosts`, which captains must not change. */
  readonly captains = new Map<string, string>();

  constructor(readonly latest: LatestValues, readonly tokens: Tokens) {
    super();
  }

  apply(entry: Parsed<OfGuests>): void {
    switch (entry.kind) {
      case "guest":
        return this.add(entry);
      case "apart":
        return this.setPair(this.apart, entry, entry.apart);
      case "married": {
        if (!entry.proposed) return this.setPair(this.married, entry, entry.married);
        const pair = this.pairIn(entry);
        this.proposed.set(pair.join(" "), pair);
        return;
      }
      case "printed":
        return this.setPrinted(entry);
      default: {
        const guest = this.known(entry.guest);
        this.set(guest.id, this.changed(guest, entry));
      }
    }
  }

  changed(guest: Guest, entry: Parsed<OfGuests & Having<"guest">>): Guest {
    switch (entry.kind) {
      case "rename":
        this.names.get(guest.id)!.push(entry.name);
        return { ...guest, name: this.latest.change(entry, entry.name, guest.id) };
      case "child":
        return { ...guest, child: this.latest.change(entry, entry.child, guest.id) };
      case "hint":
        return { ...guest, hint: this.latest.change(entry, entry.hint, guest.id) };
      case "language":
        return { ...guest, language: this.latest.change(entry, entry.language, guest.id) };
      case "status":
        return { ...guest, status: this.changeStatus(guest, entry) };
      case "slip":
        return { ...guest, token: this.changeSlip(guest, entry) };
      default:
        return unhandled(entry);
    }
  }

  known(id: string): Guest {
    const guest = this.get(id);
    if (!guest) throw new Illegal("unknown_guest");
    return guest;
  }

  add(entry: Parsed<"guest">): void {
    this.checkRoom();
    const { id, name } = entry;
    const token = this.tokens.claim(entry.token, id);
    this.set(id, { id, name, token, status: "present", child: false, hint: "", language: "" });
    this.placed.add(id);
    this.names.set(id, [name]);
    if (entry.written) this.written.set(id, entry.written);
  }

  /** Whether the status that stands came from somebody's tap, and not from a list. */
  isSetByHand(guest: Guest): boolean {
    const standing = this.latest.get(`status ${guest.id}`)?.changes.at(-1);
    return standing !== undefined && !this.fromLists.has(standing.id);
  }

  checkRoom(): void {
    if (this.placed.size >= MAX_GUESTS) throw new Illegal("too_many_guests", { limit: MAX_GUESTS });
  }

  /** Removing a guest only hides them: their games still name them. */
  changeStatus(guest: Guest, entry: Parsed<"status">): Presence {
    const { status } = entry;
    if (status !== "removed" && !this.placed.has(guest.id)) this.checkRoom();
    if (entry.listed) this.fromLists.add(entry.id);
    const standing = this.latest.change(entry, status, guest.id);
    // A removal frees a place even if it lost: stored logs have given that place away.
    if ([status, standing].includes("removed")) this.placed.delete(guest.id);
    else this.placed.add(guest.id);
    return standing;
  }

  changeSlip(guest: Guest, entry: Parsed<"slip">): string {
    const token = this.tokens.change(entry, guest.id);
    if (token !== guest.token) this.printed.delete(guest.id);
    return token;
  }

  setPair(pairs: Guests["apart"], entry: Parsed<"apart" | "married">, on: boolean): void {
    const pair = this.pairIn(entry);
    const key = pair.join(" ");
    if (this.latest.change(entry, on, key)) pairs.set(key, pair);
    else pairs.delete(key);
  }

  pairIn(entry: Parsed<"apart" | "married">): [string, string] {
    const pair = entry.guests.map((guest) => this.known(guest).id).sort();
    if (pair.length !== 2 || pair[0] === pair[1]) throw new Illegal("not_two_guests");
    return [pair[0], pair[1]];
  }

  setPrinted({ address, guests, at }: Parsed<"printed">): void {
    if (at < this.tokens.reissued) return;
    for (const guest of guests) if (this.has(guest)) this.printed.set(guest, address);
  }

  setHost(entry: Parsed<"host">): void {
    const [guest, phone] = [this.known(entry.guest), entry.phone];
    const former = this.hosts.get(phone);
    if (former) this.phones.set(former, (this.phones.get(former) ?? 0) - 1);
    this.hosts.set(phone, guest.id);
    this.phones.set(guest.id, (this.phones.get(guest.id) ?? 0) + 1);
  }
}
