// The TypeScript side of the comparisons. It reports in the shapes of `tests/support/trace.py`.

import { Entry, newName } from "../../static/core/evening/entry.ts";
import { Evening } from "../../static/core/evening/evening.ts";
import { standings } from "../../static/core/evening/standings.ts";
import { fullNames, shortNames } from "../../static/core/evening/views/names.ts";
import { attempt, Fields, Refusal } from "../../static/core/rules/fields.ts";
import { DEALERS, GAMES } from "../../static/core/rules/registry.ts";
import { advance, begin } from "../../static/core/rules/rules.ts";
import { shuffle } from "../../static/core/util/random.ts";

export { obeyOrders } from "./twins/obeying.ts";
export { lessons } from "./twins/lessons.ts";
export { programmes } from "./twins/planning.ts";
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

function portrait(evening) {
  const games = [...evening.games.values()];
  return {
    name: evening.name,
    rehearsal: evening.rehearsal,
    invitation: evening.invitation,
    programme: evening.programme,
    names: [...fullNames(evening)].sort(),
    short: [...shortNames(evening)].sort(),
    standings: standings(evening),
    board: evening.board,
    door: [evening.door, evening.doorOpen, evening.poster, [...evening.scanned].sort()],
    admitted: [...evening.admitted],
    guests: [...evening.guests.values()],
    apart: [...evening.apart.values()].sort(),
    hosts: [...evening.hosts],
    captains: [...evening.captains],
    reissued: evening.reissued,
    show: evening.show,
    television: evening.television,
    printed: [...evening.printed].sort(),
    timer: [evening.timer.reading(2e12), evening.timer.limit],
    games: games.map((game) => {
      const { table } = game;
      return {
        head: game.head,
        table: [game.tableName, game.rematchOf],
        steps: [game.done.length, game.undone.length],
        result: plain(table.result()),
        holders: table.state.players.map((seat) => table.holder(seat)),
        roles: table.state.players.map((seat) => table.role(seat)),
        contradicted: table.deal?.contradictedBy ?? null,
        notes: game.notes.map(({ kind, entry, deal }) => [kind, entry.id, deal]),
        clock: [game.clock.reading(2e12), game.clock.limit],
        seen: [game.mark, game.marks, [...game.seen].sort()],
        shelved: game.shelved,
      };
    }),
  };
}

/** The evening, or the refusal, after each entry. */
export function traceLog(entries) {
  const evening = new Evening();
  return entries.map((entry) => {
    const outcome = attempt(() => evening.apply(entry));
    return outcome instanceof Refusal ? refused(outcome) : portrait(evening);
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
    (entry) => attempt(() => evening.checkReplays(new Entry(entry))) || !evening.apply(entry),
  );
}
export { album } from "./twins/images.ts";
