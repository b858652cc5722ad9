// Assassin, or wink murder: a series of rounds. Scoring uses public facts only.

import { type Fields, Illegal } from "../../core/rules/fields.ts";
import { Appended, itemsOf } from "../../core/rules/persistent.ts";
import {
  FEWEST,
  type Join,
  type Leave,
  MOST,
  readJoin as readRosterJoin,
  readLeave as readRosterLeave,
  Roster,
} from "../../core/rules/roster.ts";
import {
  distinct,
  type Reader,
  readStop,
  replace,
  type Result,
  type Stop,
} from "../../core/rules/rules.ts";

export const PLAYERS = [FEWEST, MOST];
const LOWEST_WINS = false;
export const OPTIONS = ["rounds"];
export const MOST_ROUNDS = 99;

/** From this many players: a queen, a knight, an idiot, and perhaps an accomplice. */
export const FULL_CAST = 6;
const FINDINGS = ["assassin", "accomplice", "innocent"] as const;
const SIDES = ["police", "assassin"] as const;

export type Finding = (typeof FINDINGS)[number];
export type Side = (typeof SIDES)[number];

/** A finished round, and the event that tells it. */
export interface Round {
  type: "round";
  police: string;
  assassin: string;
  accomplice?: string;
  winner: Side;
}

function culprits({ assassin, accomplice }: Round): string[] {
  return accomplice ? [assassin, accomplice] : [assassin];
}

export function scorers(round: Round): string[] {
  return round.winner === "police" ? [round.police] : culprits(round);
}

/** What the whole table has seen of the round under way. */
class Inquiry {
  /** Stays true if every victim is revived. */
  readonly begun: boolean = false;
  readonly police: string | null = null;
  readonly dead: readonly string[] = [];
  /** What each was found to be. */
  readonly accused: ReadonlyMap<string, Finding> = new Map();

  found(finding: Finding): string[] {
    return [...this.accused.keys()].filter((player) => this.accused.get(player) === finding);
  }
}

export class Assassin {
  readonly series: Appended<Round> | null = null;
  /** Of those who have won a round. */
  readonly totals: ReadonlyMap<string, number> = new Map();
  readonly inquiry = new Inquiry();
  readonly stopped: boolean = false;

  constructor(readonly roster: Roster, readonly limit: number | null) {}

  get players(): readonly string[] {
    return this.roster.players;
  }

  get rounds(): readonly Round[] {
    return itemsOf(this.series);
  }

  get over(): boolean {
    return this.stopped || this.series?.length === this.limit;
  }

  get fullCast(): boolean {
    return this.roster.present.length >= FULL_CAST;
  }

  get alive(): string[] {
    const gone = [...this.inquiry.dead, ...this.inquiry.accused.keys()];
    return this.roster.present.filter((player) => !gone.includes(player));
  }

  /** -1 after one mistake too many. */
  get mistakesLeft(): number {
    return mistakesAllowed(this.roster.present.length) - this.inquiry.found("innocent").length;
  }

  score(player: string): number {
    return this.totals.get(player) ?? 0;
  }
}

export interface Death {
  type: "death";
  player: string;
}

export interface Revive {
  type: "revive";
  player: string;
}

export interface Accuse {
  type: "accuse";
  police: string;
  suspect: string;
  found: Finding;
}

export interface Void {
  type: "void";
}

export type Event = Death | Revive | Accuse | Round | Void | Join | Leave | Stop;

/** None with 4 or 5 players, one with 6 or 7, two with 8 or more. */
function mistakesAllowed(count: number): number {
  if (count < 6) return 0;
  return count < 8 ? 1 : 2;
}

export function start(players: readonly string[], options: Fields): Assassin {
  const limit = options.has("rounds") ? options.integer("rounds", 1, MOST_ROUNDS) : null;
  return new Assassin(new Roster(players), limit);
}

export function read(game: Assassin, event: Fields): Event {
  const reader = event.lookup("type", READERS);
  if (game.mistakesLeft < 0 && ![READERS.round, READERS.void, READERS.stop].includes(reader)) {
    throw new Illegal("too_many_mistakes");
  }
  return reader(game, event);
}

function readDeath(game: Assassin, event: Fields): Death {
  return { type: "death", player: living(game, event, "player") };
}

function readRevive(game: Assassin, event: Fields): Revive {
  return { type: "revive", player: seated(game, event, "player") };
}

function readAccuse(game: Assassin, event: Fields): Accuse {
  const police = living(game, event, "police");
  const suspect = living(game, event, "suspect");
  distinct([police, suspect]);
  checkOfficer(game, police);
  return { type: "accuse", police, suspect, found: event.choice("found", FINDINGS) };
}

function readRound(game: Assassin, event: Fields): Round {
  return {
    type: "round",
    police: seated(game, event, "police"),
    assassin: seated(game, event, "assassin"),
    ...(event.has("accomplice") && { accomplice: seated(game, event, "accomplice") }),
    winner: event.choice("winner", SIDES),
  };
}

function readVoid(): Void {
  return { type: "void" };
}

function readJoin(game: Assassin, event: Fields): Join {
  checkBetweenRounds(game);
  return readRosterJoin(game, event);
}

function readLeave(game: Assassin, event: Fields): Leave {
  checkBetweenRounds(game);
  return readRosterLeave(game, event);
}

export function apply(game: Assassin, event: Event): Assassin {
  switch (event.type) {
    case "death":
      return death(game, event);
    case "revive":
      return revive(game, event);
    case "accuse":
      return accuse(game, event);
    case "round":
      return finish(game, event);
    case "void":
      return abandon(game);
    case "join":
      return replace(game, { roster: game.roster.join(event) });
    case "leave":
      return replace(game, { roster: game.roster.leave(event) });
    case "stop":
      return replace(game, { stopped: true });
  }
}

/** Someone says “I’m dead!”. The officer cannot be killed. */
function death(game: Assassin, { player }: Death): Assassin {
  if (player === game.inquiry.police) throw new Illegal("officer_cannot_die", { player });
  const dead = [...game.inquiry.dead, player];
  return replace(game, { inquiry: replace(game.inquiry, { begun: true, dead }) });
}

/** A victim of a wink comes back. Nobody revives the officer's victims. */
function revive(game: Assassin, { player }: Revive): Assassin {
  if (!game.fullCast) throw new Illegal("nobody_revives", { limit: FULL_CAST });
  if (!game.inquiry.dead.includes(player)) throw new Illegal("not_a_victim", { player });
  const dead = game.inquiry.dead.filter((other) => other !== player);
  return replace(game, { inquiry: replace(game.inquiry, { dead }) });
}

/** The officer names a suspect, who is out of the round whatever their card. */
function accuse(game: Assassin, { police, suspect, found }: Accuse): Assassin {
  if (found === "accomplice") checkAccomplice(game);
  const [earlier] = game.inquiry.found(found);
  if (found !== "innocent" && earlier) throw new Illegal("already_unmasked", { player: earlier });
  const accused = new Map(game.inquiry.accused).set(suspect, found);
  return replace(game, { inquiry: replace(game.inquiry, { begun: true, police, accused }) });
}

/** A point for the officer, or for the assassin and the accomplice. */
function finish(game: Assassin, event: Round): Assassin {
  distinct([event.police, ...culprits(event)]);
  if (event.accomplice) checkAccomplice(game);
  checkOfficer(game, event.police);
  for (const [suspect, found] of game.inquiry.accused) {
    if (found === "innocent" && culprits(event).includes(suspect)) {
      throw new Illegal("found_innocent", { player: suspect });
    }
    if (found === "assassin" && suspect !== event.assassin) {
      throw new Illegal("other_assassin", { player: suspect });
    }
    if (found === "accomplice" && suspect !== event.accomplice) {
      throw new Illegal("other_accomplice", { player: suspect });
    }
  }
  if (game.mistakesLeft < 0 && event.winner === "police") throw new Illegal("too_many_mistakes");
  const totals = new Map(game.totals);
  for (const player of scorers(event)) totals.set(player, game.score(player) + 1);
  return replace(game, {
    series: new Appended(game.series, event),
    totals,
    inquiry: new Inquiry(),
  });
}

/** A misdeal: no point, and the round is not counted. */
function abandon(game: Assassin): Assassin {
  return replace(game, { inquiry: new Inquiry() });
}

const READERS: Record<Event["type"], Reader<Assassin, Event>> = {
  death: readDeath,
  revive: readRevive,
  accuse: readAccuse,
  round: readRound,
  void: readVoid,
  join: readJoin,
  leave: readLeave,
  stop: readStop,
};

/** The player in this field, who must be present. */
function seated(game: Assassin, event: Fields, name: string): string {
  const player = event.player(name, game.players);
  game.roster.checkPresent(player);
  return player;
}

/** The player in this field, who must be alive. */
function living(game: Assassin, event: Fields, name: string): string {
  const player = seated(game, event, name);
  if (!game.alive.includes(player)) throw new Illegal("not_alive", { player });
  return player;
}

function checkOfficer(game: Assassin, police: string): void {
  const known = game.inquiry.police;
  if (known !== null && known !== police) throw new Illegal("other_officer", { player: known });
}

function checkAccomplice(game: Assassin): void {
  if (!game.fullCast) throw new Illegal("no_accomplice", { limit: FULL_CAST });
}

function checkBetweenRounds(game: Assassin): void {
  if (game.inquiry.begun) throw new Illegal("inquiry_under_way");
}

/** The side that the public facts point to, if any. Only too many mistakes force the result. */
export function showsWinner({ inquiry, mistakesLeft, fullCast, alive }: Assassin): Side | null {
  if (mistakesLeft < 0) return "assassin";
  const caught = inquiry.found("assassin").length > 0;
  if (caught && (!fullCast || inquiry.found("accomplice").length)) return "police";
  return !caught && alive.length <= 2 ? "assassin" : null;
}

export function result(game: Assassin): Result {
  return game.roster.result(
    (player) => game.score(player),
    game.over,
    game.series?.length ?? 0,
    LOWEST_WINS,
  );
}
