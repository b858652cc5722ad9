// Who has nothing to play, and where each of them could go. Public facts and the host's wishes only.

import type { Evening } from "../../core/evening/evening.ts";
import type { Game } from "../../core/evening/game.ts";
import { attempt, Refusal } from "../../core/rules/fields.ts";
import { GAMES } from "../../core/rules/registry.ts";
import { type Join, rosterOf } from "../../core/rules/roster.ts";
import { advance } from "../../core/rules/rules.ts";
import { engaged, isTooYoung } from "../../play/elsewhere.ts";
import { company, isHere, playing } from "../../play/presence.ts";
import { inLayer, LAYERS } from "./plan.ts";
import { fewest, isBehind, most } from "./sizes.ts";

/** From the best to the last resort. */
const WAYS = ["seat", "rematch", "join", "round", "new", "next"] as const;

/**
 * Take over an empty `seat`, play the `rematch` of a table that has finished, `join` now, join
 * after this `round`, start a `new` table with the others, or wait for a table's `next` game.
 */
export type Suggestion =
  | { way: "seat"; game: Game; seat: string }
  | { way: "rematch" | "join" | "round" | "next"; game: Game }
  | { way: "new"; game?: undefined };

export interface Idle {
  guest: string;
  /** The last table that they sat at, and the game behind that they are still in. */
  last?: Game;
  behind?: Game;
  suggestion?: Suggestion;
}

export function joining({ table }: Game, guest: string): Join {
  return { type: "join", player: table.seatOf(guest) ?? guest };
}

/** Those who are here and at no table. Suggestions count each other, so they do not pile up. */
export function survey(evening: Evening): Idle[] {
  const [atTable, inBehind] = [engaged(evening, false), engaged(evening, true)];
  const last = new Map<string, Game>();
  for (const game of inLayer(evening.unshelved(), false)) {
    for (const seat of game.table.state.players) last.set(game.table.holder(seat), game);
  }
  const idle: Idle[] = evening.present().flatMap(({ id: guest }) =>
    atTable.has(guest) ? [] : { guest, last: last.get(guest), behind: inBehind.get(guest) }
  );
  const usher = new Usher(evening, idle);
  for (const each of idle) each.suggestion ??= usher.suggest(each);
  return idle;
}

/** Those who are still in two games that cannot be played together, each with those games. */
export function atTwoTables(evening: Evening): Map<string, Game[]> {
  return new Map(LAYERS.flatMap((behind) => {
    const games = new Map<string, Game[]>();
    for (const game of inLayer(evening.running(), behind)) {
      for (const guest of playing(game.table)) games.set(guest, [...games.get(guest) ?? [], game]);
    }
    return [...games].filter(([guest, at]) => at.length > 1 && isHere(evening, guest));
  }));
}

class Usher {
  /** Each table on offer, with those who are at it or have been sent there. */
  readonly tables = new Map<Game, string[]>();
  /** Seats whose holder has gone home. */
  empty: { way: "seat"; game: Game; seat: string }[] = [];
  readonly couldStart: boolean;

  constructor(readonly evening: Evening, idle: Idle[]) {
    for (const game of evening.running()) {
      this.tables.set(game, company(evening, game.table));
      for (const gone of playing(game.table).filter((guest) => !isHere(evening, guest))) {
        this.empty.push({ way: "seat", game, seat: game.table.seatOf(gone) ?? gone });
      }
    }
    // A table that has finished plays on, if enough of its players are still free.
    const followed = new Set(evening.unshelved().map(({ rematchOf }) => rematchOf));
    for (const game of new Set(idle.map(({ last }) => last))) {
      if (!game?.table.state.over || followed.has(game.id)) continue;
      const stayed = company(evening, game.table);
      const players = idle.filter(({ guest, last }) => last === game && stayed.includes(guest));
      if (players.length < fewest(game.rules)) continue;
      this.tables.set(game, players.map(({ guest }) => guest));
      for (const player of players) player.suggestion = { way: "rematch", game };
    }
    const waiting = idle.filter(({ suggestion }) => !suggestion).length;
    this.couldStart = waiting >= Math.min(...Object.keys(GAMES).map(fewest));
  }

  suggest(idle: Idle): Suggestion | undefined {
    const { guest } = idle;
    const offers: Suggestion[] = [
      ...this.empty.filter(({ game }) => !(idle.behind && isBehind(game.rules))),
      ...[...this.tables.keys()].flatMap((game) => this.offer(game, idle) ?? []),
      ...(this.couldStart ? [{ way: "new", game: undefined } as const] : []),
    ].filter(({ game }) => !game || this.suits(game, guest));
    const size = ({ game }: Suggestion) => (game && this.tables.get(game)?.length) ?? 0;
    // Not back to the table that they have just left, if there is another.
    const left = ({ game }: Suggestion) => Number(game === idle.last);
    const [best] = offers.sort((a, b) =>
      WAYS.indexOf(a.way) - WAYS.indexOf(b.way) || left(a) - left(b) || size(a) - size(b)
    );
    if (best?.game) this.tables.get(best.game)?.push(guest);
    this.empty = this.empty.filter((seat) => seat !== best);
    return best;
  }

  offer(game: Game, { guest }: Idle): Suggestion | null {
    const { rules, table } = game;
    if (isBehind(rules)) return null;
    const hasRoom = (this.tables.get(game)?.length ?? 0) < most(rules);
    if (table.state.over) return hasRoom ? { way: "rematch", game } : null;
    // Whoever handed a seat over can come back only by taking one.
    const handedOver = table.state.players.includes(guest) && !table.seatOf(guest);
    if (!rosterOf(table.state) || !hasRoom || handedOver) return { way: "next", game };
    const after = attempt(() => advance(GAMES[rules], table.state, joining(game, guest)));
    return { way: after instanceof Refusal || table.deal ? "round" : "join", game };
  }

  suits(game: Game, guest: string): boolean {
    const meets = (other: string) => this.evening.guests.apart.has([guest, other].sort().join(" "));
    return !isTooYoung(this.evening, guest, game.rules) && !this.tables.get(game)?.some(meets);
  }
}
