// What a game's players announce from their own pages. None of it is a step, or reads the deal.

import { attempt, Fields, Refusal } from "../rules/fields.ts";
import { CLAIMS } from "../rules/registry.ts";
import type { Claim } from "../rules/rules.ts";
import type { OfGame, Parsed, StepKind } from "./kinds.ts";
import { Latest } from "./latest.ts";
import { identity } from "./steps.ts";
import type { Moved, Table } from "./table.ts";

const WAIT = 3 * 60_000; // After that it holds nobody up, and is left for a host to finish.
const MOST_OPEN = 20; // Each step checks them all. Beyond that, the oldest lapses.

export type Outcome = "recorded" | "refused" | "withdrawn" | "aside" | "lapsed" | "repeated";

export class Announcement {
  /** Its author then has the last word. */
  denied = false;
  /** Null while it is open. */
  outcome: Outcome | null = null;
  closedBy: Parsed<OfGame> | null = null;

  /** `table` is from when it was made. */
  constructor(readonly entry: Parsed<"announce">, readonly claim: Claim, readonly table: Table) {}

  get awaited(): string[] {
    return this.denied ? [this.claim.by] : this.claim.awaited;
  }

  get deadline(): number {
    return this.entry.at + WAIT;
  }
}

/** An entry that comes too late changes nothing, and is not refused: it clashes with nothing. */
export class Announcements {
  readonly made = new Map<string, Announcement>();
  /** Earliest first. */
  open: Announcement[] = [];
  /** By the move that carried each one out. */
  readonly recorded = new Map<string, Announcement>();
  readonly allowing = new Latest(true);

  get allowed(): boolean {
    return this.allowing.value;
  }

  /** The one that the others wait for. */
  standing(now: number): Announcement | null {
    return this.open.find((each) => now < each.deadline) ?? null;
  }

  /** The one that the last move carried out, unless a correction made it another event. */
  behind(table: Moved): Announcement | null {
    const found = this.recorded.get(identity(table.move));
    return found && found.claim.subject === carriedOut(table) ? found : null;
  }

  allow(entry: Parsed<"announcing">): void {
    this.allowing.change(entry, entry.allowed);
  }

  add(entry: Parsed<"announce">, table: Table): void {
    const claim = claimOf(table, entry.event);
    if (!claim) return;
    for (const earlier of this.open.filter((each) => each.claim.subject === claim.subject)) {
      this.close(earlier, "repeated", entry);
    }
    const announcement = new Announcement(entry, claim, table);
    this.made.set(entry.id, announcement);
    this.open.push(announcement);
    if (this.open.length > MOST_OPEN) this.close(this.open[0], "lapsed", entry);
  }

  answer(entry: Parsed<"answer">): void {
    const [found, answer] = [this.made.get(entry.target), entry.answer];
    if (!found || found.outcome) return;
    if (answer === "denied") found.denied = true;
    else this.close(found, answer, entry);
  }

  /** After a step, which led to `table` and `made` that move. Anyone may have recorded it. */
  follow(step: Parsed<StepKind>, table: Table, made: Moved | null): void {
    const done = made && carriedOut(made);
    for (const each of [...this.open]) {
      if (made && each.claim.subject === done) {
        this.recorded.set(identity(made.move), each);
        this.close(each, "recorded", step);
      } else if (claimOf(table, each.entry.event)?.subject !== each.claim.subject) {
        this.close(each, "lapsed", step);
      }
    }
  }

  close(announcement: Announcement, outcome: Outcome, entry: Parsed<OfGame>): void {
    announcement.outcome = outcome;
    announcement.closedBy = entry;
    this.open = this.open.filter((each) => each !== announcement);
  }
}

/** Null if that cannot be announced at this table. */
function claimOf(table: Table, event: unknown): Claim | null {
  const claim = attempt(() => CLAIMS[table.rules]?.claim(table.state, new Fields(event)));
  return claim instanceof Refusal ? null : claim ?? null;
}

/** The subject of the claim that the last move would settle. */
function carriedOut({ move, previous }: Moved): string | null {
  return move.kind === "event" ? claimOf(previous, move.event)?.subject ?? null : null;
}
