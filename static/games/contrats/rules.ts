// Contrats: hired killers, their hits, and the inquiry that closes in on them.

import { Fields, Illegal } from "../../core/rules/fields.ts";
import { Appended, itemsOf } from "../../core/rules/persistent.ts";
import {
  highest,
  type Reader,
  readStop,
  replace,
  type Result,
  type Stop,
} from "../../core/rules/rules.ts";

export const PLAYERS = [2, 5];
export const OPTIONS: string[] = [];

export const LIMIT = 999; // Of any level or reward.
export const ARREST = 3; // Investigation markers.

export interface Contract {
  id: string;
  /** Carried along for the screen, unchecked. */
  title?: unknown;
  operation: number;
  cover: number;
  reward: number;
  needs: string[];
}

export class Killer {
  readonly held: readonly Contract[] = [];
  /** A contract that was given up still counts. */
  readonly hits: number = 0;
  readonly markers: number = 0;

  get money(): number {
    return this.held.reduce((sum, contract) => sum + contract.reward, 0);
  }

  get arrested(): boolean {
    return this.markers >= ARREST;
  }
}

export class Contrats {
  /** Nothing for a player until a hit or a blown cover. */
  readonly killers: ReadonlyMap<string, Killer> = new Map();
  /** Every contract that this game has had. */
  readonly laid: Appended<Contract> | null = null;
  readonly table: readonly Contract[] = [];
  readonly played: boolean = false;
  readonly stopped: boolean = false;

  constructor(readonly players: readonly string[]) {}

  killer(player: string): Killer {
    return this.killers.get(player) ?? new Killer();
  }

  get cards(): readonly Contract[] {
    return itemsOf(this.laid);
  }

  get tableSize(): number {
    return 3 * this.players.length + 1;
  }

  /** Half of the starting targets, rounded up. */
  get hitsToEnd(): number {
    return Math.ceil(this.tableSize / 2);
  }

  get free(): string[] {
    return this.players.filter((player) => !this.killer(player).arrested);
  }

  /** Why the game is over, if it is. */
  get ending(): "stopped" | "last_free" | "half_hit" | "no_contract" | null {
    if (this.stopped) return "stopped";
    if (this.free.length === 1) return "last_free";
    if ([...this.killers.values()].some(({ hits }) => hits >= this.hitsToEnd)) return "half_hit";
    return this.laid && !this.table.length ? "no_contract" : null;
  }

  get over(): boolean {
    return this.ending !== null;
  }

  onTable(contractId: string): Contract {
    const contract = this.table.find(({ id }) => id === contractId);
    if (!contract) throw new Illegal("contract_not_on_table");
    return contract;
  }
}

export interface Contracts {
  type: "contracts";
  cards: readonly Contract[];
}

/** `contract` and `forfeit` are ids. */
export interface Hit {
  type: "hit";
  player: string;
  contract: string;
  equipment?: string[];
  operation: number;
  cover: number;
  /** The contract given up, when the cover fails. */
  forfeit?: string;
}

/** `card` takes the place of the contract whose id is `contract`. */
export interface Swap {
  type: "swap";
  contract: string;
  card: Contract;
}

export type Event = Contracts | Hit | Swap | Stop;

export function start(players: readonly string[]): Contrats {
  return new Contrats(players);
}

export function read(game: Contrats, event: Fields): Event {
  const reader = event.lookup("type", READERS);
  const laidOut = game.laid !== null;
  if ((reader === readContracts) === laidOut) {
    throw new Illegal(laidOut ? "contracts_once" : "contracts_first");
  }
  return reader(game, event);
}

function readContracts(game: Contrats, event: Fields): Contracts {
  const cards = event.items("cards");
  if (cards.length !== game.tableSize) {
    throw new Illegal("contract_count", { needed: game.tableSize, count: cards.length });
  }
  for (const card of cards) game = withCard(game, card);
  return { type: "contracts", cards: game.cards };
}

function readHit(game: Contrats, event: Fields): Hit {
  const player = event.player("player", game.players);
  if (game.killer(player).arrested) throw new Illegal("killer_arrested", { player });
  const contract = game.onTable(event.text("contract"));
  const equipment = event.has("equipment") ? event.texts("equipment") : [];
  const missing = contract.needs.filter((item) => !equipment.includes(item));
  if (missing.length) throw new Illegal("equipment_missing", { equipment: missing.join(", ") });
  const operation = event.integer("operation", -LIMIT, LIMIT);
  const cover = event.integer("cover", -LIMIT, LIMIT);
  if (event.has("forfeit") && verdict(contract, operation, cover) !== "exposed") {
    throw new Illegal("forfeit_needless");
  }
  const forfeit = readForfeit(event);
  return { type: "hit", player, contract: contract.id, equipment, operation, cover, forfeit };
}

function readForfeit(event: Fields): string | undefined {
  return event.has("forfeit") ? event.text("forfeit") : undefined;
}

function readSwap(game: Contrats, event: Fields): Swap {
  const old = game.onTable(event.text("contract"));
  return { type: "swap", contract: old.id, card: readCard(game, event.json.card) };
}

export function apply(game: Contrats, event: Event): Contrats {
  if (event.type !== "contracts" && event.type !== "stop") game = replace(game, { played: true });
  switch (event.type) {
    case "contracts":
      return contracts(game, event);
    case "hit":
      return hit(game, event);
    case "swap":
      return swap(game, event);
    case "stop":
      return stop(game);
  }
}

/** Three contracts a player, and one more, are laid out. */
function contracts(game: Contrats, { cards }: Contracts): Contrats {
  return replace(cards.reduce(withContract, game), { table: cards });
}

/** A player turns up both their lines, against a contract on the table. */
function hit(game: Contrats, event: Hit): Contrats {
  const { player } = event;
  const [contract, killer] = [game.onTable(event.contract), game.killer(player)];
  const outcome = verdict(contract, event.operation, event.cover);
  if (outcome === "exposed") return withKiller(game, player, investigated(killer, player, event));
  if (outcome === "missed") return game;
  const paid = replace(killer, { held: [...killer.held, contract], hits: killer.hits + 1 });
  const table = game.table.filter(({ id }) => id !== contract.id);
  return replace(withKiller(game, player, paid), { table });
}

/** Change of target: a new contract takes the place of one that never returns. */
function swap(game: Contrats, { contract, card }: Swap): Contrats {
  const table = game.table.map((other) => (other.id === contract ? card : other));
  return replace(withContract(game, card), { table });
}

function stop(game: Contrats): Contrats {
  return replace(game, { stopped: true });
}

const READERS: Record<Event["type"], Reader<Contrats, Event>> = {
  contracts: readContracts,
  hit: readHit,
  swap: readSwap,
  stop: readStop,
};

export type Verdict = "exposed" | "missed" | "done";

/** Cover is judged first, and reaching a level exactly is enough. */
export function verdict(contract: Contract, operation: number, cover: number): Verdict {
  if (cover < contract.cover) return "exposed";
  return operation < contract.operation ? "missed" : "done";
}

/** A cover failure costs a marker, or a contract won earlier. */
function investigated(killer: Killer, player: string, { forfeit }: Hit): Killer {
  if (forfeit === undefined) return replace(killer, { markers: killer.markers + 1 });
  const held = killer.held.filter(({ id }) => id !== forfeit);
  if (held.length === killer.held.length) throw new Illegal("forfeit_not_held", { player });
  return replace(killer, { held });
}

function withKiller(game: Contrats, player: string, killer: Killer): Contrats {
  return replace(game, { killers: new Map(game.killers).set(player, killer) });
}

/** The game once it has seen one more contract, under an id of its own. */
function withCard(game: Contrats, value: unknown): Contrats {
  return withContract(game, readCard(game, value));
}

function withContract(game: Contrats, contract: Contract): Contrats {
  return replace(game, { laid: new Appended(game.laid, contract) });
}

function readCard(game: Contrats, value: unknown): Contract {
  const card = new Fields(value, "card");
  const contract = {
    id: card.text("id"),
    title: card.json.title,
    operation: card.integer("operation", 0, LIMIT),
    cover: card.integer("cover", 0, LIMIT),
    reward: card.integer("reward", 0, LIMIT),
    needs: card.has("needs") ? card.texts("needs") : [],
  };
  if (!contract.id) throw new Illegal("contract_id_empty");
  if (game.cards.some(({ id }) => id === contract.id)) {
    throw new Illegal("contract_id_taken", { id: contract.id });
  }
  return contract;
}

/** Of those still free: the most money, then the fewest markers. */
function winners(game: Contrats): string[] {
  if (!game.over || !game.played) return [];
  const richest = highest(new Map(game.free.map((player) => [player, game.killer(player).money])));
  return highest(new Map(richest.map((player) => [player, -game.killer(player).markers])));
}

export function result(game: Contrats): Result {
  return {
    over: game.over,
    winners: winners(game),
    scores: new Map(game.players.map((player) => [player, game.killer(player).money])),
    out: game.players.filter((player) => game.killer(player).arrested),
  };
}
