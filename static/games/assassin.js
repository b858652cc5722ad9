// Assassin, or wink murder: a series of rounds. Scoring uses public facts only.

import { Illegal } from "./fields.js";
import { FEWEST, MOST, Roster } from "./roster.js";
import { distinct, replace } from "./rules.js";

/** @typedef {import("./fields.js").Fields} Fields */

export const PLAYERS = [FEWEST, MOST];
export const OPTIONS = ["rounds"];

/** From this many players: a queen, a knight, an idiot, and perhaps an accomplice. */
export const FULL_CAST = 6;
const FINDINGS = ["assassin", "accomplice", "innocent"];
const SIDES = ["police", "assassin"];

/** A finished round. */
export class Round {
  /**
   * @param {string} police @param {string} assassin @param {string | null} accomplice
   * @param {string} winner
   */
  constructor(police, assassin, accomplice, winner) {
    this.police = police;
    this.assassin = assassin;
    this.accomplice = accomplice;
    this.winner = winner;
  }

  get culprits() {
    return this.accomplice ? [this.assassin, this.accomplice] : [this.assassin];
  }

  get scorers() {
    return this.winner === "police" ? [this.police] : this.culprits;
  }
}

/** What the whole table has seen of the round under way. */
class Inquiry {
  begun = false; // Stays true if every victim is revived.
  /** @type {string | null} */ police = null;
  /** @type {string[]} */ dead = [];
  /** What each was found to be. @type {Map<string, string>} */ accused = new Map();

  /** @param {string} finding */
  found(finding) {
    return [...this.accused.keys()].filter((player) => this.accused.get(player) === finding);
  }
}

export class Assassin {
  /** @type {Round[]} */ rounds = [];
  inquiry = new Inquiry();
  stopped = false;

  /** @param {Roster} roster @param {number | null} limit */
  constructor(roster, limit) {
    this.roster = roster;
    this.limit = limit;
  }

  get players() {
    return this.roster.players;
  }

  get over() {
    return this.stopped || this.rounds.length === this.limit;
  }

  get fullCast() {
    return this.roster.present.length >= FULL_CAST;
  }

  get alive() {
    const gone = [...this.inquiry.dead, ...this.inquiry.accused.keys()];
    return this.roster.present.filter((player) => !gone.includes(player));
  }

  /** -1 after one mistake too many. */
  get mistakesLeft() {
    return mistakesAllowed(this.roster.present.length) - this.inquiry.found("innocent").length;
  }

  /** @param {string} player */
  score(player) {
    return this.rounds.filter((played) => played.scorers.includes(player)).length;
  }
}

/** @typedef {(game: Assassin, event: Fields) => Assassin} Rule */

/** None with 4 or 5 players, one with 6 or 7, two with 8 or more. @param {number} count */
export function mistakesAllowed(count) {
  if (count < 6) return 0;
  return count < 8 ? 1 : 2;
}

/** @param {string[]} players @param {Fields} options */
export function start(players, options) {
  const limit = options.has("rounds") ? options.integer("rounds", 1, 99) : null;
  return new Assassin(new Roster(players), limit);
}

/** @param {Assassin} game @param {Fields} event */
export function play(game, event) {
  const rule = event.lookup("type", EVENTS);
  if (game.mistakesLeft < 0 && ![finish, abandon, stop].includes(rule)) {
    throw new Illegal("too_many_mistakes");
  }
  return rule(game, event);
}

/** Someone says “I’m dead!”. The officer cannot be killed. @type {Rule} */
function death(game, event) {
  const player = living(game, event, "player");
  if (player === game.inquiry.police) throw new Illegal("officer_cannot_die", { player });
  const dead = [...game.inquiry.dead, player];
  return replace(game, { inquiry: replace(game.inquiry, { begun: true, dead }) });
}

/** A victim of a wink comes back. Nobody revives the officer's victims. @type {Rule} */
function revive(game, event) {
  const player = seated(game, event, "player");
  if (!game.fullCast) throw new Illegal("nobody_revives", { limit: FULL_CAST });
  if (!game.inquiry.dead.includes(player)) throw new Illegal("not_a_victim", { player });
  const dead = game.inquiry.dead.filter((other) => other !== player);
  return replace(game, { inquiry: replace(game.inquiry, { dead }) });
}

/** The officer names a suspect, who is out of the round whatever their card. @type {Rule} */
function accuse(game, event) {
  const police = living(game, event, "police");
  const suspect = living(game, event, "suspect");
  distinct([police, suspect]);
  checkOfficer(game, police);
  const found = event.choice("found", FINDINGS);
  if (found === "accomplice") checkAccomplice(game);
  const [earlier] = game.inquiry.found(found);
  if (found !== "innocent" && earlier) throw new Illegal("already_unmasked", { player: earlier });
  const accused = new Map(game.inquiry.accused).set(suspect, found);
  return replace(game, { inquiry: replace(game.inquiry, { begun: true, police, accused }) });
}

/** A point for the officer, or for the assassin and the accomplice. @type {Rule} */
function finish(game, event) {
  const played = new Round(
    seated(game, event, "police"),
    seated(game, event, "assassin"),
    event.has("accomplice") ? seated(game, event, "accomplice") : null,
    event.choice("winner", SIDES),
  );
  distinct([played.police, ...played.culprits]);
  if (played.accomplice) checkAccomplice(game);
  checkOfficer(game, played.police);
  for (const [suspect, found] of game.inquiry.accused) {
    if (found === "innocent" && played.culprits.includes(suspect)) {
      throw new Illegal("found_innocent", { player: suspect });
    }
    if (found === "assassin" && suspect !== played.assassin) {
      throw new Illegal("other_assassin", { player: suspect });
    }
    if (found === "accomplice" && suspect !== played.accomplice) {
      throw new Illegal("other_accomplice", { player: suspect });
    }
  }
  if (game.mistakesLeft < 0 && played.winner === "police") throw new Illegal("too_many_mistakes");
  return replace(game, { rounds: [...game.rounds, played], inquiry: new Inquiry() });
}

/** A misdeal: no point, and the round is not counted. @type {Rule} */
function abandon(game) {
  return replace(game, { inquiry: new Inquiry() });
}

/** @type {Rule} */
function join(game, event) {
  checkBetweenRounds(game);
  return replace(game, { roster: game.roster.join(event) });
}

/** @type {Rule} */
function leave(game, event) {
  checkBetweenRounds(game);
  return replace(game, { roster: game.roster.leave(event) });
}

/** @type {Rule} */
function stop(game) {
  return replace(game, { stopped: true });
}

/** @type {Record<string, Rule>} */
const EVENTS = { death, revive, accuse, round: finish, void: abandon, join, leave, stop };

/**
 * The player in this field, who must be present.
 * @param {Assassin} game @param {Fields} event @param {string} name
 */
function seated(game, event, name) {
  const player = event.player(name, game.players);
  game.roster.checkPresent(player);
  return player;
}

/**
 * The player in this field, who must be alive.
 * @param {Assassin} game @param {Fields} event @param {string} name
 */
function living(game, event, name) {
  const player = seated(game, event, name);
  if (!game.alive.includes(player)) throw new Illegal("not_alive", { player });
  return player;
}

/** @param {Assassin} game @param {string} police */
function checkOfficer(game, police) {
  const known = game.inquiry.police;
  if (known !== null && known !== police) throw new Illegal("other_officer", { player: known });
}

/** @param {Assassin} game */
function checkAccomplice(game) {
  if (!game.fullCast) throw new Illegal("no_accomplice", { limit: FULL_CAST });
}

/** @param {Assassin} game */
function checkBetweenRounds(game) {
  if (game.inquiry.begun) throw new Illegal("inquiry_under_way");
}

/** @param {Assassin} game */
export function result(game) {
  return game.roster.result((player) => game.score(player), game.over, game.rounds.length);
}
