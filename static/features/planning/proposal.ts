// A programme that would make a good evening, and its times and tables after any change.

import type { Programme, Round } from "../../core/evening/programme.ts";
import { pack } from "../../ui/language.ts";
import { isBehind, most, sum, type TableSize, tableSizes } from "../seating/index.ts";

export type Party = Pick<Programme, "guests" | "children" | "start" | "minutes">;
/** What the host chooses of a round. */
export type Choice = Pick<Round, "games" | "minutes">;

// In minutes.
export const USUAL = { start: 20 * 60, minutes: 3 * 60 };
export const STEP = 5;
const WELCOME = 15; // Before the first game; as long again to deal one that goes on behind.
const RESULTS = 10;
const PAUSE = 20;
const UNHURRIED = 90; // A shorter evening has no welcome, and nothing behind its tables.

const MOST_PROPOSED = 6; // A longer evening gets longer pauses.
const MOST_AT_ONCE = 3; // Games to explain in one round.
const MOST_PACKS = 2; // Of a game for small tables.

const inSteps = (minutes: number) => Math.floor(minutes / STEP) * STEP;

export function propose(party: Party): Programme {
  const behind = Object.keys(pack.games).filter(isBehind)
    .filter((rules) => party.minutes >= UNHURRIED && tablesOf(party, [rules]).length).slice(0, 1);
  const room = party.minutes - opening(party, behind) - closing(party);
  const pause = party.minutes < 2 * UNHURRIED ? PAUSE / 2 : PAUSE;
  const [rounds, options]: [Choice[], Option[]] = [[], optionsFor(party)];
  const played: Option[] = [];
  let left = room;
  while (options.length && rounds.length < MOST_PROPOSED) {
    const [next] = [...options].sort((a, b) => dullness(a, played) - dullness(b, played));
    if (rounds.length && left < longest(next.games, ([shortest]) => shortest)) break;
    const minutes = Math.min(usualLength(next.games), inSteps(left));
    rounds.push({ games: next.games, minutes });
    played.push(next);
    left -= minutes + pause;
  }
  return arrange(party, behind, rounds);
}

/** Spreads the rounds over the evening, and shares the guests out among each one's tables. */
export function arrange(party: Party, behind: string[], choices: Choice[]): Programme {
  const { guests, children, start, minutes } = party;
  const [first, last] = [opening(party, behind), minutes - closing(party)];
  const spare = Math.max(0, last - first - sum(choices.map((choice) => choice.minutes)));
  const round = ({ games, minutes }: Choice, start: number): Round => {
    const tables: Round["tables"] = {};
    for (const { rules, size } of tablesOf(party, games)) (tables[rules] ??= []).push(size);
    return { start, minutes, games, tables };
  };
  const rounds = choices.map((choice, index) => {
    const before = sum(choices.slice(0, index).map((earlier) => earlier.minutes));
    return round(choice, first + before + inSteps(spare * index / Math.max(1, choices.length - 1)));
  });
  const welcome = opening(party, []);
  const lasts = Math.min(last - welcome, longest(behind, ([, longest]) => longest));
  const beside = round({ games: behind, minutes: lasts }, welcome);
  return { guests, children, start, minutes, behind: beside, rounds };
}

function opening({ minutes }: Party, behind: string[]): number {
  return minutes < UNHURRIED ? 0 : WELCOME * (behind.length ? 2 : 1);
}

const closing = ({ minutes }: Party) => minutes < UNHURRIED ? 0 : RESULTS;

/** Children are not counted where they could be sent to a game that is not for them. */
export function tablesOf({ guests, children }: Party, games: string[]): TableSize[] {
  const forAll = games.every((rules) => pack.games[rules].for_children);
  return tableSizes(forAll ? guests : guests - children, games);
}

function longest(games: string[], length: (range: number[]) => number): number {
  return Math.max(0, ...games.map((rules) => length(pack.games[rules].minutes)));
}

export function usualLength(games: string[]): number {
  return longest(games, (range) => Math.ceil(sum(range) / 2 / STEP) * STEP);
}

/** The round that would best follow these. */
export function nextRound(programme: Programme): Choice {
  const played = programme.rounds.map(({ games }) => optionOf(programme, games));
  const [next] = optionsFor(programme).sort((a, b) => dullness(a, played) - dullness(b, played));
  const games = next?.games ?? [];
  return { games, minutes: usualLength(games) || STEP };
}

interface Option {
  games: string[];
  tables: TableSize[];
  /** The share of the guests who play a game. */
  share(rules: string): number;
}

function optionOf(party: Party, games: string[]): Option {
  const tables = tablesOf(party, games);
  const share = (game: string) =>
    sum(tables.map(({ rules, size }) => rules === game ? size : 0)) / party.guests;
  return { games, tables, share };
}

/** Each set of games that seats everyone, with few packs, and a table for the youngest. */
function optionsFor(party: Party): Option[] {
  const all = Object.keys(pack.games).filter((rules) => !isBehind(rules));
  const roomiest = Math.max(...all.map(most));
  const youngest = Math.min(...all.map((rules) => pack.games[rules].age));
  const sets = all.reduce<string[][]>(
    (sets, game) => [
      ...sets,
      ...sets.filter((set) => set.length < MOST_AT_ONCE).map((set) => [...set, game]),
    ],
    [[]],
  );
  const options = sets.map((games) => optionOf(party, games)).filter(({ games, tables }) =>
    sum(tables.map(({ size }) => size)) === party.guests &&
    games.every((game) => {
      const count = tables.filter(({ rules }) => rules === game).length;
      return count && (count <= MOST_PACKS || most(game) === roomiest);
    })
  );
  const forChildren = options.filter(({ games }) =>
    games.some((rules) => pack.games[rules].age === youngest)
  );
  return party.children && forChildren.length ? forChildren : options;
}

/** The evening opens with one game for all. Then comes what people have played least. */
function dullness({ games, tables, share }: Option, played: Option[]): number {
  if (!played.length) return games.length * 1000 + tables.length;
  const overlap = (other: Option) => sum(games.map((rules) => share(rules) * other.share(rules)));
  const repeated = sum(played.map(overlap)) + overlap(played[played.length - 1]);
  const known = games.filter((rules) => played.some((other) => other.share(rules)));
  const isEncore = `${games}` === `${played[played.length - 1].games}`;
  return 100 * Number(isEncore) + repeated + known.length / 5 + tables.length / 50;
}
