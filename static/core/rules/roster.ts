// Who is at the table, in the games that guests may join and leave between rounds.

import { type Fields, Illegal } from "./fields.ts";
import { highest, type Result, type State } from "./rules.ts";

export const FEWEST = 4;
export const MOST = 30;

export interface Join {
  type: "join";
  player: string;
}

export interface Leave {
  type: "leave";
  player: string;
}

export interface Seated extends State {
  readonly roster: Roster;
}

export function readJoin(_game: State, event: Fields): Join {
  return { type: "join", player: event.text("player") };
}

export function readLeave(game: State, event: Fields): Leave {
  return { type: "leave", player: event.player("player", game.players) };
}

export function rosterOf(game: State): Roster | null {
  return "roster" in game && game.roster instanceof Roster ? game.roster : null;
}

export class Roster {
  /** `players` are in seat order, with late joiners last. */
  constructor(readonly players: readonly string[], readonly away: readonly string[] = []) {}

  get present(): string[] {
    return this.players.filter((player) => !this.away.includes(player));
  }

  get out(): string[] {
    return this.players.filter((player) => this.away.includes(player));
  }

  checkPresent(...players: string[]): void {
    for (const player of players) {
      if (this.away.includes(player)) throw new Illegal("not_present", { player });
    }
  }

  /** A new name, or someone who left and has their seat back. */
  join({ player }: Join): Roster {
    if (!player) throw new Illegal("nameless_player");
    if (this.present.includes(player)) throw new Illegal("already_present", { player });
    if (this.present.length >= MOST) throw new Illegal("table_full", { limit: MOST });
    const players = this.away.includes(player) ? this.players : [...this.players, player];
    return new Roster(players, this.away.filter((other) => other !== player));
  }

  leave({ player }: Leave): Roster {
    this.checkPresent(player);
    if (this.present.length <= FEWEST) throw new Illegal("table_too_small", { limit: FEWEST });
    return new Roster(this.players, [...this.away, player]);
  }

  /** Those who left keep their points, and can still win. It takes a round to win. */
  result(
    score: (player: string) => number,
    over: boolean,
    played: number,
    lowestWins: boolean,
  ): Result {
    const scores = new Map(this.players.map((player) => [player, score(player)]));
    const ranked = lowestWins ? new Map([...scores].map(([player, n]) => [player, -n])) : scores;
    return { over, winners: over && played ? highest(ranked) : [], scores, out: this.out };
  }
}
