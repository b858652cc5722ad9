// A programme that would make a good evening, and its times and tables after any change.

import { MAX_ROUNDS, type Round } from "../../core/evening/programme.ts";
import { type Scheduled, USUAL_HOUR } from "../../core/evening/views/schedule.ts";
import { pack } from "../../ui/language.ts";
import { isBehind, most, sum, type TableSize, tableSizes } from "../seating/index.ts";

export type Party = Pick<Scheduled, "guests" | "children" | "start" | "minutes">;
/** What the host chooses of a round. */
export type Choice = Pick<Round, "games" | "minutes"> & Partial<Pick<Round, "pause">>;

// In minutes.
export const USUAL = { start: USUAL_HOUR, minutes: 3 * 60 };
export const STEP = 5;
const WELCOME = 15; // Before the first game; as long again to deal one that goes on behind.
const RESULTS = 10;
const GAP = 20; // Between two rounds.
const UNHURRIED = 90; // A shorter evening has no welcome, and nothing behind its tables.

const MOST_PROPOSED = 6; // A longer evening gets longer gaps.
const MOST_AT_ONCE = 3; // Games to explain in one round.
const MOST_PACKS = 2; // Of a game for small tables.
const PAGES_A_ROUND = 25; // Printing so many is as bad as making everyone play a game again.

const inSteps = (minutes: number) => Math.floor(minutes / STEP) * STEP;

/** Its meals and breaks keep their place among the rounds that there were `before`. */
export function propose(party: Party, before: Choice[] = []): Scheduled {
  const behind = Object.keys(pack.games).filter(isBehind)
    .filter((rules) => party.minutes >= UNHURRIED && tablesOf(party, [rules]).length).slice(0, 1);
  const room = party.minutes - opening(party, behind) - closing(party) -
    sum(before.map(({ pause, minutes }) => pause ? minutes : 0));
  const gap = party.minutes < 2 * UNHURRIED ? GAP / 2 : GAP;
  const pauses = before.filter(({ pause }) => pause).length;
  const [rounds, options]: [Choice[], Option[]] = [[], optionsFor(party)];
  const played: Option[] = [];
  let left = room;
  while (options.length && rounds.length < Math.min(MOST_PROPOSED, MAX_ROUNDS - pauses)) {
    const [next] = [...options].sort((a, b) => dullness(a, played) - dullness(b, played));
    if (rounds.length && left < longest(next.games, ([shortest]) => shortest)) break;
    const minutes = Math.min(usualLength(next.games), Math.max(STEP, inSteps(left)));
    rounds.push({ games: next.games, minutes });
    played.push(next);
    left -= minutes + gap;
  }
  for (const [index, choice] of before.entries()) if (choice.pause) rounds.splice(index, 0, choice);
  return arrange(party, behind, rounds);
}

/** Spreads the rounds over the evening, and shares the guests out among each one's tables. */
export function arrange(party: Party, behind: string[], choices: Choice[]): Scheduled {
  const { guests, children, start, minutes } = party;
  const [first, last] = [opening(party, behind), minutes - closing(party)];
  const spare = Math.max(0, last - first - sum(choices.map((choice) => choice.minutes)));
  const round = ({ games, minutes, pause = null }: Choice, start: number): Round => {
    const tables: Round["tables"] = {};
    for (const { rules, size } of tablesOf(party, games)) (tables[rules] ??= []).push(size);
    return { start, minutes, games, tables, pause };
  };
  // The spare time goes between two rounds of tables: a pause needs none around it.
  const gaps = choices.map(({ pause }, index) =>
    Number(index > 0 && !pause && !choices[index - 1].pause)
  );
  const rounds = choices.map((choice, index) => {
    const before = sum(choices.slice(0, index).map((earlier) => earlier.minutes));
    const share = sum(gaps.slice(0, index + 1)) / Math.max(1, sum(gaps));
    return round(choice, first + before + inSteps(Math.round(spare * share)));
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
export function nextRound(programme: Scheduled): Choice {
  const played = programme.rounds.flatMap(({ games, pause }) =>
    pause ? [] : optionOf(programme, games)
  );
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

/** The evening opens with one game for all. Then comes what people have played least, on little paper. */
function dullness(option: Option, played: Option[]): number {
  const { games, tables, share } = option;
  if (!played.length) return games.length * 1000 + tables.length;
  const overlap = (other: Option) => sum(games.map((rules) => share(rules) * other.share(rules)));
  const repeated = sum(played.map(overlap)) + overlap(played[played.length - 1]);
  const known = games.filter((rules) => played.some((other) => other.share(rules)));
  const paper = (pagesFor([...played, option]) - pagesFor(played)) / PAGES_A_ROUND;
  const isEncore = `${games}` === `${played[played.length - 1].games}`;
  return 100 * Number(isEncore) + repeated + known.length / 5 + tables.length / 50 + paper;
}

/** Of kits. One serves again in later rounds, so only the most that are in use at once count. */
function pagesFor(rounds: Option[]): number {
  const kits = new Map(Object.values(pack.kits).map(({ owner, pages }) => [owner, pages]));
  return sum([...kits].map(([owner, pages]) => {
    const copies = ({ tables }: Option) =>
      tables.filter(({ rules }) => pack.kits[rules].owner === owner).length;
    return pages * Math.max(...rounds.map(copies));
  }));
}
