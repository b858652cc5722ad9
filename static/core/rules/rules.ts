// What every game has in common: how it starts, moves on and ends.

import { Fields, Illegal } from "./fields.ts";

/** All that shared code knows of a game in play. It is immutable. */
export interface State {
  readonly players: readonly string[];
  readonly over: boolean;
}

/** A game's events are a union of these, with the fields of its record. */
export interface GameEvent {
  readonly type: string;
}

export interface Stop {
  type: "stop";
}

/** Lists are in seat order. `winners` is empty until the game is over. */
export interface Result {
  over: boolean;
  winners: string[];
  /** A Map, since a player may be called "constructor". */
  scores: Map<string, number>;
  out: string[];
}

/** A game's `rules.ts`. */
export interface Rules<S extends State = State, E extends GameEvent = GameEvent> {
  /** The fewest and the most. */
  readonly PLAYERS: readonly number[];
  readonly OPTIONS: readonly string[];
  start(players: readonly string[], options: Fields): S;
  read(game: S, event: Fields): E;
  apply(game: S, event: E): S;
  result(game: S): Result;
}

export type Reader<S, E> = (game: S, event: Fields) => E;

/** What one seat may know: the name of a card, and the seats that the card mentions. */
export interface Role {
  card: string;
  seats: Record<string, string>;
}

/** A game's `deal.ts`: it derives the secrets from one shuffle, and keeps them up to date. */
export interface Dealer<
  S extends State = State,
  E extends GameEvent = GameEvent,
  Secrets = unknown,
> {
  /** Dealt afresh each round, or once and then changed by events. */
  readonly EACH_ROUND: boolean;
  roundNumber(game: S): number;
  size(game: S): number;
  deal(game: S, order: readonly number[], options: Fields): Secrets;
  outlasts(event: E): boolean;
  /** Null if the event contradicts the secrets. */
  follow(secrets: Secrets, game: S, event: E): Secrets | null;
  role(secrets: Secrets | null, game: S, seat: string): Role | null;
  /** Where events change the roles: the part of one that matters to them, or null for none. */
  bearing?(event: E): object | null;
}

/** What a player announces, as seats. It rests on public facts only. */
export interface Claim {
  by: string;
  /** Any one of them answers. */
  awaited: string[];
  /** The same for the event that carries it out, in whatever order that names them. */
  subject: string;
}

/** A game's `claims.ts`. */
export interface Claims<S extends State = State> {
  /** Throws a `Refusal` if that cannot be announced now. */
  claim(game: S, event: Fields): Claim;
}

/** The game before its first event, once its players and options are checked. */
export function begin<S extends State, E extends GameEvent>(rules: Rules<S, E>, record: Fields): S {
  const players = record.texts("players");
  const [low, high] = rules.PLAYERS;
  if (players.length < low || players.length > high) {
    throw new Illegal("player_count", { low, high, count: players.length });
  }
  if (players.includes("")) throw new Illegal("nameless_player");
  distinct(players);
  const options = new Fields(record.json.options ?? {}, "options");
  for (const option of Object.keys(options.json)) {
    if (!rules.OPTIONS.includes(option)) throw new Illegal("unknown_option", { option });
  }
  return rules.start(players, options);
}

/** Any JSON as this game's next event. */
export function readEvent<S extends State, E extends GameEvent>(
  rules: Rules<S, E>,
  game: S,
  event: unknown,
): E {
  if (game.over) throw new Illegal("game_over");
  return rules.read(game, new Fields(event));
}

/** The game after one more event. `game` itself never changes. */
export function advance<S extends State, E extends GameEvent>(
  rules: Rules<S, E>,
  game: S,
  event: unknown,
): S {
  return rules.apply(game, readEvent(rules, game, event));
}

export function readStop(): Stop {
  return { type: "stop" };
}

export function distinct(players: readonly string[]): void {
  const seen = new Set();
  for (const player of players) {
    if (seen.has(player)) throw new Illegal("named_twice", { player });
    seen.add(player);
  }
}

/** Those who share the highest score. */
export function highest(scores: Map<string, number>): string[] {
  const best = Math.max(...scores.values());
  return [...scores.keys()].filter((player) => scores.get(player) === best);
}

/** A copy with some fields changed, like Python's `dataclasses.replace`. */
export function replace<T extends object>(state: T, changes: Partial<T>): T {
  return Object.assign(Object.create(Object.getPrototypeOf(state)), state, changes);
}
