import { deepStrictEqual as same, ok } from "node:assert/strict";
import { Evening } from "../../../../static/core/evening/evening.ts";
import { newId, newToken } from "../../../../static/core/util/random.ts";
import { affairs, chapters } from "../../../../static/games/amours/affairs.ts";
import { laidOutAs, sameCouples } from "../../../../static/games/amours/pairs.ts";
import { ranked } from "../../../../static/games/amours/ranking.ts";
import { witnesses } from "../../../../static/games/amours/witnesses.ts";
import { inkIsVoid, isFresh, isKnown, undoneDeals } from "../../../../static/play/dealing/known.ts";

const seat = (letter) => letter.repeat(8);
const seats = (letters) => [...letters].map(seat);
const pairs = (text) => text.split(" ").map(seats);
const letters = (ids) => ids.map((id) => id[0]).join("");

/** Guests a to m, and z who does not play. a loves d, c loves f, and so on; m is Cupid. */
function dealt() {
  const evening = new Evening();
  const write = (kind, fields) => {
    const entry = { id: newId(), kind, at: 0, ...fields };
    evening.apply(entry);
    return entry.id;
  };
  write("evening", { name: "Noces" });
  for (const name of "abcdefghijklmz") write("guest", { id: seat(name), name, token: newToken() });
  const game = evening.games.get(
    write("game", { game: "amours", players: seats("abcdefghijklm") }),
  );
  const step = (kind, fields) => write(kind, { game: game.id, after: game.head, ...fields });
  const play = (type, fields) => step("event", { event: { type, ...fields } });
  const wed = (lovers, by) => play("wedding", { lovers: seats(lovers), witnesses: seats(by) });
  const couples = play("couples", { pairs: pairs("ab cd ef gh ij kl") });
  const deal = step("deal", { order: [0, 1, 2, 3, 4, 5] });
  const offered = (table = game.table) => letters(witnesses(game.table, table, evening));
  return { game, write, step, play, wed, couples, deal, offered };
}

Deno.test("the same couples, tapped in any order, keep their lovers", () => {
  const { game, step, couples } = dealt();
  const [lovers, former] = [game.table.deal.secrets, game.table.previous.event.pairs];
  const tapped = pairs("lk cd ba ij fe gh");
  ok(sameCouples(tapped, former));
  step("amend", { target: couples, event: { type: "couples", pairs: laidOutAs(tapped, former) } });
  same(game.table.deal.secrets, lovers);
});

Deno.test("in other couples, everyone keeps their side if they can", () => {
  const former = pairs("ab cd ef gh");
  ok(!sameCouples(pairs("ef gh da bc"), former));
  same(laidOutAs(pairs("ef hg da bc"), former), pairs("ad cb ef gh"));
  same(laidOutAs(pairs("ab cd ef hm"), former), pairs("ab cd ef mh"));
  same(laidOutAs(pairs("ba dc"), []), pairs("ba dc"));
});

Deno.test("a deal is known once it is seen or inked, and a new one voids the ink", () => {
  const { game, step, wed, deal } = dealt();
  same([isKnown(game, deal), isFresh(game)], [false, true]);
  step("ink");
  wed("ad", "mm");
  same([isKnown(game, deal), inkIsVoid(game)], [true, false]);
  const next = step("deal", { order: [0, 1, 2, 3, 4] });
  same([isKnown(game, next), isFresh(game), inkIsVoid(game)], [false, true, true]);
  step("seen", { guest: seat("a"), mark: game.mark });
  step("undo", { target: next });
  same([isKnown(game, next), undoneDeals(game), inkIsVoid(game)], [true, [next], false]);
});

Deno.test("the reveal names whoever held a seat at the time", () => {
  const { game, step, play, wed } = dealt();
  wed("ad", "mm");
  step("seat", { seat: seat("a"), guest: seat("b") });
  play("stop");
  same(chapters(game.table).map((move) => affairs(move).map(letters).sort().join(" ")), [
    "",
    "ad bk cf eh gj il",
    "af dk",
    "bf",
  ]);
});

Deno.test("a game that ends before any event reveals the deal that stood", () => {
  const { game, step, play } = dealt();
  step("deal", { order: [5, 4, 3, 2, 1, 0] });
  play("stop");
  same(chapters(game.table).flatMap(affairs).map(letters).sort().join(" "), "al bc de fg hi jk");
});

Deno.test("guests who went home are no witnesses, except of a wedding that they saw", () => {
  const { game, write, step, play, wed, offered } = dealt();
  const before = game.table;
  wed("ad", "mk");
  step("seat", { seat: seat("e"), guest: seat("b") });
  same(offered(), "acdefghijklm");
  step("seat", { seat: seat("e"), guest: seat("z") });
  same(offered(), "acdefghijklm");
  play("leave", { player: seat("g"), with_spouse: true });
  play("leave", { player: seat("m") });
  write("status", { guest: seat("k"), status: "absent" });
  same(offered(), "acdefijl");
  same(offered(before), "abcdefghijklm");
});

Deno.test("Cupid ranks above poorer couples, and below those who are as rich", () => {
  const { game, wed } = dealt();
  const order = () => ranked(game.table.state).map((who) => letters(who.partners ?? [who]));
  wed("ad", "mb");
  same(order(), ["ad", "m", "ef", "gh", "ij", "kl"]);
  wed("eh", "mb");
  same(order(), ["eh", "ad", "m", "ij", "kl"]);
  wed("il", "mb");
  same(order()[0], "m");
});
