import { deepStrictEqual as same, match, ok } from "node:assert/strict";
import { GAMES } from "../../../static/core/rules/registry.ts";
import { exchanged, lastGames, moved } from "../../../static/features/seating/plan.ts";
import { fewest, most, sum, tableSizes } from "../../../static/features/seating/sizes.ts";
import { seatingEntries, undoingEntries } from "../../../static/features/seating/starting.ts";
import { leftOver, warnings } from "../../../static/features/seating/warnings.ts";
import { apartWarning, childWarning, twoTablesWarning } from "../../../static/play/elsewhere.ts";
import { Party } from "../../support/deno/party.ts";

const FOUR = ["assassin", "assassin", "candyman", "candyman"];
const sizes = (guests, ...games) => tableSizes(guests, games).map(({ size }) => size);
const everyone = (tables) => tables.flatMap(({ players }) => players).sort();
const names = ({ evening }) => evening.running().map(({ tableName }) => tableName);

Deno.test("tables are as many as asked for, or as are needed", () => {
  same(sizes(34, ...FOUR), [9, 9, 8, 8]);
  same(sizes(10, "assassin"), [10]);
  same(sizes(34, "assassin", "magie"), [15, 5, 14]);
  same(sizes(34, "amours"), [12, 12, 10]);
  same(sizes(13, "amours", "magie"), [5, 4, 4, 13]);
  same(sizes(6, "assassin", "candyman", "contrats"), [4, 2]);
  same(sizes(3, "assassin"), []);
});

Deno.test("any number of guests at any two games gives legal, even tables for all", () => {
  const games = Object.keys(GAMES).filter((rules) => rules !== "amours");
  for (let guests = 4; guests <= 200; guests++) {
    for (const pair of games.flatMap((one) => games.map((other) => [one, other]))) {
      const tables = tableSizes(guests, pair);
      same(sum(tables.map(({ size }) => size)), guests, `${guests} at ${pair}`);
      // Of those that could spare a player.
      const largest = Math.max(...tables.map(({ rules, size }) => size > fewest(rules) ? size : 0));
      for (const { rules, size } of tables) {
        ok(fewest(rules) <= size && size <= most(rules));
        ok(size >= largest - 1 || size === most(rules), `${guests} at ${pair}`);
      }
    }
    const behind = sizes(guests, "amours");
    same(sum(behind), guests < 8 ? 0 : guests);
    ok(behind.every((size) => size >= 8 && size <= 16));
    ok(behind.filter((size) => size % 2).length <= 1);
  }
});

/** How often a pair sits together again, and how many pairs ever do. */
function repeats(seatings) {
  const met = new Map();
  for (const table of seatings.flat()) {
    for (const a of table) {
      for (const b of table) if (a < b) met.set(a + b, (met.get(a + b) ?? 0) + 1);
    }
  }
  const again = [...met.values()].filter((times) => times > 1);
  return [sum(again) - again.length, again.length];
}

Deno.test("three seatings of 32 at four tables repeat a quarter fewer pairs than chance", () => {
  const { guests, draw } = new Party(32);
  const atRandom = () => {
    const order = draw(32).map((index) => guests[index]);
    return [0, 8, 16, 24].map((first) => order.slice(first, first + 8));
  };
  const trials = Array.from({ length: 400 }, () => repeats([1, 2, 3].map(atRandom)));
  const chance = [0, 1].map((way) => sum(trials.map((trial) => trial[way])) / trials.length);
  for (let seed = 0; seed < 30; seed++) {
    const party = new Party(32, seed);
    const seatings = [1, 2, 3].map(() => party.seat({ games: FOUR, ending: true }));
    for (const tables of seatings) same(everyone(tables), [...party.guests].sort());
    const ours = repeats(seatings.map((tables) => tables.map(({ players }) => players)));
    for (const way of [0, 1]) ok(ours[way] <= 0.75 * chance[way], `${ours} against ${chance}`);
  }
});

Deno.test("a child sits at a table, but never in a game that is not for children", () => {
  const party = new Party(15);
  const children = party.guests.slice(0, 3);
  party.write(...children.map((guest) => ({ kind: "child", guest, child: true })));
  const order = { games: ["amours", "assassin"] };
  const tables = party.propose(order);
  same(tables.map(({ players }) => players.length), [15, 12]);
  same(leftOver(party.evening, order, tables, true), children);
  same(warnings(party.evening, order, tables), []);
  same(warnings(party.evening, order, moved(tables, children[0], true, tables[1].id)), [
    "Guest 0 is a child, and amours is for ages 16 and up.",
  ]);
  same(childWarning(party.evening, children, "assassin"), "");
});

Deno.test("guests kept apart get different tables, and no entry says why", () => {
  for (let seed = 0; seed < 10; seed++) {
    const party = new Party(32, seed);
    const { guests, evening } = party;
    // Eight groups of four, in each of which nobody may meet another.
    const pairs = guests.flatMap((a, m) =>
      guests.flatMap((b, n) => (m < n && m >> 2 === n >> 2 ? [[a, b]] : []))
    );
    party.write(...pairs.map((guests) => ({ kind: "apart", guests, apart: true })));
    for (const _ of [1, 2]) {
      const tables = party.seat({ games: FOUR, ending: true });
      for (const { players } of tables) {
        ok(!pairs.some((pair) => pair.every((guest) => players.includes(guest))));
      }
    }
    const keys = evening.running().flatMap(({ done }) => Object.keys(done[0].entry.json));
    same([...new Set(keys)].sort(), ["at", "game", "id", "kind", "options", "players", "table"]);
    match(apartWarning(evening, pairs[0]), /Guest [01] and Guest [01]/);
    same(apartWarning(evening, [guests[0], guests[4]]), "");
  }
});

Deno.test("whoever is absent or at a table is left alone, unlike those in a game behind", () => {
  const party = new Party(24);
  const { evening, guests } = party;
  party.start("amours", 0, 16);
  const game = party.start("candyman", 0, 5, { table: "Table 1" });
  party.play(game, { type: "leave", player: guests[4] });
  party.write({ kind: "status", guest: guests[23], status: "absent" });
  same(everyone(party.seat({ games: ["assassin"] })), guests.slice(4, 23).sort());
  same(names(party), ["", "Table 1", "Table 2", "Table 3"]);
  same(
    twoTablesWarning(evening, [guests[0], guests[23]], "magie"),
    "Guest 0 would be at two tables at once: still playing candyman · Table 1.",
  );
  same(twoTablesWarning(evening, [guests[0]], "candyman", game), "");
  same(twoTablesWarning(evening, [guests[20]], "amours"), "");
  match(twoTablesWarning(evening, [guests[0]], "amours"), /still playing amours/);
});

Deno.test("a table that a co-host starts meanwhile is noticed", () => {
  const [party, order] = [new Party(32), { games: FOUR }];
  const tables = party.propose(order);
  party.start("magie", 0, 3);
  match(warnings(party.evening, order, tables).join(), /would be at two tables at once/);
});

Deno.test("those who fit no table are named, and come first next time", () => {
  const [party, order] = [new Party(7), { games: ["magie"], counted: ["magie"], ending: true }];
  const tables = party.propose(order);
  const left = leftOver(party.evening, order, tables, false);
  same(left.length, 2);
  match(warnings(party.evening, order, tables)[0], /^Guest \d and Guest \d have no table.$/);
  party.write(...seatingEntries(party.evening, order, tables));
  const [{ players }] = party.propose(order);
  ok(left.every((guest) => players.includes(guest)));
});

Deno.test("moving someone at the tables leaves the game behind them alone", () => {
  const [one, two, love] = new Party(12).propose({ games: ["amours", "assassin", "candyman"] });
  const [a, b] = [one.players[0], two.players[0]];
  const swapped = exchanged([one, two, love], a, b, false);
  same([swapped[0].players[0], swapped[1].players[0], swapped[2]], [b, a, love]);
  const counts = (tables) => tables.map(({ players }) => players.length);
  same(counts(moved([one, two, love], a, false, two.id)), [5, 7, 12]);
  same(counts(moved([one, two, love], a, false)), [5, 6, 12]);
});

Deno.test("undoing a seating brings back the tables that it ended, under their names", () => {
  const party = new Party(32);
  const { evening } = party;
  const first = party.seat({ games: FOUR });
  same(lastGames(evening), FOUR);
  const order = { games: ["assassin"], ending: true, options: { assassin: { rounds: 3 } } };
  const written = seatingEntries(evening, order, party.propose(order));
  party.write(...written);
  same(names(party), ["Table 1", "Table 2"]);
  same(evening.running().map(({ table }) => table.state.limit), [3, 3]);
  party.write(...undoingEntries(evening, written));
  same(evening.running().map(({ id }) => id), first.map(({ id }) => id));
  same(names(party), ["Table 1", "Table 2", "Table 3", "Table 4"]);
});

Deno.test("ending the games under way frees a table that never had its cards, until Undo", () => {
  const party = new Party(34);
  const { evening } = party;
  const before = [party.start("contrats", 0, 5), party.start("assassin", 5, 20)];
  const order = { games: ["candyman"], ending: true };
  const tables = party.propose(order);
  same(tables.flatMap(({ players }) => players).length, 34);
  const entries = seatingEntries(evening, order, tables);
  party.write(...entries);
  same(evening.running().map(({ id }) => id), tables.map(({ id }) => id));
  party.write(...undoingEntries(evening, entries));
  same(evening.running(), before);
});
