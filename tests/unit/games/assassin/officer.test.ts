import { deepStrictEqual as same } from "node:assert/strict";
import { parsed } from "../../../../static/core/evening/kinds.ts";
import { Game } from "../../../../static/core/evening/game.ts";
import { newId } from "../../../../static/core/util/random.ts";
import { amendments, canEndWith, ruledOut } from "../../../../static/games/assassin/officer.ts";
import { chained, toUndo } from "../../../../static/play/steps.ts";

const players = ["Ana", "Ben", "Cléo", "Dan", "Eva", "Félix", "Gaïa", "Hugo"];
const accuse = (suspect, found) => ({ type: "accuse", police: "Ana", suspect, found });
const other = { type: "round", police: "Ana", assassin: "Hugo", winner: "police" };
const ROUND = [
  { type: "death", player: "Gaïa" },
  accuse("Ben", "innocent"),
  accuse("Cléo", "innocent"),
  { type: "revive", player: "Gaïa" },
  accuse("Dan", "innocent"),
  { type: "round", police: "Ana", assassin: "Eva", winner: "assassin" },
];

function write(game, drafts) {
  for (const draft of chained(game, game.head, drafts)) {
    if (draft.after) game.step(parsed({ ...draft, at: 0 }));
  }
}

function played(events) {
  const start = parsed({ id: newId(), kind: "game", at: 0, game: "assassin", players });
  const game = new Game(start, new Set(players));
  for (const event of events) write(game, [{ kind: "event", event }]);
  return game;
}

Deno.test("the officer is corrected from any step that names them, in that round alone", () => {
  for (const [round, after] of [[ROUND.slice(0, 3), []], [ROUND, [other]]]) {
    for (const [index, event] of round.entries()) {
      if (!event.police) continue;
      const game = played([other, ...round, ...after]);
      const [before, target] = [game.done.length, game.done[index + 2].entry.id];
      write(game, amendments({ ...event, police: "Hugo" }, target, game.table));
      const right = round.map((each) => (each.police ? { ...each, police: "Hugo" } : each));
      same(game.table.history().map(({ event }) => event).reverse(), [other, ...right, ...after]);
      same(toUndo(game).length, game.done.length - before);
    }
  }
});

Deno.test("nobody who was dead, accused or guilty is offered as the officer", () => {
  const game = played(ROUND);
  same(ruledOut(game.table, game.done[2].entry.id), ["Gaïa", "Cléo", "Dan", "Eva"]);
});

Deno.test("a correction that keeps the officer is one step", () => {
  const game = played(ROUND);
  same(amendments(accuse("Hugo", "innocent"), game.done[2].entry.id, game.table).length, 1);
});

const won = (assassin, accomplice) => ({ ...other, assassin, ...(accomplice && { accomplice }) });
const BOTH = [accuse("Ben", "assassin"), accuse("Eva", "accomplice"), won("Ben", "Eva")];
const SWAPPED = [accuse("Ben", "accomplice"), accuse("Eva", "assassin"), won("Eva", "Ben")];

// As it was recorded; as it was played; the events from which it can be corrected.
const CULPRITS = {
  "a wrongly named assassin": [
    [accuse("Dan", "innocent"), accuse("Ben", "assassin"), won("Ben")],
    [accuse("Dan", "innocent"), accuse("Cléo", "assassin"), won("Cléo")],
    [1, 2],
  ],
  "a wrongly named accomplice": [
    BOTH,
    [BOTH[0], accuse("Dan", "accomplice"), won("Ben", "Dan")],
    [1],
  ],
  "a mix-up of the two culprits": [BOTH, SWAPPED, [0, 2]],
};
for (const [name, [wrong, right, indexes]] of Object.entries(CULPRITS)) {
  Deno.test(`${name} is corrected in the accusation and in the round's end together`, () => {
    for (const index of indexes) {
      const game = played([...wrong, other]);
      write(game, amendments(right[index], game.done[index + 1].entry.id, game.table));
      same(game.table.history().map(({ event }) => event).reverse(), [...right, other]);
    }
  });
}

Deno.test("nobody who was dead, cleared or the officer can have been the unmasked assassin", () => {
  const game = played([...ROUND.slice(0, 2), accuse("Eva", "assassin"), won("Eva")]);
  const possible = players.filter((seat) => canEndWith(won(seat), game.head, game.table));
  same(possible, ["Cléo", "Dan", "Eva", "Félix", "Hugo"]);
});
