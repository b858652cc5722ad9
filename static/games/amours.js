// Amours et Trahisons: weddings, divorces and rings. Scoring uses public facts only.

import { Fields, Illegal } from "./fields.js";
import { distinct, replace } from "./rules.js";

export const PLAYERS = [8, 16];
export const OPTIONS = ["chosen_lovers", "remarriage_breaks_ties"];

/**
 * @typedef {object} Couple
 * @property {[string, string]} partners
 * @property {number} doubles
 * @property {number} formed The turn that made it; 0 for a starting couple.
 * @property {boolean} byWedding
 */

export class Amours {
  /** @type {Couple[]} */ couples = [];
  /** @type {string | null} */ cupid = null;
  cupidIsIn = false;
  cupidDoubles = 0;
  turns = 0;
  stopped = false;

  /** @param {string[]} players @param {boolean} chosenLovers @param {boolean} remarriageBreaksTies */
  constructor(players, chosenLovers, remarriageBreaksTies) {
    this.players = players;
    this.chosenLovers = chosenLovers;
    this.remarriageBreaksTies = remarriageBreaksTies;
    this.singles = new Map(players.map((player) => [player, 0]));
  }

  get over() {
    return this.stopped || this.couples.length === 2;
  }

  /** @param {string} player */
  isIn(player) {
    if (player === this.cupid) return this.cupidIsIn;
    return !this.couples.length || this.couples.some((couple) => couple.partners.includes(player));
  }

  /** @param {string} player */
  coupleOf(player) {
    const couple = this.couples.find(({ partners }) => partners.includes(player));
    if (!couple) throw new Illegal("not_married", { player });
    return couple;
  }

  /** @param {string} player */
  spouseOf(player) {
    const [first, second] = this.coupleOf(player).partners;
    return player === first ? second : first;
  }

  /** @param {string} player */
  singlesOf(player) {
    return this.singles.get(player) ?? 0;
  }

  /** @param {Couple} couple */
  rings({ doubles, partners }) {
    return 2 * doubles + this.singlesOf(partners[0]) + this.singlesOf(partners[1]);
  }

  /** @param {string} player */
  score(player) {
    if (player === this.cupid) return this.singlesOf(player) + 2 * this.cupidDoubles;
    if (this.couples.length && this.isIn(player)) return this.rings(this.coupleOf(player));
    return this.singlesOf(player);
  }
}

/** @typedef {(game: Amours, event: Fields) => Amours} Rule */

/** @param {string[]} players @param {Fields} options */
export function start(players, options) {
  return new Amours(
    players,
    options.flag("chosen_lovers", false),
    options.flag("remarriage_breaks_ties", false),
  );
}

/** @param {Amours} game @param {Fields} event */
export function play(game, event) {
  const rule = event.lookup("type", EVENTS);
  if ((rule === couples) === game.couples.length > 0) {
    throw new Illegal(game.couples.length ? "couples_once" : "couples_first");
  }
  if (rule === couples || rule === stop) return rule(game, event);
  return rule(replace(game, { turns: game.turns + 1 }), event);
}

/** The introductions. Whoever nobody marries is the Black Cupid. @type {Rule} */
function couples(game, event) {
  const pairs = event
    .items("pairs")
    .map((pair) => new Fields({ pairs: pair }).pair("pairs", game.players));
  const married = pairs.flat();
  distinct(married);
  const alone = game.players.filter((player) => !married.includes(player));
  if (alone.length > 1) throw new Illegal("left_alone", { count: alone.length });
  return replace(game, {
    couples: pairs.map((partners) => ({ partners, doubles: 0, formed: 0, byWedding: false })),
    cupid: alone[0] ?? null,
    cupidIsIn: alone.length > 0,
  });
}

/** Two lovers marry; the spouses they leave behind are out. @type {Rule} */
function wedding(game, event) {
  const [a, b] = event.pair("lovers", game.players);
  const witnesses = event.pair("witnesses", game.players);
  const doubles = doublesOf(game, a, b);
  if (witnesses.includes(a) || witnesses.includes(b)) throw new Illegal("own_witness");
  if (witnesses[0] === witnesses[1] && witnesses[0] !== game.cupid) {
    throw new Illegal("witness_twice", { player: witnesses[0] });
  }
  const singles = new Map(game.singles);
  for (const witness of witnesses) singles.set(witness, (singles.get(witness) ?? 0) + 1);
  return replace(marry(game, a, b, doubles + 1, true), { singles });
}

/** Someone names their spouse's lover. Whichever pair of lovers is exposed is out. @type {Rule} */
function divorce(game, event) {
  const accuser = event.player("accuser", game.players);
  const named = event.player("named", game.players);
  const doubles = doublesOf(game, accuser, named);
  if (event.flag("confessed")) return marry(game, accuser, game.spouseOf(named), doubles);
  return fall(game, accuser, event);
}

/** The Black Cupid accuses two players of being lovers. @type {Rule} */
function cupid(game, event) {
  if (!game.cupidIsIn) throw new Illegal("no_cupid");
  const [a, b] = event.pair("named", game.players);
  const doubles = doublesOf(game, a, b);
  if (!event.flag("right")) return replace(game, { cupidIsIn: false });
  const after = marry(game, game.spouseOf(a), game.spouseOf(b), 0);
  return replace(after, { cupidDoubles: game.cupidDoubles + doubles });
}

/** Someone goes home, and nobody takes their seat. @type {Rule} */
function leave(game, event) {
  const player = event.player("player", game.players);
  if (!game.isIn(player)) throw new Illegal("already_out", { player });
  if (player === game.cupid) return replace(game, { cupidIsIn: false });
  if (event.flag("with_spouse", false)) return without(game, player);
  return fall(game, player, event);
}

/** @type {Rule} */
function stop(game) {
  return replace(game, { stopped: true });
}

/** @type {Record<string, Rule>} */
const EVENTS = { couples, wedding, divorce, cupid, leave, stop };

/**
 * The double rings at stake between two players, who must be in different couples.
 * @param {Amours} game @param {string} a @param {string} b
 */
function doublesOf(game, a, b) {
  const [first, second] = [game.coupleOf(a), game.coupleOf(b)];
  if (first === second) throw new Illegal("same_couple");
  return first.doubles + second.doubles;
}

/** The game without this player's couple. @param {Amours} game @param {string} player */
function without(game, player) {
  const gone = game.coupleOf(player);
  return replace(game, { couples: game.couples.filter((couple) => couple !== gone) });
}

/**
 * One new couple replaces two old ones.
 * @param {Amours} game @param {string} a @param {string} b @param {number} doubles
 */
function marry(game, a, b, doubles, byWedding = false) {
  // Side A stays first, so that new lovers can still be dealt across the sides.
  /** @type {[string, string]} */
  const partners = game.coupleOf(a).partners[0] === a ? [a, b] : [b, a];
  const others = without(without(game, a), b).couples;
  return replace(game, {
    couples: [...others, { partners, doubles, formed: game.turns, byWedding }],
  });
}

/**
 * A player is out with their lover, and the two spouses marry.
 * @param {Amours} game @param {string} player @param {Fields} event
 */
function fall(game, player, event) {
  if (!event.has("lover")) {
    if (!game.chosenLovers) throw new Illegal("lover_needed", { player });
    return without(game, player);
  }
  const lover = event.player("lover", game.players);
  const doubles = doublesOf(game, player, lover);
  return marry(game, game.spouseOf(player), game.spouseOf(lover), doubles);
}

/**
 * Most rings, then the last wedding, then the newest. Only starting couples can tie.
 * @param {Amours} game
 */
export function bestCouples(game) {
  const most = Math.max(...game.couples.map((couple) => game.rings(couple)));
  let best = game.couples.filter((couple) => game.rings(couple) === most);
  if (!game.remarriageBreaksTies && best.some((couple) => couple.byWedding)) {
    best = best.filter((couple) => couple.byWedding);
  }
  const newest = Math.max(...best.map((couple) => couple.formed));
  return best.filter((couple) => couple.formed === newest);
}

/** @param {Amours} game */
export function winners(game) {
  if (!game.over || !game.turns) return [];
  const best = bestCouples(game);
  if (game.cupid && game.cupidIsIn && game.score(game.cupid) > game.rings(best[0])) {
    return [game.cupid];
  }
  return game.players.filter((player) => best.some(({ partners }) => partners.includes(player)));
}

/** @param {Amours} game @returns {import("./rules.js").Result} */
export function result(game) {
  return {
    over: game.over,
    winners: winners(game),
    scores: new Map(game.players.map((player) => [player, game.score(player)])),
    out: game.players.filter((player) => !game.isIn(player)),
  };
}
