// Magie blanche et magie noire: two rows of face-down piles. Only the cards are counted.

import { type Fields, Illegal } from "../../core/rules/fields.ts";
import { type Reader, readStop, replace, type Result, type Stop } from "../../core/rules/rules.ts";

export const PLAYERS = [3, 5];
export const OPTIONS: string[] = [];

export const ROWS = ["white", "black"] as const;
/** Runs and rows go from 1 to this. */
export const HIGHEST = 6;
const RUNS = { white: 3, black: 3, mixed: 1 };
const ROTTEN = 10;
const NUMBERED = HIGHEST * (RUNS.white + RUNS.black + RUNS.mixed);

export type Colour = (typeof ROWS)[number];

class Cards {
  constructor(readonly rotten: number, readonly numbered: number) {}

  get total(): number {
    return this.rotten + this.numbered;
  }
}

export const PACK = new Cards(ROTTEN, NUMBERED);
/** Each player's hand, by the number of players. */
export const DEALS: Record<number, Cards> = {
  3: new Cards(3, 14),
  4: new Cards(2, 10),
  5: new Cards(2, 8),
};

export class Row {
  /** After a restart, old cards lie beyond `place`. */
  constructor(readonly place = 0, readonly piles: readonly number[] = Array(HIGHEST).fill(0)) {}

  get locked(): boolean {
    return this.place === HIGHEST;
  }

  /** The values that may be announced: the row's place, or the next. */
  get playable(): number[] {
    if (this.locked) return [];
    return this.place ? [this.place, this.place + 1] : [1];
  }

  pile(value: number): number {
    return this.piles[value - 1];
  }

  withPile(value: number, size: number, place: number): Row {
    return new Row(place, [...this.piles.slice(0, value - 1), size, ...this.piles.slice(value)]);
  }
}

type Rows = Readonly<Record<Colour, Row>>;

export interface Claim {
  player: string;
  row: Colour;
  value: number;
}

export class Magie {
  /** Until the first play, anyone may start. */
  readonly turn: string | null = null;
  /** The last play, while it can be challenged. */
  readonly claim: Claim | null = null;
  readonly winner: string | null = null;
  readonly stopped: boolean = false;

  constructor(
    readonly players: readonly string[],
    readonly hands: ReadonlyMap<string, number>,
    readonly rows: Rows,
  ) {}

  get over(): boolean {
    return this.stopped || this.winner !== null;
  }

  get emptyHanded(): string | null {
    return this.players.find((player) => !this.hand(player)) ?? null;
  }

  get restarts(): boolean {
    return ROWS.every((colour) => this.rows[colour].locked);
  }

  /** The rows as the next play finds them: two locked rows start again. */
  get nextRows(): Rows {
    if (!this.restarts) return this.rows;
    return { white: new Row(0, this.rows.white.piles), black: new Row(0, this.rows.black.piles) };
  }

  after(player: string): string {
    return this.players[(this.players.indexOf(player) + 1) % this.players.length];
  }

  hand(player: string): number {
    return this.hands.get(player) ?? 0;
  }
}

export interface Play {
  type: "play";
  player: string;
  row: Colour;
  value: number;
  count: number;
}

export interface Challenge {
  type: "challenge";
  challenger: string;
  honest: boolean;
}

export interface Win {
  type: "win";
  player: string;
}

export type Event = Play | Challenge | Win | Stop;

export function start(players: readonly string[]): Magie {
  return new Magie(
    players,
    new Map(players.map((player) => [player, DEALS[players.length].total])),
    { white: new Row(), black: new Row() },
  );
}

export function read(game: Magie, event: Fields): Event {
  return event.lookup("type", READERS)(game, event);
}

function readPlay(game: Magie, event: Fields): Play {
  if (game.emptyHanded) throw new Illegal("last_card_down", { player: game.emptyHanded });
  const player = event.player("player", game.players);
  if (game.turn && player !== game.turn) {
    throw new Illegal("other_seat_plays", { player: game.turn });
  }
  const colour = event.choice("row", ROWS);
  const row = game.nextRows[colour];
  if (row.locked) throw new Illegal("row_locked");
  const value = event.integer("value", 1, HIGHEST);
  if (!row.playable.includes(value)) {
    throw new Illegal("pile_out_of_reach", { next: row.place + 1 });
  }
  return { type: "play", player, row: colour, value, count: event.integer("count", 1, PACK.total) };
}

function readChallenge(game: Magie, event: Fields): Challenge {
  const claim = openClaim(game);
  const challenger = event.player("challenger", game.players);
  if (challenger === claim.player) throw new Illegal("own_play_challenged");
  return { type: "challenge", challenger, honest: event.flag("honest") };
}

function readWin(game: Magie, event: Fields): Win {
  return { type: "win", player: event.player("player", game.players) };
}

export function apply(game: Magie, event: Event): Magie {
  switch (event.type) {
    case "play":
      return putDown(game, event);
    case "challenge":
      return challenge(game, event);
    case "win":
      return win(game, event);
    case "stop":
      return replace(game, { stopped: true });
  }
}

/** Cards go face down on a row's last pile, or start its next. */
function putDown(game: Magie, { player, row: colour, value, count }: Play): Magie {
  if (count > game.hand(player)) {
    throw new Illegal("more_than_in_hand", { player, held: game.hand(player) });
  }
  const row = game.nextRows[colour];
  return replace(game, {
    hands: new Map(game.hands).set(player, game.hand(player) - count),
    rows: { ...game.nextRows, [colour]: row.withPile(value, row.pile(value) + count, value) },
    turn: game.after(player),
    claim: { player, row: colour, value },
  });
}

/** The whole pile is turned up. Whoever was wrong takes it, and its row steps back. */
function challenge(game: Magie, { challenger, honest }: Challenge): Magie {
  const claim = openClaim(game);
  const taker = honest ? challenger : claim.player;
  const row = game.rows[claim.row];
  return replace(game, {
    hands: new Map(game.hands).set(taker, game.hand(taker) + row.pile(claim.value)),
    rows: { ...game.rows, [claim.row]: row.withPile(claim.value, 0, claim.value - 1) },
    claim: null,
    winner: honest ? game.emptyHanded : null,
  });
}

/** A last card that nobody challenged, or the word of a table that tracked nothing. */
function win(game: Magie, { player }: Win): Magie {
  if (game.emptyHanded && player !== game.emptyHanded) {
    throw new Illegal("other_hand_empty", { player: game.emptyHanded });
  }
  return replace(game, { hands: new Map(game.hands).set(player, 0), winner: player });
}

const READERS: Record<Event["type"], Reader<Magie, Event>> = {
  play: readPlay,
  challenge: readChallenge,
  win: readWin,
  stop: readStop,
};

export function openClaim(game: Magie): Claim {
  if (!game.claim) throw new Illegal("no_play_to_challenge");
  return game.claim;
}

export function winners(game: Magie): string[] {
  if (game.winner) return [game.winner];
  if (!game.stopped || !game.turn) return [];
  const fewest = Math.min(...game.hands.values());
  return game.players.filter((player) => game.hand(player) === fewest);
}

export function result(game: Magie): Result {
  return { over: game.over, winners: winners(game), scores: new Map(game.hands), out: [] };
}
