// Where a missed event can go, what the story says of it, and who must then look again.

import { deepStrictEqual as same, match, ok } from "node:assert/strict";
import { attempt } from "../../../static/core/rules/fields.ts";
import { inTurnAfter } from "../../../static/games/magie/turns.ts";
import { SCREENS } from "../../../static/games/screens.ts";
import { mustLookAgain } from "../../../static/play/dealing/known.ts";
import { insertionsBefore, movesFrom } from "../../../static/play/insertion.ts";
import { tellNotes, tellRefusal, turnOf } from "../../../static/play/telling.ts";
import { Party } from "../../support/deno/party.ts";

/** Guests go by a letter. */
function table(rules, count, options) {
  const party = new Party(count);
  const game = party.start(rules, 0, count, { options });
  const seat = (letter) => party.guests[letter.charCodeAt(0) - 97];
  const guestName = (id) => String.fromCharCode(65 + party.guests.indexOf(id));
  const step = (kind, fields) => party.write({ kind, game: game.id, after: game.head, ...fields });
  const moved = (id) => game.table.history().find(({ move }) => move.id === id);
  const teller = () => ({ screen: SCREENS[rules], guestName, table: game.table });
  return {
    game,
    seat,
    seats: (letters) => [...letters].map(seat),
    guestName,
    step,
    moved,
    play: (event) => step("event", { event }),
    deal: (size) => step("deal", { order: [...Array(size).keys()] }),
    undo: () => step("undo", { target: game.last.entry.id }),
    redo: () => step("redo", { target: game.undone.at(-1).entry.id }),
    /** By type, the move that such an event would go before. */
    offers: (id) =>
      Object.fromEntries(
        insertionsBefore(SCREENS[rules], moved(id)).map((each) => [each.type, each.target.move.id]),
      ),
    notes: () => tellNotes(teller(), game).map(({ text }) => text.replace(/, \d.*/, "")),
    refusal: (fields) => tellRefusal(teller(), attempt(() => step("insert", fields))),
  };
}

/** Neighbours are married. If dealt, a loves d, c loves f, and so on; m is Cupid. */
function amours(dealt = true) {
  const at = table("amours", 13);
  const pairs = "ab cd ef gh ij kl".split(" ").map(at.seats);
  const [couples, deal] = [at.play({ type: "couples", pairs }), dealt && at.deal(6)];
  const wedding = (lovers, by = "mm") => (
    { type: "wedding", lovers: at.seats(lovers), witnesses: at.seats(by) }
  );
  return { ...at, couples, deal, wedding };
}

Deno.test("Amours offers what could then happen, and nothing before its couples or its deal", () => {
  const { play, offers, wedding, seats, couples, deal } = amours();
  const wrong = play({ type: "cupid", named: seats("ac"), right: false });
  const wed = play(wedding("ad"));
  same([couples, deal, wrong, wed].map((id) => Object.keys(offers(id)).join()), [
    "",
    "",
    "wedding,divorce,cupid,leave",
    "wedding,divorce,leave",
  ]);
});

Deno.test("a round goes before the deal of the round that follows, and a death stays inside", () => {
  const { game, play, deal, offers, seat, step } = table("assassin", 6);
  deal(6);
  const live = deal(6);
  const [first, second] = [..."ab"].map((each) => play({ type: "death", player: seat(each) }));
  same(offers(second), { round: live, death: second, revive: second, accuse: second });
  same(offers(first), { round: live, death: first, accuse: first, join: first, leave: first });
  const [roles, { mark }] = [game.table.deal, game];
  const event = { type: "round", police: seat("e"), assassin: seat("f"), winner: "police" };
  step("insert", { target: live, event });
  same([game.table.deal, game.mark, game.table.state.alive.length], [roles, mark, 4]);
});

Deno.test("a refusal says which later move breaks, and how", () => {
  const { play, deal, seat, refusal } = table("candyman", 5, { rounds: 2 });
  const round = (candyman) => ({
    type: "round",
    candyman: seat(candyman),
    police: seat("e"),
    buyers: [],
    accused: [],
    caught: true,
  });
  const [dealt, first] = [deal(5), play(round("a")), play(round("b"))];
  const leave = (player) => ({ type: "leave", player: seat(player) });
  match(refusal({ target: first, event: leave("b") }), /impossible, at .*“Round 2/);
  match(refusal({ target: dealt, event: leave("c") }), /cannot come before that deal/);
  match(refusal({ target: dealt, event: round("c") }), /would be over before .*“Round 2/);
});

Deno.test("plays after a missed one move on a seat, and a whole missed turn brings them back", () => {
  const { game, play, seat, step, moved, guestName } = table("magie", 3);
  const card = (player) => ({
    type: "play",
    player: seat(player),
    row: "white",
    value: 1,
    count: 1,
  });
  const [first, target] = [..."abc"].map((player) => play(card(player)));
  const add = (target, player) => {
    const amends = inTurnAfter(card(player), movesFrom(game.table, moved(target)));
    step("insert", { target, event: card(player), amends });
    return Object.values(amends).map(({ player }) => guestName(player)).join("");
  };
  same([..."bca"].map((player) => add(target, player)), ["CA", "AB", "BC"]);
  same(add(first, "c"), "");
});

const TOLD = "The app told the host that something recorded does not match the secret roles.";

Deno.test("the story keeps each addition, undo and redo, and repeats none that stands", () => {
  const { play, step, undo, redo, notes, wedding } = amours();
  step("insert", { target: play(wedding("af")), event: wedding("ad") });
  same(notes(), [TOLD]);
  undo();
  redo();
  same(notes(), [TOLD, "Added: Wedding", "Addition undone: Wedding", "Addition redone: Wedding"]);
});

Deno.test("a guess leaves a trace, whether it is undone or corrected back, and names nobody", () => {
  const { play, step, undo, notes, wedding } = amours();
  const target = play(wedding("ad"));
  play(wedding("ik"));
  const guess = () => step("amend", { target, event: wedding("eh") });
  guess();
  undo();
  const undone = [TOLD, "Corrected: Wedding", "Correction undone: Wedding"];
  same(notes(), undone);
  guess();
  step("amend", { target, event: wedding("ad") });
  same(notes(), [...undone, "Corrected: Wedding"]);
});

Deno.test("with real cards there is nothing to guess, and no trace", () => {
  const { play, step, undo, notes, wedding } = amours(false);
  step("insert", { target: play(wedding("af")), event: wedding("ad") });
  undo();
  same(notes(), []);
});

Deno.test("a contradiction is worded from its event, whichever part of that is untrue", () => {
  const said = (make, order = [0, 1, 2, 3, 4, 5]) => {
    const at = amours(false);
    at.step("deal", { order });
    const id = at.play(make(at));
    const { event, deal } = at.game.table;
    same(deal.contradictedBy, id);
    const turn = turnOf(at.game.table, at.guestName);
    return Object.values(SCREENS.amours.forms[event.type].contradiction(event, turn)).join(" ");
  };
  const divorce = (fields) => ({ seat }) => (
    { type: "divorce", accuser: seat("b"), named: seat("d"), lover: seat("k"), ...fields }
  );
  const cupid = (named, right) => ({ seats }) => ({ type: "cupid", named: seats(named), right });
  const other = [0, 2, 1, 3, 5, 4]; // Here a loves f, and b loves i.
  match(said(({ wedding }) => wedding("af")), /^These two are not lovers.* A and F were not/);
  match(said(divorce({ confessed: true }), other), /^These two .* A and D were not/);
  match(said(cupid("af", true)), /^These two .* A and F were not/);
  match(said(cupid("ad", false)), /^Cupid may not have been wrong/);
  const leave = ({ seat }) => ({ type: "leave", player: seat("a"), lover: seat("f") });
  match(said(leave), /^These two .* A and F were not/);
  const denied = divorce({ confessed: false });
  match(said(denied), /either the accusation was right, or B and K were not/);
  same(said(denied, other), said(denied));
});

Deno.test("guests look again once it is settled, and not before, however play goes on", () => {
  for (const kind of ["insert", "amend"]) {
    const { game, play, step, seat, wedding } = amours();
    const look = () => step("seen", { guest: seat("k"), mark: game.mark });
    const isCalled = () => mustLookAgain(game, [seat("k")]);
    look();
    const target = play(wedding("af"));
    step("amend", { target, event: wedding("af", "gh") });
    ok(!isCalled());
    step(kind, { target, event: wedding("ad") });
    ok(isCalled());
    play(wedding("gj"));
    ok(isCalled(), kind);
    look();
    play({
      type: "cupid",
      named: [seat("a"), seat("k")],
      right: game.table.role(seat("a")).seats.lover === seat("k"),
    });
    ok(!game.table.deal.contradictedBy && !isCalled());
  }
});
