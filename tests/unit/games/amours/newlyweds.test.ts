import { deepStrictEqual as same } from "node:assert/strict";
import { uninformedNewlyweds } from "../../../../static/play/dealing/newlyweds.tsx";
import { Party } from "../../../support/deno/party.ts";

/** Neighbours are married. Guest 0 loves 3, 2 loves 5, and so on. */
function dealt() {
  const party = new Party(12);
  const game = party.start("amours", 0, 12);
  const ids = (...numbers) => numbers.map((n) => party.guests[n]);
  const step = (kind, more) => party.write({ kind, game: game.id, after: game.head, ...more });
  party.play(game, { type: "couples", pairs: [0, 2, 4, 6, 8, 10].map((n) => ids(n, n + 1)) });
  step("deal", { order: [0, 1, 2, 3, 4, 5] });
  return {
    game,
    step,
    wed: (a, b) => party.play(game, { type: "wedding", lovers: ids(a, b), witnesses: ids(10, 11) }),
    look: (n) =>
      party.write({ kind: "look", game: game.id, guest: party.guests[n], mark: game.mark }),
    owed: () =>
      uninformedNewlyweds(game).map((
        { guests, isLastMove },
      ) => [guests.map((guest) => party.guests.indexOf(guest)), isLastMove]),
  };
}

Deno.test("newlyweds are owed the phone until each has looked, whatever is played meanwhile", () => {
  const { wed, look, owed } = dealt();
  look(0), look(3);
  same(owed(), []);
  wed(0, 3);
  same(owed(), [[[0, 3], true]]);
  look(0);
  wed(6, 9);
  same(owed(), [[[6, 9], true], [[3], false]]);
  look(3), look(6), look(9);
  same(owed(), []);
});

Deno.test("nobody is owed it for a wedding that is undone, contradicted or dealt over", () => {
  const { game, step, wed, owed } = dealt();
  wed(0, 3);
  step("undo", { target: game.last.entry.id });
  same(owed(), []);
  wed(0, 5);
  same(owed(), []);
  step("deal", { order: [0, 1, 2, 3, 4] });
  same(owed(), []);
});
