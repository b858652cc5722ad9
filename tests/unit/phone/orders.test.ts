// What "On the table" says, word for word, after each kind of mistake.

import { deepStrictEqual as same } from "node:assert/strict";
import { Evening } from "../../../static/core/evening/evening.ts";
import { isStep } from "../../../static/core/evening/steps.ts";
import { orders as amours } from "../../../static/games/amours/order_text.ts";
import { orders as contrats } from "../../../static/games/contrats/order_text.ts";
import { orders as magie } from "../../../static/games/magie/order_text.ts";
import { changeOf, ordersFor, ordersToGive } from "../../../static/play/orders.ts";
import { company } from "../../../static/play/presence.ts";
import { speakEnglish } from "../../support/twins/english.ts";

const GAMES = { amours, contrats, magie };
const NAMES = "Ana Bob Cyd Dov Eve Fay Gus Hal Ida Jon Kim Lou Zoe".split(" ");

speakEnglish();

const idOf = (name) => name.toLowerCase().padEnd(8, "0");
const withIds = (json) =>
  JSON.parse(JSON.stringify(json), (_, value) => NAMES.includes(value) ? idOf(value) : value);

class Party {
  evening = new Evening();
  lines = [];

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
    return this.write({ kind, game: id, after: head, ...fields });
  }

  play = (event) => this.step("event", { event });
  correct = (target, event) => this.step("amend", { target, event });
  undo = () => this.step("undo", { target: this.game.last.entry.id });
  redo = () => this.step("redo", { target: this.game.undone.at(-1).entry.id });
  ink = () => this.write({ kind: "ink", game: this.game.id });

  says(settled) {
    const steps = this.lines.filter((line) => line.game === this.game.id && isStep(line));
    const [rules, change] = [GAMES[this.game.rules], changeOf(this.game, steps, settled)];
    const name = (guest) => this.evening.guests.get(guest).name;
    return ordersFor(rules, change)
      .map((order) => rules.word(order, change, name).replaceAll("\u00a0", " "));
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

Deno.test("an event gives its own orders, whatever came before", () => {
  const party = couples(true);
  party.play(SECOND);
  party.undo();
  party.play(wedding("Gus"));
  same(party.says(), WEDDING);
});

Deno.test("two weddings and Undo twice take back the rings and cards of both", () => {
  const party = couples();
  party.play(wedding("Gus"));
  party.play(SECOND);
  party.undo();
  same(party.says(), [
    "Gus should hold 1 single ring.",
    "Eve, Fay, Gus, Hal, Kim and Lou should hold no other ring.",
    "These Love cards should lie together: Eve & Fay, Gus & Hal, Kim & Lou.",
    "Eve, Fay, Gus, Hal, Kim and Lou should each hold the Betrayal card that they were dealt. Nobody stands in for them as lovers.",
  ]);
  party.undo();
  const everyone = "Ana, Bob, Cyd, Dov, Eve, Fay, Gus, Hal, Ida, Kim and Lou";
  same(party.says(), [
    `${everyone} should hold no ring.`,
    "These Love cards should lie together: Ana & Bob, Cyd & Dov, Eve & Fay, Gus & Hal, Ida & Jon, Kim & Lou.",
    `${everyone} should each hold the Betrayal card that they were dealt. Nobody stands in for them as lovers.`,
  ]);
});

Deno.test("after Redo, a secret paper goes by its first holder", () => {
  const party = couples();
  party.play(wedding("Gus"));
  party.play({ type: "wedding", lovers: ["Dov", "Eve"], witnesses: ["Kim", "Lou"] });
  party.undo();
  party.redo();
  same(about("that Cyd", party.says()), [
    "Eve should hold the Betrayal card that Cyd was dealt, and stands in for Cyd as a lover.",
  ]);
});

Deno.test("a corrected old witness concerns the two witnesses alone", () => {
  const party = couples(true);
  const first = party.play(wedding("Kim"));
  party.play({ type: "divorce", accuser: "Eve", named: "Hal", confessed: true });
  party.correct(first, wedding("Jon"));
  same(party.says(), ["Jon should hold 1 single ring.", "Jon and Kim should hold no other ring."]);
});

Deno.test("a wedding that is corrected at once still gives all its rings", () => {
  const party = couples(true);
  party.correct(party.play(wedding("Jon")), wedding("Gus"));
  same(party.says(), [
    "Gus should hold 1 single ring.",
    "Ida should hold 1 single ring.",
    "Ana and Dov should share 1 double ring.",
    "Ana, Bob, Cyd, Dov, Gus, Ida and Jon should hold no other ring.",
  ]);
});

Deno.test("a settlement concerns what it undid, and what this phone left out", () => {
  const party = couples(true);
  const shared = party.game.head;
  party.play(wedding("Gus"));
  const held = { id: "heldhere", at: 50, kind: "event", after: shared, event: SECOND };
  const settled = { before: party.game.head, head: party.game.head, held: [withIds(held)] };
  same(about("no other", party.says(settled)), [
    "Ana, Bob, Cyd, Dov, Eve, Fay, Gus, Hal, Ida, Kim and Lou should hold no other ring.",
  ]);
  party.step("undo", { target: party.game.head, at: 99 });
  party.step("event", { event: wedding("Jon"), at: 99 });
  same(about("no other", party.says()), [
    "Ana, Bob, Cyd, Dov, Gus, Ida and Jon should hold no other ring.",
  ]);
  party.play(SECOND);
  same(about("should", party.says(settled)), []);
});

Deno.test("no order outlasts its deal", () => {
  const party = couples(true);
  party.ink();
  const first = party.play(wedding("Gus"));
  party.step("deal", { order: [0, 1, 2, 3, 4] });
  same(party.says(), []);
  party.correct(first, wedding("Jon"));
  same(party.says(), ["Jon should hold 1 single ring.", "Gus and Jon should hold no other ring."]);
});

Deno.test("whatever a stored step says under `orders` changes nothing", () => {
  for (const orders of [{ phone: "another", done: { entry0002: true } }, "text", null]) {
    const party = couples(true);
    party.step("event", { event: wedding("Gus"), orders });
    same(party.says(), WEDDING);
  }
});

Deno.test("a newcomer is told who stands in for the names on the papers", () => {
  const party = couples(true);
  party.ink();
  party.play(wedding("Gus"));
  party.step("seat", { seat: "Gus", guest: "Zoe" });
  same(party.says(), [
    "Zoe should hold all that Gus had for this seat.",
    "Tell the table: “Whoever loved Gus now loves Zoe.”",
    "Zoe should hold 1 single ring.",
    "Zoe should hold no other ring.",
    "Zoe should hold the sealed role printed for Gus, and stands in for Gus as a lover.",
    "Ana should hold the sealed role printed for Cyd, and stands in for Cyd as a lover.",
    "Dov should hold the sealed role printed for Bob, and stands in for Bob as a lover.",
  ]);
});

Deno.test("sealed roles are handed on, while they are those of the deal in play", () => {
  const party = couples(true);
  party.ink();
  party.play(wedding("Gus"));
  same(about("sealed", party.says()), [
    "Cyd gives their sealed role to Ana.",
    "Bob gives their sealed role to Dov.",
  ]);
  party.play({ type: "leave", player: "Kim", with_spouse: true });
  same(party.says(), [
    "Before they go, Kim and Lou swap their sealed roles, then secretly hand them to their own lovers, who now love each other.",
  ]);
  party.undo();
  party.redo();
  same(
    party.says().at(-1),
    "Then, in secret, whoever loves Kim on paper takes the sealed role printed for Lou instead, and whoever loves Lou takes the sealed role printed for Kim.",
  );
  party.step("deal", { order: [0, 1, 2, 3] });
  party.play(SECOND);
  same(about("sealed", party.says()), []);
});

Deno.test("slips printed after a wedding are not handed on for it, nor back", () => {
  const party = couples(true);
  party.play(wedding("Gus"));
  party.ink();
  same(party.says(), WEDDING);
  party.undo();
  same(about("sealed", party.says()), [
    "The sealed roles may be out of date: print them again, or pass the phone.",
  ]);
});

Deno.test("orders tell nothing of the lovers but whether an event fits them", () => {
  const saysUnder = (order) => {
    const party = couples();
    party.step("deal", { order });
    party.ink();
    party.play(wedding("Gus"));
    const played = party.says();
    party.undo();
    return [played, party.says()];
  };
  same(saysUnder([0, 1, 2, 3, 4, 5]), saysUnder([0, 1, 5, 3, 2, 4]));
  same(saysUnder([5, 4, 3, 2, 1, 0]), saysUnder([0, 3, 1, 5, 4, 2]));
});

/** Ana's lover only once she has married Dov. */
const TOO_SOON = { type: "wedding", lovers: ["Ana", "Fay"], witnesses: ["Kim", "Lou"] };

Deno.test("nothing is said of lovers while an event contradicts the deal", () => {
  const party = couples(true);
  party.ink();
  party.play(TOO_SOON);
  same(party.says(), [
    "Kim takes 1 single ring.",
    "Lou takes 1 single ring.",
    "Ana and Fay take a new double ring.",
  ]);
  party.play({ type: "divorce", accuser: "Gus", named: "Jon", confessed: true });
  same(party.says(), []);
  party.step("seat", { seat: "Kim", guest: "Zoe" });
  same(party.says().filter((line) => /love|sealed/.test(line)), []);
});

Deno.test("once the missed wedding is in its place, every sealed role is given its holder", () => {
  const party = couples(true);
  party.ink();
  party.step("insert", { target: party.play(TOO_SOON), event: wedding("Gus") });
  same(about("Ana and Fay", party.says()), ["Ana and Fay should share 2 double rings."]);
  same(about("sealed", party.says()), [
    "Gus, Hal, Ida, Jon, Kim and Lou should each hold their own sealed role. Nobody stands in for them as lovers.",
    "Ana should hold the sealed role printed for Eve, and stands in for Eve as a lover.",
    "Fay should hold the sealed role printed for Bob, and stands in for Bob as a lover.",
  ]);
  party.undo();
  same(about("sealed", party.says()), []);
});

Deno.test("a corrected old challenge says how many cards each should hold", () => {
  const party = new Party("magie", 3);
  party.play({ type: "play", player: "Ana", row: "white", value: 1, count: 3 });
  const call = { type: "challenge", challenger: "Bob", honest: false };
  const old = party.play(call);
  same(party.says(), ["Ana picks up 3 cards.", "The row starts again at “1 white”."]);
  party.play({ type: "play", player: "Bob", row: "black", value: 1, count: 1 });
  same(party.says(), []);
  party.correct(old, { ...call, honest: true });
  same(party.says(), ["Ana should now hold 14 cards.", "Bob should now hold 19 cards."]);
});

Deno.test("a corrected hit or layout says who holds what, and what the table shows", () => {
  const party = new Party("contrats", 2);
  const card = (title) => ({ id: title, title, operation: 4, cover: 2, reward: 5 });
  const hit = (player, contract, cover) => ({ type: "hit", player, contract, operation: 4, cover });
  const layout = party.play({ type: "contracts", cards: [..."ABCDEFG"].map(card) });
  const old = party.play(hit("Ana", "A", 2));
  party.play(hit("Bob", "B", 2));
  party.correct(old, hit("Ana", "A", 1));
  same(party.says(), [
    "Ana should hold 1 marker, and no contract.",
    "The table should now show “A”, “C”, “D”, “E”, “F” and “G”, and no other contract.",
  ]);
  party.play(hit("Bob", "D", 1));
  party.correct(layout, { type: "contracts", cards: [..."ABCDEFH"].map(card) });
  same(party.says(), [
    "The table should now show “A”, “C”, “D”, “E”, “F” and “H”, and no other contract.",
  ]);
  party.play(hit("Ana", "C", 2));
  party.undo();
  same(party.says(), [
    "Ana should still have the cards played for “C”.",
    "Ana should hold 1 marker, and no contract.",
    "The table should now show “A”, “C”, “D”, “E”, “F” and “H”, and no other contract.",
  ]);
  party.redo();
  same(party.says()[0], "For “C”, Ana should have discarded both lines, and nothing else.");
});

Deno.test("guests who went home are neither counted nor asked to a rematch", () => {
  const party = new Party("magie", 4);
  party.step("seat", { seat: "Ana", guest: "Zoe" });
  party.write({ kind: "status", guest: "Bob", status: "absent" });
  party.write({ kind: "status", guest: "Cyd", status: "removed" });
  same(company(party.evening, party.game.table), ["Zoe", "Dov"].map(idOf));
});

Deno.test("a table without rings hears of none, and is asked only when an order needs them", () => {
  const party = couples(true);
  const give = (hasRings) => {
    const change = changeOf(party.game, party.lines.filter(isStep));
    const { given, asksRings } = ordersToGive(amours, change, hasRings);
    const name = (guest) => party.evening.guests.get(guest).name;
    return [given.map((order) => amours.word(order, change, name)), asksRings];
  };
  same(give(null), [[], false]);
  party.play(wedding("Gus"));
  same(give(null), [about("loves", WEDDING), true]);
  same(give(false), [about("loves", WEDDING), false]);
  same(give(true), [WEDDING, false]);
  party.play(SECOND);
  party.undo();
  same(about("ring", give(true)[0]).length > 0, true);
  same(give(false), [[], false]);
});
