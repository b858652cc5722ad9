// What "On the table" says, word for word, after each kind of mistake.

import { deepStrictEqual as same } from "node:assert/strict";
import { Evening } from "../../static/evening/evening.ts";
import * as amoursWords from "../../static/games/amours/order_text.ts";
import * as amours from "../../static/games/amours/orders.ts";
import * as contratsWords from "../../static/games/contrats/order_text.ts";
import * as contrats from "../../static/games/contrats/orders.ts";
import * as magieWords from "../../static/games/magie/order_text.ts";
import * as magie from "../../static/games/magie/orders.ts";
import { answer, ownAnswers, wordFrom } from "../../static/play/answers.ts";
import { ordersDue } from "../../static/play/orders.ts";
import { company } from "../../static/play/presence.ts";
import { speakEnglish } from "./english.ts";
import { newPreferences } from "./obeying.ts";

const GAMES = {
  amours: { ...amours, ...amoursWords },
  contrats: { ...contrats, ...contratsWords },
  magie: { ...magie, ...magieWords },
};
const NAMES = "Ana Bob Cyd Dov Eve Fay Gus Hal Ida Jon Kim Lou Zoe".split(" ");

speakEnglish();

const idOf = (name) => name.toLowerCase().padEnd(8, "0");
const withIds = (json) =>
  JSON.parse(JSON.stringify(json), (_, value) => NAMES.includes(value) ? idOf(value) : value);

class Party {
  evening = new Evening();
  lines = [];
  phone = newPreferences();

  constructor(rules, count) {
    this.write({ kind: "evening", name: "Noces" });
    for (const name of NAMES) {
      const [id, token] = [idOf(name), idOf(name).repeat(4)];
      this.evening.apply({ id, kind: "guest", at: 0, name, token });
    }
    this.start(rules, count);
  }

  write(draft) {
    const line = withIds({ id: `entry000${this.lines.length}`, at: this.lines.length, ...draft });
    this.evening.apply(line);
    this.lines.push(line);
    return line.id;
  }

  start(game, count) {
    const id = this.write({ kind: "game", game, players: NAMES.slice(0, count) });
    this.game = this.evening.games.get(id);
  }

  step(kind, fields) {
    const { id, head } = this.game;
    return this.write({ kind, game: id, after: head, orders: wordFrom(this.phone, id), ...fields });
  }

  play = (event) => this.step("event", { event });
  correct = (target, event) => this.step("amend", { target, event });
  undo = () => this.step("undo", { target: this.game.last.entry.id });
  redo = () => this.step("redo", { target: this.game.undone.at(-1).entry.id });
  ink = () => this.write({ kind: "ink", game: this.game.id });
  done = (tap = this.game.head, yes = true) => answer(this.phone, this.game.id, tap, yes);

  due(phone = this.phone) {
    const { id, rules } = this.game;
    return ordersDue(this.game, this.lines, ownAnswers(phone, id), GAMES[rules].between);
  }

  says(phone = this.phone) {
    const [due, name] = [this.due(phone), (guest) => this.evening.guests.get(guest).name];
    return due?.orders.map((order) => GAMES[this.game.rules].word(order, due.change, name)) ?? [];
  }
}

/** Neighbours are married. If dealt, Ana loves Dov, Cyd loves Fay, and so on. */
function couples(dealt = false) {
  const party = new Party("amours", 12);
  const pairs = [0, 2, 4, 6, 8, 10].map((index) => NAMES.slice(index, index + 2));
  party.play({ type: "couples", pairs });
  if (dealt) party.step("deal", { order: [0, 1, 2, 3, 4, 5] });
  return party;
}

const wedding = (witness) => (
  { type: "wedding", lovers: ["Ana", "Dov"], witnesses: [witness, "Ida"] }
);
const SECOND = { type: "wedding", lovers: ["Eve", "Hal"], witnesses: ["Kim", "Lou"] };
const WEDDING = [
  "Gus takes 1 single ring.",
  "Ida takes 1 single ring.",
  "Ana and Dov take a new double ring.",
  "Tell the table: “Whoever loved Cyd now loves Ana.”",
  "Tell the table: “Whoever loved Bob now loves Dov.”",
];
const about = (word, lines) => lines.filter((line) => line.includes(word));

Deno.test("a corrected witness hands over one ring, with Done or without, however late", () => {
  for (const [ticks, late] of [[true, true], [true, false], [false, true], [false, false]]) {
    const party = couples(true);
    const first = party.play(wedding("Gus"));
    same(party.says(), WEDDING);
    if (late) party.play(SECOND);
    if (ticks) party.done();
    party.correct(first, wedding("Jon"));
    same(party.says(), ["Gus gives their ring to Jon."]);
  }
});

Deno.test("Undo takes back its own wedding alone, and two in a row add up", () => {
  const party = couples();
  party.play(wedding("Gus"));
  party.play(SECOND);
  party.undo();
  same(party.says(), [
    "Kim puts 1 single ring back in the box.",
    "Lou puts 1 single ring back in the box.",
    "Eve and Hal put 1 double ring back in the box.",
    "Eve and Fay put their Love cards together.",
    "Gus and Hal put their Love cards together.",
    "Hal gives the Betrayal card back to Fay.",
    "Tell the table: “Whoever loved Fay loves Fay again, not Hal.”",
    "Eve gives the Betrayal card back to Gus.",
    "Tell the table: “Whoever loved Gus loves Gus again, not Eve.”",
  ]);
  party.undo();
  same(about("box", party.says()).length, 6);
});

Deno.test("after Done, only the net change is due, on any phone", () => {
  const party = couples(true);
  party.play(wedding("Gus"));
  party.done();
  party.undo();
  party.redo();
  same(party.says(), []);
  party.undo();
  party.play(wedding("Jon"));
  same(party.says(), ["Gus gives their ring to Jon."]);
  same(party.says(newPreferences()), party.says());
});

Deno.test("steps recorded in one go give one list, their net change", () => {
  const party = couples(true);
  party.play(wedding("Gus"));
  party.step("undo", { target: party.game.head, at: 99 });
  party.step("event", { event: wedding("Jon"), at: 99 });
  same(party.says(), ["Gus gives their ring to Jon."]);
});

Deno.test("a host can say that nothing had moved yet", () => {
  const party = couples(true);
  party.correct(party.play(wedding("Jon")), wedding("Gus"));
  party.done(party.due().doubt.tap, false);
  same(party.says(), WEDDING);
});

Deno.test("Done in one game leaves the others as they were", () => {
  const party = couples(true);
  const first = party.game;
  party.play(wedding("Gus"));
  party.done();
  party.start("magie", 3);
  party.step("seat", { seat: "Ana", guest: "Zoe" });
  same(party.says(), ["Ana hands their cards to Zoe."]);
  party.done();
  party.game = first;
  same(party.due(), null);
});

Deno.test("once ticked orders are held as a clash, it says what the table should hold", () => {
  const party = couples(true);
  party.done("heldelsewhere");
  party.play(wedding("Gus"));
  same(party.says().slice(0, 4), [
    "Gus should hold 1 single ring.",
    "Ida should hold 1 single ring.",
    "Ana and Dov should share 1 double ring.",
    "Any other ring belongs in the box.",
  ]);
  party.done();
  same(party.due(), null);
});

Deno.test("ink slips are handed on, while they are those of the deal in play", () => {
  const party = couples(true);
  party.ink();
  party.play(wedding("Gus"));
  same(about("slip", party.says()), [
    "Cyd gives their ink slip to Ana.",
    "Bob gives their ink slip to Dov.",
  ]);
  party.play({ type: "leave", player: "Kim", with_spouse: true });
  same(party.says(), [
    "Before they go, Kim and Lou swap their ink slips, then secretly hand them to their own lovers, who now love each other.",
  ]);
  party.step("seat", { seat: "Ana", guest: "Zoe" });
  same(party.says(), [
    "Ana hands their ink slip and any rings to Zoe.",
    "Tell the table: “Whoever loved Ana now loves Zoe.”",
  ]);
  party.step("deal", { order: [0, 1, 2, 3] });
  party.play(SECOND);
  same(about("slip", party.says()), []);
});

Deno.test("slips printed after a wedding are not handed on for it, nor back", () => {
  const party = couples(true);
  party.play(wedding("Gus"));
  party.ink();
  same(party.says(), WEDDING);
  party.undo();
  same(about("slip", party.says()), [
    "The ink slips may be out of date: print them again, or pass the phone.",
  ]);
});

Deno.test("orders are the same whoever the lovers are", () => {
  const [right, wrong] = [couples(true), couples()];
  wrong.step("deal", { order: [5, 4, 3, 2, 1, 0] });
  for (const party of [right, wrong]) {
    party.ink();
    party.play(wedding("Gus"));
  }
  same(wrong.says(), right.says());
});

Deno.test("a corrected old challenge says how many cards each should hold", () => {
  const party = new Party("magie", 3);
  party.play({ type: "play", player: "Ana", row: "white", value: 1, count: 3 });
  const call = { type: "challenge", challenger: "Bob", honest: false };
  const old = party.play(call);
  same(party.says(), ["Ana picks up 3 cards.", "The row starts again at “1 white”."]);
  party.play({ type: "play", player: "Bob", row: "black", value: 1, count: 1 });
  same(party.due(), null);
  party.correct(old, { ...call, honest: true });
  same(party.says(), ["Ana should now hold 14 cards.", "Bob should now hold 19 cards."]);
});

Deno.test("a corrected old hit moves its contract, and a corrected layout is described", () => {
  const party = new Party("contrats", 2);
  const card = (title) => ({ id: title, title, operation: 4, cover: 2, reward: 5 });
  const hit = (player, contract, cover) => ({ type: "hit", player, contract, operation: 4, cover });
  const layout = party.play({ type: "contracts", cards: [..."ABCDEFG"].map(card) });
  const old = party.play(hit("Ana", "A", 2));
  party.play(hit("Bob", "B", 2));
  party.correct(old, hit("Ana", "A", 1));
  same(party.says(), ["Ana puts “A” back on the table.", "Ana takes an investigation marker."]);
  party.correct(layout, { type: "contracts", cards: [..."ABCDEFH"].map(card) });
  same(party.says(), [
    "The table should now show “A”, “C”, “D”, “E”, “F” and “H”, and no other contract.",
  ]);
  party.play(hit("Ana", "C", 2));
  party.undo();
  same(party.says(), [
    "Ana takes back the cards discarded for “C”.",
    "Ana puts “C” back on the table.",
  ]);
});

Deno.test("guests who went home are neither counted nor asked to a rematch", () => {
  const party = new Party("magie", 4);
  party.step("seat", { seat: "Ana", guest: "Zoe" });
  party.write({ kind: "status", guest: "Bob", status: "absent" });
  party.write({ kind: "status", guest: "Cyd", status: "removed" });
  same(company(party.evening, party.game.table), ["Zoe", "Dov"].map(idOf));
});
