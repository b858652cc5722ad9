// The TypeScript side of the comparisons. It reports in the shapes of `tests/support/trace.py`.

import { Entry, newName } from "../../static/core/evening/entry.ts";
import { Evening } from "../../static/core/evening/evening.ts";
import { Clock } from "../../static/core/evening/clock.ts";
import { Game } from "../../static/core/evening/game.ts";
import { KINDS, parsed } from "../../static/core/evening/kinds.ts";
import { Table } from "../../static/core/evening/table.ts";
import { standings } from "../../static/core/evening/standings.ts";
import { fullNames, shortNames } from "../../static/core/evening/views/names.ts";
import { attempt, Fields, Refusal } from "../../static/core/rules/fields.ts";
import { DEALERS, GAMES } from "../../static/core/rules/registry.ts";
import { advance, begin } from "../../static/core/rules/rules.ts";
import { shuffle } from "../../static/core/util/random.ts";

export { obeyOrders } from "./twins/obeying.ts";
export { lessons } from "./twins/lessons.ts";
export { programmes, schedule } from "./twins/planning.ts";
export { namedInStory } from "./twins/story.ts";
export { toldAffairs, watchRoles } from "./twins/looking.ts";
export * from "./twins/finale.ts";

const plain = (result) => ({ ...result, scores: [...result.scores] });
const refused = ({ code, details }) => ({ code, details });

export function limits() {
  return Object.fromEntries(Object.entries(GAMES).map(([name, rules]) => [name, rules.PLAYERS]));
}

/** For each record, the result or refusal at the start and after each event. */
export function traceRecords(records) {
  return records.map((record) => {
    const rules = GAMES[record.game];
    let game = attempt(() => begin(rules, new Fields(record)));
    if (game instanceof Refusal) return [refused(game)];
    const trace = [plain(rules.result(game))];
    for (const event of record.events) {
      const after = attempt(() => advance(rules, game, event));
      if (!(after instanceof Refusal)) game = after;
      trace.push(after instanceof Refusal ? refused(after) : plain(rules.result(game)));
    }
    return trace;
  });
}

const snakeCase = (name) => name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
const isObject = (value) => typeof value === "object" && value !== null;

/** Parts refer to each other, so each is drawn once, and named elsewhere. */
const isPart = (value) => isObject(value) && ![Object, Map, Set, Clock].includes(value.constructor);

/** All that the fold holds, found by walking it, and what is read from it. */
function portrait(evening) {
  const attributes = (value) =>
    Object.entries(value).map(([name, held]) => [snakeCase(name), held]);
  const parts = new Map(
    attributes(evening).flatMap(([name, part]) => isPart(part) ? [[part, name]] : []),
  );

  function inside(value) {
    const held = Object.fromEntries(attributes(value).map(([name, each]) => [name, drawn(each)]));
    if (value instanceof Map) held.items = [...value].map((pair) => pair.map(drawn));
    return held;
  }

  function drawn(value) {
    if (!isObject(value)) return value;
    if (parts.has(value)) return parts.get(value);
    if (value instanceof Game || value.raw instanceof Entry) return value.id;
    if (value instanceof Table) return value.move?.id ?? null;
    if (Array.isArray(value)) return value.map(drawn);
    return value instanceof Set ? [...value].sort() : inside(value);
  }

  return {
    ...Object.fromEntries(
      attributes(evening).map((
        [name, part],
      ) => [name, parts.has(part) ? inside(part) : drawn(part)]),
    ),
    games: [...evening.games.values()].map((game) => {
      const { last_looks: _onlyOnThePhone, ...held } = inside(game);
      return { ...held, ...outcome(game.table), phase: game.phase };
    }),
    names: [...fullNames(evening)].sort(),
    short: [...shortNames(evening)].sort(),
    standings: standings(evening),
  };
}

/** Each twin keeps a game's state in its own way, so a table is compared by what it tells. */
function outcome(table) {
  return {
    result: plain(table.result()),
    holders: table.state.players.map((seat) => table.holder(seat)),
    roles: table.state.players.map((seat) => table.role(seat)),
    contradicted: table.deal?.contradictedBy ?? null,
  };
}

/** Each kind of entry, in order, with each of its fields and what that reads as when absent. */
export function kinds() {
  return Object.entries(KINDS).map(([kind, fields]) => {
    const bare = parsed({ id: "00000000", kind, at: 0 });
    const read = (name) => [name, attempt(() => bare[name])];
    const absent = Object.keys(fields).map(read);
    return [
      kind,
      Object.fromEntries(absent.map(([name, value]) => [name, value?.code ?? value ?? null])),
    ];
  });
}

/** The evening, or the refusal, after each entry. */
export function traceLog(entries) {
  const evening = new Evening();
  return entries.map((entry) => {
    const applied = attempt(() => evening.apply(entry));
    return applied instanceof Refusal ? refused(applied) : portrait(evening);
  });
}

/** The app's own shuffle, fed with the test's seeded words, and the roles that each one deals. */
export function deals(record, options, words, count) {
  const [rules, dealer] = [GAMES[record.game], DEALERS[record.game]];
  const start = begin(rules, new Fields(record));
  const game = record.events.reduce((state, event) => advance(rules, state, event), start);
  return Array.from({ length: count }, () => {
    const order = shuffle(dealer.size(game), () => words.pop());
    const secrets = dealer.deal(game, order, new Fields(options));
    return { order, roles: game.players.map((seat) => dealer.role(secrets, game, seat)) };
  });
}

export function newNames(names) {
  return names.map((name) => attempt(() => newName(name)).code ?? "");
}

/** The index of the first correction that a phone would not make. */
export function firstTooCostly(entries) {
  const evening = new Evening();
  return entries.findIndex(
    (entry) => attempt(() => evening.checkReplays(entry)) || !evening.apply(entry),
  );
}
export { album } from "./twins/images.ts";
