// The finale, cue by cue. A cue holds only what the room may see at that moment.

import type { Evening } from "../evening.ts";
import type { Game } from "../game.ts";
import { decided, PODIUM, podium, type Tier, winners as winnersOf } from "../standings.ts";
import { hasAffairs, type Romance, romances } from "./affairs.ts";
import { honours } from "./memories.ts";

const TABLES_AT_ONCE = 6; // Of one game. With more, its winners are grouped by their number of wins.
const NAMES_AT_ONCE = 40;

export type Act = "opening" | "winners" | "awards" | "podium" | "lovers" | "closing";

/** The winners at one table, or all those who have `wins` wins. */
export interface Plaque {
  guests: string[];
  table: string;
  /** Of the game, if its table played several. */
  number: number;
  wins: number;
}

/** It is known by its subject and step, which a late correction does not shift. */
export class Cue {
  readonly plaques: Plaque[] = [];
  /** Who get the award, once it is opened. */
  readonly guests: string[] = [];
  /** Of their feats, of those tied on the podium, or of a game's affairs. */
  readonly count: number = 0;
  readonly rank: number = 0;
  /** Nameless until they are called. */
  readonly tiers: Tier[] = [];
  readonly romance: Romance | null = null;

  /** `about` is some rules, an award or a game. */
  constructor(readonly act: Act, readonly about = "", readonly step = 0, shown: Partial<Cue> = {}) {
    Object.assign(this, shown);
  }

  get subject(): string {
    return `${this.act} ${this.about}`.trim();
  }

  /** The curtain is closed, the room waits for a name, it cheers, or it just watches. */
  get mood() {
    if (this.act === "opening" || this.act === "closing") return "closed";
    if (this.act === "lovers") return this.romance ? "calm" : "hushed";
    if (this.act !== "winners" && this.step % 2 === 0) return "hushed";
    return this.rank > 1 ? "calm" : "cheered";
  }
}

export function hasFinale(evening: Evening): boolean {
  return decided(evening).length > 0 || evening.unshelved().some(hasAffairs);
}

export function cues(evening: Evening): Cue[] {
  if (!hasFinale(evening)) return [];
  const acts = [winners, awards, places, lovers].flatMap((act) => [...act(evening)]);
  return [new Cue("opening"), ...acts, new Cue("closing")];
}

/** If that cue is gone, an earlier one, so that nothing is given away. */
export function position(every: Cue[], subject: string, step: number): number {
  const same = every.findLastIndex((cue) => cue.subject === subject && cue.step <= step);
  const act = every.findIndex((cue) => cue.act === subject.split(" ")[0]);
  return same >= 0 ? same : Math.max(0, act);
}

function* winners(evening: Evening) {
  const games = decided(evening);
  for (const rules of new Set(games.map((game) => game.rules))) {
    const played = games.filter((game) => game.rules === rules);
    const pages = played.length <= TABLES_AT_ONCE ? [byTable(played)] : byWins(played);
    yield* pages.map((plaques, step) => new Cue("winners", rules, step, { plaques }));
  }
}

const victors = (game: Game) => [...new Set(winnersOf(game))];

function byTable(games: Game[]): Plaque[] {
  return games.map((game) => {
    const same = games.filter((other) => other.tableName === game.tableName);
    const number = same.length > 1 ? same.indexOf(game) + 1 : 0;
    return { guests: victors(game), table: game.tableName, number, wins: 0 };
  });
}

function byWins(games: Game[]): Plaque[][] {
  const counts = new Map<string, number>();
  for (const guest of games.flatMap(victors)) counts.set(guest, (counts.get(guest) ?? 0) + 1);
  const best = [...counts].sort((a, b) => b[1] - a[1]);
  const size = Math.ceil(best.length / Math.ceil(best.length / NAMES_AT_ONCE));
  const pages: Plaque[][] = [];
  for (const [at, [guest, wins]] of best.entries()) {
    const page = pages[Math.floor(at / size)] ??= [];
    if (page.at(-1)?.wins !== wins) page.push({ guests: [], table: "", number: 0, wins });
    page.at(-1)?.guests.push(guest);
  }
  return pages;
}

function* awards(evening: Evening) {
  for (const { award, count, guests } of honours(evening)) {
    yield new Cue("awards", award, 0, { count });
    yield new Cue("awards", award, 1, { count, guests });
  }
}

/** From the last to the first, each announced and then named. */
function* places(evening: Evening) {
  const all = podium(evening);
  for (const { rank, guests } of [...all].reverse()) {
    for (const named of [0, 1]) {
      const tiers = all.map((tier) => tier.rank + named > rank ? tier : { ...tier, guests: [] });
      const step = 2 * (PODIUM - rank) + named;
      yield new Cue("podium", "", step, { count: guests.length, rank, tiers });
    }
  }
}

/** One sealed letter for all the tables, then the couples of those that are revealed. */
function* lovers(evening: Evening) {
  const games = evening.unshelved().filter(hasAffairs);
  if (games.length) yield new Cue("lovers");
  for (const game of games) {
    yield* romances(game).map((romance, step, { length: count }) =>
      new Cue("lovers", game.id, step, { count, romance })
    );
  }
}
