// Candyman: sweets sold with a wink, scored one round at a time from public facts only.

import { type Fields, Illegal } from "../../core/rules/fields.ts";
import {
  FEWEST,
  type Join,
  type Leave,
  MOST,
  readJoin,
  readLeave,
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
export const OPTIONS = ["rounds", "target"];
export const [ROUNDS, MOST_ROUNDS] = [15, 99];
export const [TARGET, HIGHEST_TARGET] = [21, 999];

export class Candyman {
  /** Nothing for a player until their first round. */
  readonly totals = new Map<string, number>();
  readonly played: number = 0;
  readonly stopped: boolean = false;

  constructor(readonly roster: Roster, readonly rounds: number, readonly target: number) {}

  get players(): readonly string[] {
    return this.roster.players;
  }

  get reached(): boolean {
    return [...this.totals.values()].some((total) => total >= this.target);
  }

  get over(): boolean {
    return this.stopped || this.reached || this.played === this.rounds;
  }

  score(player: string): number {
    return this.totals.get(player) ?? 0;
  }

  /** Those who can buy, or be wrongly accused. */
  customers(candyman: string, police: string): string[] {
    return this.roster.present.filter((player) => player !== candyman && player !== police);
  }
}

/** A whole round, told once it is over. `accused` holds only the wrongly accused. */
export interface Round {
  type: "round";
  candyman: string;
  police: string;
  buyers: string[];
  accused: string[];
  caught: boolean;
}

export type Event = Round | Join | Leave | Stop;

export function start(players: readonly string[], options: Fields): Candyman {
  return new Candyman(
    new Roster(players),
    options.integer("rounds", 1, MOST_ROUNDS, ROUNDS),
    options.integer("target", 1, HIGHEST_TARGET, TARGET),
  );
}

function readRound(game: Candyman, event: Fields): Round {
  return {
    type: "round",
    candyman: event.player("candyman", game.players),
    police: event.player("police", game.players),
    buyers: event.players("buyers", game.players),
    accused: event.players("accused", game.players),
    caught: event.flag("caught"),
  };
}

const READERS: Record<Event["type"], Reader<Candyman, Event>> = {
  round: readRound,
  join: readJoin,
  leave: readLeave,
  stop: readStop,
};

export function read(game: Candyman, event: Fields): Event {
  return event.lookup("type", READERS)(game, event);
}

export function apply(game: Candyman, event: Event): Candyman {
  switch (event.type) {
    case "round":
      return round(game, event);
    case "join":
      return replace(game, { roster: game.roster.join(event) });
    case "leave":
      return replace(game, { roster: game.roster.leave(event) });
    case "stop":
      return replace(game, { stopped: true });
  }
}

function round(game: Candyman, { candyman, police, buyers, accused, caught }: Round): Candyman {
  game.roster.checkPresent(candyman, police, ...buyers, ...accused);
  distinct([candyman, police, ...buyers]);
  distinct([candyman, police, ...accused]);
  const customers = game.customers(candyman, police);
  if (caught && buyers.length === customers.length) throw new Illegal("caught_after_last_sweet");

  const arrest = caught ? 2 : 0;
  const points = new Map<string, number>();
  for (const player of customers) {
    points.set(player, Number(buyers.includes(player)) + Number(accused.includes(player)));
  }
  points.set(candyman, buyers.length - arrest);
  points.set(police, arrest - accused.length);
  const totals = new Map(
    game.players.map((player) => [player, game.score(player) + (points.get(player) ?? 0)]),
  );
  return replace(game, { totals, played: game.played + 1 });
}

export function result(game: Candyman): Result {
  return game.roster.result((player) => game.score(player), game.over, game.played, LOWEST_WINS);
}
