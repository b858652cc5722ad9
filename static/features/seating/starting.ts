// The entries that start games, one or a whole seating, and those that take a seating back.

import type { Draft } from "../../core/evening/kinds.ts";
import type { Evening } from "../../core/evening/evening.ts";
import type { Game } from "../../core/evening/game.ts";
import { numbered } from "../../core/evening/table_names.ts";
import { Fields, type Json } from "../../core/rules/fields.ts";
import { DEALERS, GAMES } from "../../core/rules/registry.ts";
import { begin } from "../../core/rules/rules.ts";
import { newId } from "../../core/util/random.ts";
import { company } from "../../play/presence.ts";
import { chained } from "../../play/steps.ts";
import { clockStart, isUnderWay } from "../../play/timing.ts";
import { type Order, type Planned, toEnd, toReplace } from "./plan.ts";

interface Start extends Planned {
  options: Json;
  table?: string;
  /** The game that it follows, and the ids of the rematches of that game known here. */
  rematch?: { of: string; saw: string[] };
  phase?: Order["phase"];
}

/**
 * A game with secrets waits for everyone to see their role. One that is dealt afresh each round
 * does not if its players are `seated` by the host, or stay for a rematch: dealing is part of play.
 */
export function gameEntries(start: Start, seated = false): Draft[] {
  const { id, rules, players, options, table, rematch, phase = "open" } = start;
  const dealer = DEALERS[rules];
  const waits = dealer && !(dealer.EACH_ROUND && (seated || rematch));
  const state = begin(GAMES[rules], new Fields({ players, options }));
  return [
    {
      id,
      kind: "game",
      game: rules,
      players,
      options,
      ...(waits && { phase }),
      ...(table && { table }),
      ...(rematch && { rematch: rematch.of, saw: rematch.saw }),
    },
    ...(!waits && isUnderWay(rules, state) ? [{ ...clockStart(id), id: `${id}c` }] : []),
  ];
}

/** What tells a rematch from one that another phone started meanwhile. */
export function following({ games }: Evening, of = ""): Start["rematch"] {
  if (!games.has(of)) return;
  return {
    of,
    saw: [...games.values()].filter(({ rematchOf }) => rematchOf === of).map(({ id }) => id),
  };
}

/** The same table, for those who are here. As a rematch, two phones cannot both make one. */
export function redealEntries(evening: Evening, game: Game, id: string): Draft[] {
  return [
    removal(game),
    ...gameEntries({
      id,
      rules: game.rules,
      players: company(evening, game.table),
      options: game.start.options ?? {},
      table: game.tableName,
      rematch: following(evening, game.id),
      phase: game.phase === "prepared" ? "prepared" : "open",
    }),
  ];
}

const removal = ({ id }: Game): Draft => ({ kind: "shelve", game: id, shelved: true });

/** The lowest numbers that these games do not have. */
export function spareNames(count: number, games: Game[]): string[] {
  const taken = new Set(games.map(({ tableName }) => tableName));
  const all = Array.from({ length: count + taken.size }, (_, index) => numbered(index + 1));
  return all.filter((name) => !taken.has(name)).slice(0, count);
}

/** Each seating counts from 1 again, as the furniture has not moved. A lone game needs no name. */
export function namesFor(evening: Evening, order: Order, count: number): string[] {
  const ended = [...toEnd(evening, order), ...toReplace(evening, order)];
  const staying = evening.running().filter((game) => !ended.includes(game));
  return count + staying.length > 1 ? spareNames(count, staying) : [""];
}

/** A game that still needs its cards cannot be stopped, and has nothing to rank. */
function endingEntries(game: Game): Draft[] {
  return isUnderWay(game.rules, game.table.state)
    ? chained(game, game.head, [{ kind: "event", event: { type: "stop" } }])
    : [removal(game)];
}

/** For one write, so that every table starts or none does. An empty table is left out. */
export function seatingEntries(evening: Evening, order: Order, tables: Planned[]): Draft[] {
  const names = namesFor(evening, order, tables.length);
  return [
    ...toEnd(evening, order).flatMap(endingEntries),
    ...toReplace(evening, order).map(removal),
    ...(order.phase === "prepared" ? [{ kind: "dealing", way: "paper" } as const] : []),
    ...tables.flatMap((table, index) =>
      table.players.length
        ? gameEntries({
          ...table,
          options: order.options?.[table.rules] ?? {},
          table: names[index],
          phase: order.phase,
        }, true)
        : []
    ),
  ];
}

/** The new games are put away first, so that those that were ended get their names back. */
export function undoingEntries({ games }: Evening, written: Draft[]): Draft[] {
  const started = written.flatMap(({ kind, id }) => (kind === "game" && id) || []);
  return [
    ...started.map((game): Draft => ({ kind: "shelve", game, shelved: true })),
    ...written.flatMap(({ id, kind, game: of }): Draft[] => {
      if (kind === "shelve") return [{ kind, game: of, shelved: false }];
      const game = games.get(String(of));
      return game && game.last.entry.id === id
        ? chained(game, game.head, [{ kind: "undo", target: id }])
        : [];
    }),
  ];
}

/** The same tables, ready to be started again. */
export function renewed(tables: Planned[]): Planned[] {
  return tables.map((table) => ({ ...table, id: newId() }));
}
