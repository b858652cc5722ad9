// The secret parts of an evening's links: the slips', the board's and the door's.

import { Illegal } from "../rules/fields.ts";
import type { Entry } from "./entry.ts";
import type { Parsed } from "./kinds.ts";
import type { LatestValues } from "./latest.ts";

/** Every token ever given, with its owner, so that none changes hands. */
export class Tokens extends Map<string, string> {
  reissued = 0; // When they were replaced, because another host had them.

  constructor(readonly latest: LatestValues) {
    super();
  }

  claim(token: string, owner: string): string {
    if ((this.get(token) ?? owner) !== owner) throw new Illegal("token_taken");
    this.set(token, owner);
    return token;
  }

  /** With no `saw`, the last to arrive wins: it is the one that may have been printed. */
  change(entry: Parsed<"slip" | "board" | "door">, guest = ""): string {
    const token = this.claim(entry.token, guest || entry.kind);
    if (!entry.saw) this.latest.delete(`${entry.kind} ${guest}`);
    return this.latest.change(entry, token, guest);
  }

  /** A shared server adds `reissued` to an entry whose token it replaces. */
  noteReissue(raw: Entry): void {
    if (raw.has("token") && Number.isInteger(raw.json.reissued)) {
      this.reissued = Math.max(this.reissued, Number(raw.json.reissued));
    }
  }
}
