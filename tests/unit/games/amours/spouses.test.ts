import { deepStrictEqual as same, ok } from "node:assert/strict";
import { isAmong } from "../../../../static/games/amours/pairs.ts";
import {
  across,
  canDraw,
  couplesAcross,
  drawSides,
} from "../../../../static/games/amours/sides.ts";
import { spousesAmong } from "../../../../static/play/spouses.ts";
import { Party } from "../../../support/deno/party.ts";
import { seeded } from "../../../support/games/amours/twin.ts";

const pairs = (text) => text.split(" ").map((pair) => [...pair]);
const marry = (party, ...couples) =>
  party.write(...couples.map((guests) => ({ kind: "married", guests, married: true })));

/** Every even side A that fits, found by trying them all. */
function fitting(seats, wishes, spouses) {
  const sides = Array.from(
    { length: 2 ** seats.length },
    (_, bits) => seats.filter((_, index) => bits >> index & 1),
  );
  const shares = (side, [a, b]) => side.includes(a) === side.includes(b);
  return sides.filter((side) =>
    side.length === seats.length >> 1 && wishes.every((wish) => shares(side, wish)) &&
    spouses.every((pair) => !shares(side, pair))
  );
}

Deno.test("spouses start married and wishes hold, whenever any sides allow both", () => {
  const word = seeded(3);
  const outcomes = new Set();
  for (let game = 0; game < 300; game++) {
    const seats = [..."abcdefghijk"].slice(0, 8 + word() % 4);
    const spouses = pairs("ab cd ef gh").slice(0, 1 + word() % 4);
    const any = () => seats[word() % seats.length];
    const wishes = Array.from({ length: word() % 6 }, () => [any(), any()]).filter(([a, b]) =>
      a !== b
    );
    const cupids = seats.length % 2 ? seats.filter((seat) => !spouses.flat().includes(seat)) : [""];
    const possible = cupids.some((cupid) =>
      fitting(
        seats.filter((seat) => seat !== cupid),
        wishes.filter((wish) => !wish.includes(cupid)),
        spouses,
      ).length
    );
    same(canDraw(seats, wishes, spouses), possible);
    outcomes.add(possible);
    if (!possible) continue;
    const couples = couplesAcross(
      drawSides(seats, wishes, spouses, word),
      seats,
      wishes,
      spouses,
      word,
    );
    same(new Set(couples.flat()).size, seats.length - seats.length % 2);
    ok(spouses.every((pair) => isAmong(pair, couples)));
    same(across(couples, wishes), []);
  }
  same(outcomes.size, 2);
});

Deno.test("each of the sides that fit is drawn by exactly one number", () => {
  const [seats, wishes, spouses] = [[..."abcdefghij"], pairs("ac eg"), pairs("ab cd hi")];
  const all = fitting(seats, wishes, spouses).map(String).sort();
  const drawn = all.map((_, n) =>
    String([...drawSides(seats, wishes, spouses, () => n)[0]].sort())
  );
  ok(all.length > 1);
  same(drawn.sort(), all);
});

Deno.test("a guest whom two phones married has the last spouse who plays", () => {
  const party = new Party(3);
  const [a, b, c] = party.guests;
  marry(party, [a, b], [a, c]);
  same(spousesAmong(party.evening, [a, b, c]), [[a, c].sort()]);
  same(spousesAmong(party.evening, [a, b]), [[a, b].sort()]);
});

Deno.test("those who start married share a game of Amours, however often they have met", () => {
  for (const [count, couples] of [[34, 5], [34, 17], [33, 16], [19, 9], [120, 50]]) {
    const party = new Party(count, count);
    const spouses = Array.from({ length: couples }, (_, n) => party.guests.slice(2 * n, 2 * n + 2));
    marry(party, ...spouses);
    for (let again = 0; again < 3; again++) {
      const tables = party.seat({ games: ["amours"] });
      ok(tables.length > 1);
      same(tables.flatMap(({ players }) => players).length, count);
      ok(spouses.every((pair) => isAmong(pair, tables.map(({ players }) => players))));
      for (const { id } of tables) {
        const game = party.evening.games.get(id);
        const seats = game.table.state.players;
        party.play(game, {
          type: "couples",
          pairs: couplesAcross(drawSides(seats, []), seats, []),
        });
        party.play(game, { type: "stop" });
      }
    }
  }
});

Deno.test("with too few chairs, spouses play or sit out together", () => {
  for (let seed = 1; seed < 20; seed++) {
    const party = new Party(22, seed);
    const spouses = Array.from({ length: 11 }, (_, n) => party.guests.slice(2 * n, 2 * n + 2));
    marry(party, ...spouses);
    const [{ players }] = party.propose({ games: ["amours"], counted: ["amours"] });
    same(spouses.filter((pair) => isAmong(pair, [players])).length, 8);
  }
});
