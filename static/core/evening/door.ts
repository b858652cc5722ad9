// The door's part of the fold: one code for every guest to scan.

import type { Guests } from "./guests.ts";
import { type OfDoor, type Parsed, unhandled } from "./kinds.ts";
import type { LatestValues } from "./latest.ts";
import type { Tokens } from "./tokens.ts";

export class Door {
  token = ""; // In the poster's link.
  isOpen = false;
  poster = ""; // The address that it was last printed for.
  /** The slip's token that each browser was let in to. */
  readonly admitted = new Map<string, string>();
  /** The tokens of the slips known to have been opened. */
  readonly scanned = new Set<string>();

  constructor(readonly latest: LatestValues, readonly tokens: Tokens, readonly guests: Guests) {}

  apply(entry: Parsed<OfDoor>): void {
    switch (entry.kind) {
      case "door":
        this.token = this.tokens.change(entry);
        break;
      case "opening":
        this.isOpen = this.latest.change(entry, entry.open);
        break;
      case "poster":
        this.poster = entry.address;
        break;
      case "scanned":
        for (const guest of entry.guests.map((id) => this.guests.get(id))) {
          if (guest) this.scanned.add(guest.token);
        }
        break;
      case "admit": {
        const guest = this.guests.known(entry.guest);
        this.admitted.set(entry.browser, guest.token);
        break;
      }
      default:
        unhandled(entry);
    }
  }
}
