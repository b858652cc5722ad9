// The games planned for an evening. The phone works out its times and tables; this checks them.

import { Fields, Illegal } from "../rules/fields.ts";
import { GAMES } from "../rules/registry.ts";
import { MAX_GUESTS } from "./entry.ts";

export const MAX_ROUNDS = 12;
export const MAX_TABLES = 50; // In one round. The largest programme then fits in an entry.
export const DAY = 24 * 60;
export const PAUSES = ["meal", "break"] as const;
const LIMITS = { rounds: MAX_ROUNDS, tables: MAX_TABLES };

export type Pause = (typeof PAUSES)[number];

/** Tables that play at the same time, or a pause in which none does. */
export interface Round {
  /** In minutes since the programme began. */
  start: number;
  minutes: number;
  /** As they were chosen. Each takes as many tables as it needs. */
  games: string[];
  /** Each game's, by their number of players. */
  tables: Record<string, number[]>;
  pause: Pause | null;
}

export interface Programme {
  guests: number;
  /** Among the guests. */
  children: number;
  /** Only a stored one has an hour of its own: see `views/schedule.ts`. */
  start: number | null;
  minutes: number;
  /** It goes on beside the others. */
  behind: Round;
  rounds: Round[];
}

export function readProgramme(programme: Fields): Programme {
  const guests = programme.integer("guests", 1, MAX_GUESTS);
  const rounds = programme.items("rounds");
  if (rounds.length > MAX_ROUNDS) throw new Illegal("programme_too_large", LIMITS);
  return {
    guests,
    children: programme.integer("children", 0, guests),
    start: programme.has("start") ? programme.integer("start", 0, DAY - 1) : null,
    minutes: programme.integer("minutes", 1, DAY),
    behind: readRound(new Fields(programme.json.behind, "behind")),
    rounds: rounds.map((each) => readRound(new Fields(each, "rounds"))),
  };
}

function readRound(fields: Fields): Round {
  const pause = fields.has("pause") ? fields.choice("pause", PAUSES) : null;
  const games = (pause ? [] : fields.items("games"))
    .map((game) => new Fields({ games: game }).choice("games", Object.keys(GAMES)));
  const given = new Fields(fields.json.tables, "tables");
  const tables: Round["tables"] = {};
  for (const game of new Set(games)) if (given.has(game)) tables[game] = readSizes(given, game);
  if (Math.max(games.length, Object.values(tables).flat().length) > MAX_TABLES) {
    throw new Illegal("programme_too_large", LIMITS);
  }
  const start = fields.integer("start", 0, MAX_ROUNDS * DAY);
  return { start, minutes: fields.integer("minutes", 0, DAY), games, tables, pause };
}

function readSizes(tables: Fields, game: string): number[] {
  const [fewest, most] = GAMES[game].PLAYERS;
  return tables.items(game).map((size) => new Fields({ [game]: size }).integer(game, fewest, most));
}
