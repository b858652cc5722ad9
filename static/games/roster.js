// Who is at the table, in the games that guests may join and leave between rounds.

import { Illegal } from "./fields.js";
import { highest } from "./rules.js";

export const FEWEST = 4;
export const MOST = 30;

export class Roster {
  /** @param {string[]} players In seat order, with late joiners last. @param {string[]} away */
  constructor(players, away = []) {
    this.players = players;
    this.away = away;
  }

  get present() {
    return this.players.filter((player) => !this.away.includes(player));
  }

  get out() {
    return this.players.filter((player) => this.away.includes(player));
  }

  /** @param {...string} players */
  checkPresent(...players) {
    for (const player of players) {
      if (this.away.includes(player)) throw new Illegal("not_present", { player });
    }
  }

  /** A new name, or someone who left and has their seat back. @param {import("./fields.js").Fields} event */
  join(event) {
    const player = event.text("player");
    if (!player) throw new Illegal("nameless_player");
    if (this.present.includes(player)) throw new Illegal("already_present", { player });
    if (this.present.length >= MOST) throw new Illegal("table_full", { limit: MOST });
    const players = this.away.includes(player) ? this.players : [...this.players, player];
    return new Roster(
      players,
      this.away.filter((other) => other !== player),
    );
  }

  /** @param {import("./fields.js").Fields} event */
  leave(event) {
    const player = event.player("player", this.players);
    this.checkPresent(player);
    if (this.present.length <= FEWEST) throw new Illegal("table_too_small", { limit: FEWEST });
    return new Roster(this.players, [...this.away, player]);
  }

  /**
   * Those who left keep their points, and can still win. It takes a round to win.
   * @param {(player: string) => number} score @param {boolean} over @param {number} played
   * @returns {import("./rules.js").Result}
   */
  result(score, over, played) {
    const scores = new Map(this.players.map((player) => [player, score(player)]));
    return { over, winners: over && played ? highest(scores) : [], scores, out: this.out };
  }
}
