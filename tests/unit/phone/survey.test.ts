import { deepStrictEqual as same } from "node:assert/strict";
import { atTwoTables, survey } from "../../../static/features/seating/survey.ts";
import { Party } from "../../support/deno/party.ts";

/** By guest's number: the way, and the table. */
function advice({ evening, guests }) {
  return Object.fromEntries(
    survey(evening).map(({ guest, suggestion }) => [
      guests.indexOf(guest),
      `${suggestion?.way} ${suggestion?.game?.tableName ?? ""}`.trim(),
    ]),
  );
}

Deno.test("latecomers are spread over the smallest tables that can take them", () => {
  const party = new Party(17);
  party.start("assassin", 0, 6, { table: "A" });
  party.start("candyman", 6, 11, { table: "B" });
  party.start("magie", 11, 14, { table: "C" });
  same(advice(party), { 14: "join B", 15: "join A", 16: "join B" });
  party.write({ kind: "apart", guests: [party.guests[14], party.guests[6]], apart: true });
  same(advice(party), { 14: "join A", 15: "join B", 16: "join B" });
});

Deno.test("nobody joins in the middle of a round, or goes back to the table they left", () => {
  const party = new Party(12);
  const [one, two] = [party.start("candyman", 0, 5), party.start("candyman", 5, 12)];
  party.play(one, { type: "leave", player: party.guests[0] });
  same(advice(party), { 0: "join Table 2" });
  for (const game of [one, two]) {
    const order = party.draw(game.table.state.roster.present.length);
    party.write({ kind: "deal", game: game.id, after: game.head, order });
  }
  same(advice(party), { 0: "round Table 2" });
});

Deno.test("an empty seat is offered once, and never to a child in a game for adults", () => {
  const party = new Party(11);
  const { guests } = party;
  party.start("amours", 0, 8, { table: "Love" });
  party.start("assassin", 1, 8, { table: "A" });
  party.write({ kind: "status", guest: guests[0], status: "absent" });
  party.write({ kind: "child", guest: guests[8], child: true });
  same(advice(party), { 8: "join A", 9: "seat Love", 10: "join A" });
});

Deno.test("a table that has finished is offered its rematch, with a latecomer if they fit", () => {
  const party = new Party(7);
  const game = party.start("magie", 0, 4, { table: "M" });
  same(advice(party), { 4: "new", 5: "new", 6: "new" });
  party.play(game, { type: "stop" });
  same(Object.values(advice(party)), [...Array(5).fill("rematch M"), "new", "new"]);
  party.start("magie", 0, 5, { rematch: game.id });
  party.write({ kind: "status", guest: party.guests[6], status: "absent" });
  same(advice(party), { 5: "next M" });
});

Deno.test("a guest at two tables is noticed, but not one who is also in a game behind", () => {
  const party = new Party(9);
  party.start("amours", 0, 9);
  const games = [party.start("magie", 0, 5), party.start("assassin", 4, 9)];
  same([...atTwoTables(party.evening)], [[party.guests[4], games]]);
  party.play(games[1], { type: "leave", player: party.guests[4] });
  same(atTwoTables(party.evening).size, 0);
});

Deno.test("whoever is out of the game behind is idle, and those still in it are told apart", () => {
  const party = new Party(10);
  const [{ guests }, game] = [party, party.start("amours", 0, 10)];
  party.play(game, { type: "couples", pairs: [0, 2, 4, 6, 8].map((n) => guests.slice(n, n + 2)) });
  party.play(game, { type: "leave", player: guests[0], with_spouse: true });
  const out = survey(party.evening).filter(({ behind }) => !behind);
  same(out.map(({ guest }) => guest), guests.slice(0, 2));
});
