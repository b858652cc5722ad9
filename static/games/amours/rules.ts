// Amours et Trahisons: weddings, divorces and rings. Scoring uses public facts only.

import { Fields, Illegal, type Pair } from "../../core/rules/fields.ts";
import {
  distinct,
  type Reader,
  readStop,
  replace,
  type Result,
  type Stop,
} from "../../core/rules/rules.ts";

export const PLAYERS = [8, 16];
export const OPTIONS = ["chosen_lovers", "remarriage_breaks_ties"];

export interface Couple {
  readonly partners: Pair;
  readonly doubles: number;
  /** The turn that made it; 0 for a starting couple. */
  readonly formed: number;
  readonly byWedding: boolean;
}

export class Amours {
  /** Nothing for a player until they witness a wedding. */
  readonly singles: ReadonlyMap<string, number> = new Map();
  readonly couples: readonly Couple[] = [];
  readonly cupid: string | null = null;
  readonly cupidIsIn: boolean = false;
  readonly cupidDoubles: number = 0;
  readonly turns: number = 0;
  readonly stopped: boolean = false;

  constructor(
    readonly players: readonly string[],
    readonly chosenLovers: boolean,
    readonly remarriageBreaksTies: boolean,
  ) {}

  get over(): boolean {
    return this.stopped || this.couples.length === 2;
  }

  isIn(player: string): boolean {
    if (player === this.cupid) return this.cupidIsIn;
    return !this.couples.length || this.couples.some((couple) => couple.partners.includes(player));
  }

  coupleOf(player: string): Couple {
    const couple = this.couples.find(({ partners }) => partners.includes(player));
    if (!couple) throw new Illegal("not_married", { player });
    return couple;
  }

  spouseOf(player: string): string {
    const [first, second] = this.coupleOf(player).partners;
    return player === first ? second : first;
  }

  singlesOf(player: string): number {
    return this.singles.get(player) ?? 0;
  }

  rings({ doubles, partners }: Couple): number {
    return 2 * doubles + this.singlesOf(partners[0]) + this.singlesOf(partners[1]);
  }

  score(player: string): number {
    if (player === this.cupid) return this.singlesOf(player) + 2 * this.cupidDoubles;
    if (this.couples.length && this.isIn(player)) return this.rings(this.coupleOf(player));
    return this.singlesOf(player);
  }
}

export interface Couples {
  type: "couples";
  pairs: Pair[];
  /** Témoin stands in for the cards, though it has no lovers to deal. */
  cast?: boolean;
}

export interface Wedding {
  type: "wedding";
  lovers: Pair;
  witnesses: Pair;
}

export interface Divorce {
  type: "divorce";
  accuser: string;
  named: string;
  confessed: boolean;
  /** The accuser's own, when they were wrong. */
  lover?: string;
}

export interface Cupid {
  type: "cupid";
  named: Pair;
  right: boolean;
}

export interface Leave {
  type: "leave";
  player: string;
  with_spouse?: boolean;
  lover?: string;
}

export type Event = Couples | Wedding | Divorce | Cupid | Leave | Stop;

export function start(players: readonly string[], options: Fields): Amours {
  return new Amours(
    players,
    options.flag("chosen_lovers", false),
    options.flag("remarriage_breaks_ties", false),
  );
}

const READERS: Record<Event["type"], Reader<Amours, Event>> = {
  couples: readCouples,
  wedding: readWedding,
  divorce: readDivorce,
  cupid: readCupid,
  leave: readLeave,
  stop: readStop,
};

export function read(game: Amours, event: Fields): Event {
  const reader = event.lookup("type", READERS);
  const introduced = game.couples.length > 0;
  if ((reader === readCouples) === introduced) {
    throw new Illegal(introduced ? "couples_once" : "couples_first");
  }
  return reader(game, event);
}

function readCouples(game: Amours, event: Fields): Couples {
  const pairs = event.items("pairs").map((pair) =>
    new Fields({ pairs: pair }).pair("pairs", game.players)
  );
  return { type: "couples", pairs };
}

function readWedding(game: Amours, event: Fields): Wedding {
  return {
    type: "wedding",
    lovers: event.pair("lovers", game.players),
    witnesses: event.pair("witnesses", game.players),
  };
}

function readDivorce(game: Amours, event: Fields): Divorce {
  const accuser = event.player("accuser", game.players);
  const named = event.player("named", game.players);
  checkApart(game, accuser, named);
  const confessed = event.flag("confessed");
  const lover = confessed ? undefined : readLover(game, event);
  return { type: "divorce", accuser, named, confessed, lover };
}

function readCupid(game: Amours, event: Fields): Cupid {
  if (!game.cupidIsIn) throw new Illegal("no_cupid");
  const named = event.pair("named", game.players);
  checkApart(game, ...named);
  return { type: "cupid", named, right: event.flag("right") };
}

function readLeave(game: Amours, event: Fields): Leave {
  const player = event.player("player", game.players);
  if (!game.isIn(player)) throw new Illegal("already_out", { player });
  if (player === game.cupid) return { type: "leave", player };
  if (event.flag("with_spouse", false)) return { type: "leave", player, with_spouse: true };
  return { type: "leave", player, lover: readLover(game, event) };
}

function readLover(game: Amours, event: Fields): string | undefined {
  return event.has("lover") ? event.player("lover", game.players) : undefined;
}

export function apply(game: Amours, event: Event): Amours {
  if (event.type !== "couples" && event.type !== "stop") {
    game = replace(game, { turns: game.turns + 1 });
  }
  switch (event.type) {
    case "couples":
      return couples(game, event);
    case "wedding":
      return wedding(game, event);
    case "divorce":
      return divorce(game, event);
    case "cupid":
      return cupid(game, event);
    case "leave":
      return leave(game, event);
    case "stop":
      return stop(game);
  }
}

/** The introductions. Whoever nobody marries is the Black Cupid. */
function couples(game: Amours, { pairs }: Couples): Amours {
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

/** Two lovers marry; the spouses they leave behind are out. */
function wedding(game: Amours, { lovers: [a, b], witnesses }: Wedding): Amours {
  const doubles = doublesOf(game, a, b);
  if (witnesses.includes(a) || witnesses.includes(b)) throw new Illegal("own_witness");
  if (witnesses[0] === witnesses[1] && witnesses[0] !== game.cupid) {
    throw new Illegal("witness_twice", { player: witnesses[0] });
  }
  const singles = new Map(game.singles);
  for (const witness of witnesses) singles.set(witness, (singles.get(witness) ?? 0) + 1);
  return replace(marry(game, a, b, doubles + 1, true), { singles });
}

/** Someone names their spouse's lover. Whichever pair of lovers is exposed is out. */
function divorce(game: Amours, event: Divorce): Amours {
  if (!event.confessed) return fall(game, event.accuser, event);
  const doubles = doublesOf(game, event.accuser, event.named);
  return marry(game, event.accuser, game.spouseOf(event.named), doubles);
}

/** The Black Cupid accuses two players of being lovers. */
function cupid(game: Amours, { named: [a, b], right }: Cupid): Amours {
  if (!right) return replace(game, { cupidIsIn: false });
  const doubles = doublesOf(game, a, b);
  const after = marry(game, game.spouseOf(a), game.spouseOf(b), 0);
  return replace(after, { cupidDoubles: game.cupidDoubles + doubles });
}

/** Someone goes home, and nobody takes their seat. */
function leave(game: Amours, event: Leave): Amours {
  if (event.player === game.cupid) return replace(game, { cupidIsIn: false });
  if (event.with_spouse) return without(game, event.player);
  return fall(game, event.player, event);
}

function stop(game: Amours): Amours {
  return replace(game, { stopped: true });
}

/** Pairs the sides by two shuffles. Whoever is left over on the larger one is Cupid. */
export function drawCouples(
  sideA: readonly string[],
  sideB: readonly string[],
  seats: readonly string[],
  draw: (size: number) => readonly number[],
): Pair[] {
  const [a, b] = [sideA, sideB].map((side) => draw(side.length).map((index) => side[index]));
  const pairs = a.slice(0, b.length).map((player, index): Pair => [player, b[index]]);
  return pairs.sort(([x], [y]) => seats.indexOf(x) - seats.indexOf(y));
}

function checkApart(game: Amours, a: string, b: string): void {
  if (game.coupleOf(a) === game.coupleOf(b)) throw new Illegal("same_couple");
}

/** The double rings at stake between two players, who must be in different couples. */
function doublesOf(game: Amours, a: string, b: string): number {
  checkApart(game, a, b);
  return game.coupleOf(a).doubles + game.coupleOf(b).doubles;
}

/** The game without this player's couple. */
function without(game: Amours, player: string): Amours {
  const gone = game.coupleOf(player);
  return replace(game, { couples: game.couples.filter((couple) => couple !== gone) });
}

/** One new couple replaces two old ones. */
function marry(game: Amours, a: string, b: string, doubles: number, byWedding = false): Amours {
  // Side A stays first, so that new lovers can still be dealt across the sides.
  const partners: Pair = game.coupleOf(a).partners[0] === a ? [a, b] : [b, a];
  const others = without(without(game, a), b).couples;
  return replace(game, {
    couples: [...others, { partners, doubles, formed: game.turns, byWedding }],
  });
}

/** A player is out with their lover, and the two spouses marry. */
function fall(game: Amours, player: string, { lover }: Divorce | Leave): Amours {
  if (lover === undefined) {
    if (!game.chosenLovers) throw new Illegal("lover_needed", { player });
    return without(game, player);
  }
  const doubles = doublesOf(game, player, lover);
  return marry(game, game.spouseOf(player), game.spouseOf(lover), doubles);
}

/** Most rings, then the last wedding, then the newest. Only starting couples can tie. */
export function bestCouples(game: Amours): Couple[] {
  const most = Math.max(...game.couples.map((couple) => game.rings(couple)));
  let best = game.couples.filter((couple) => game.rings(couple) === most);
  if (!game.remarriageBreaksTies && best.some((couple) => couple.byWedding)) {
    best = best.filter((couple) => couple.byWedding);
  }
  const newest = Math.max(...best.map((couple) => couple.formed));
  return best.filter((couple) => couple.formed === newest);
}

function winners(game: Amours): string[] {
  if (!game.over || !game.turns) return [];
  const best = bestCouples(game);
  if (game.cupid && game.cupidIsIn && game.score(game.cupid) > game.rings(best[0])) {
    return [game.cupid];
  }
  return game.players.filter((player) => best.some(({ partners }) => partners.includes(player)));
}

export function result(game: Amours): Result {
  return {
    over: game.over,
    winners: winners(game),
    scores: new Map(game.players.map((player) => [player, game.score(player)])),
    out: game.players.filter((player) => !game.isIn(player)),
  };
}
