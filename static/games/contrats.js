// Contrats: hired killers, their hits, and the inquiry that closes in on them.

import { Fields, Illegal } from "./fields.js";
import { highest, replace } from "./rules.js";

export const PLAYERS = [2, 5];
/** @type {string[]} */
export const OPTIONS = [];

export const LIMIT = 999; // Of any level or reward.
export const ARREST = 3; // Investigation markers.

/**
 * @typedef {object} Contract
 * @property {string} id
 * @property {number} operation
 * @property {number} cover
 * @property {number} reward
 * @property {string[]} needs
 * @property {unknown} [title] Carried along for the screen, unchecked.
 */

export class Killer {
  /** @type {Contract[]} */ held = [];
  hits = 0; // A contract that was given up still counts.
  markers = 0;

  get money() {
    return this.held.reduce((sum, contract) => sum + contract.reward, 0);
  }

  get arrested() {
    return this.markers >= ARREST;
  }
}

export class Contrats {
  /** Every contract that this game has had. @type {Contract[]} */ cards = [];
  /** @type {Contract[]} */ table = [];
  played = false;
  stopped = false;

  /** @param {string[]} players */
  constructor(players) {
    this.players = players;
    this.killers = new Map(players.map((player) => [player, new Killer()]));
  }

  /** @param {string} player */
  killer(player) {
    return /** @type {Killer} */ (this.killers.get(player));
  }

  get tableSize() {
    return 3 * this.players.length + 1;
  }

  /** Half of the starting targets, rounded up. */
  get hitsToEnd() {
    return Math.ceil(this.tableSize / 2);
  }

  get free() {
    return this.players.filter((player) => !this.killer(player).arrested);
  }

  /** Why the game is over, if it is. */
  get ending() {
    if (this.stopped) return "stopped";
    if (this.free.length === 1) return "last_free";
    if ([...this.killers.values()].some(({ hits }) => hits >= this.hitsToEnd)) return "half_hit";
    return this.cards.length && !this.table.length ? "no_contract" : null;
  }

  get over() {
    return this.ending !== null;
  }

  /** @param {string} contractId */
  onTable(contractId) {
    const contract = this.table.find(({ id }) => id === contractId);
    if (!contract) throw new Illegal("contract_not_on_table");
    return contract;
  }
}

/** @param {string[]} players */
export function start(players) {
  return new Contrats(players);
}

/** @param {Contrats} game @param {Fields} event */
export function play(game, event) {
  const rule = event.lookup("type", EVENTS);
  if ((rule === contracts) === game.cards.length > 0) {
    throw new Illegal(game.cards.length ? "contracts_once" : "contracts_first");
  }
  if (rule !== contracts && rule !== stop) game = replace(game, { played: true });
  return rule(game, event);
}

/**
 * Three contracts a player, and one more, are laid out.
 * @param {Contrats} game @param {Fields} event
 */
function contracts(game, event) {
  const cards = event.items("cards");
  if (cards.length !== game.tableSize) {
    throw new Illegal("contract_count", { needed: game.tableSize, count: cards.length });
  }
  for (const card of cards) game = withCard(game, card);
  return replace(game, { table: game.cards });
}

/**
 * A player turns up both their lines, against a contract on the table.
 * @param {Contrats} game @param {Fields} event
 */
function hit(game, event) {
  const player = event.player("player", game.players);
  let killer = game.killer(player);
  if (killer.arrested) throw new Illegal("killer_arrested", { player });
  const contract = game.onTable(event.text("contract"));
  const equipment = event.has("equipment") ? event.texts("equipment") : [];
  const missing = contract.needs.filter((item) => !equipment.includes(item));
  if (missing.length) throw new Illegal("equipment_missing", { equipment: missing.join(", ") });
  const operation = event.integer("operation", -LIMIT, LIMIT);
  const cover = event.integer("cover", -LIMIT, LIMIT);

  const outcome = verdict(contract, operation, cover);
  if (outcome === "exposed") return withKiller(game, player, investigated(killer, player, event));
  if (event.has("forfeit")) throw new Illegal("forfeit_needless");
  if (outcome === "missed") return game;
  killer = replace(killer, { held: [...killer.held, contract], hits: killer.hits + 1 });
  const table = game.table.filter((other) => other !== contract);
  return replace(withKiller(game, player, killer), { table });
}

/**
 * Change of target: a new contract takes the place of one that never returns.
 * @param {Contrats} game @param {Fields} event
 */
function swap(game, event) {
  const old = game.onTable(event.text("contract"));
  game = withCard(game, event.json.card);
  const table = game.table.map((other) =>
    other === old ? game.cards[game.cards.length - 1] : other,
  );
  return replace(game, { table });
}

/** @param {Contrats} game */
function stop(game) {
  return replace(game, { stopped: true });
}

/** @type {Record<string, (game: Contrats, event: Fields) => Contrats>} */
const EVENTS = { contracts, hit, swap, stop };

/**
 * Cover is judged first, and reaching a level exactly is enough.
 * @param {Contract} contract @param {number} operation @param {number} cover
 */
export function verdict(contract, operation, cover) {
  if (cover < contract.cover) return "exposed";
  return operation < contract.operation ? "missed" : "done";
}

/**
 * A cover failure costs a marker, or a contract won earlier.
 * @param {Killer} killer @param {string} player @param {Fields} event
 */
function investigated(killer, player, event) {
  if (!event.has("forfeit")) return replace(killer, { markers: killer.markers + 1 });
  const forfeit = event.text("forfeit");
  const held = killer.held.filter(({ id }) => id !== forfeit);
  if (held.length === killer.held.length) throw new Illegal("forfeit_not_held", { player });
  return replace(killer, { held });
}

/** @param {Contrats} game @param {string} player @param {Killer} killer */
function withKiller(game, player, killer) {
  return replace(game, { killers: new Map(game.killers).set(player, killer) });
}

/**
 * The game once it has seen one more contract, under an id of its own.
 * @param {Contrats} game @param {unknown} value
 */
function withCard(game, value) {
  const card = new Fields(value, "card");
  const contract = {
    id: card.text("id"),
    operation: card.integer("operation", 0, LIMIT),
    cover: card.integer("cover", 0, LIMIT),
    reward: card.integer("reward", 0, LIMIT),
    needs: card.has("needs") ? card.texts("needs") : [],
    title: card.json.title,
  };
  if (!contract.id) throw new Illegal("contract_id_empty");
  if (game.cards.some(({ id }) => id === contract.id)) {
    throw new Illegal("contract_id_taken", { id: contract.id });
  }
  return replace(game, { cards: [...game.cards, contract] });
}

/** Of those still free: the most money, then the fewest markers. @param {Contrats} game */
function winners(game) {
  if (!game.over || !game.played) return [];
  const richest = highest(new Map(game.free.map((player) => [player, game.killer(player).money])));
  return highest(new Map(richest.map((player) => [player, -game.killer(player).markers])));
}

/** @param {Contrats} game */
export function result(game) {
  return {
    over: game.over,
    winners: winners(game),
    scores: new Map(game.players.map((player) => [player, game.killer(player).money])),
    out: game.players.filter((player) => game.killer(player).arrested),
  };
}
