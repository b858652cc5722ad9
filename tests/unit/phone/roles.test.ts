// Roles that guests have seen: corrections, settlements and reveals.

import { deepStrictEqual as same, ok } from "node:assert/strict";
import { clashOf } from "../../../static/core/conflicts/clash.ts";
import { propose } from "../../../static/core/conflicts/proposal.ts";
import { endsWithSettlement, settle, unsettle } from "../../../static/core/conflicts/settling.ts";
import { parsed } from "../../../static/core/evening/kinds.ts";
import { correct } from "../../../static/core/evening/corrections.ts";
import { romances } from "../../../static/core/evening/views/affairs.ts";
import { below, newId, newToken, shuffle } from "../../../static/core/util/random.ts";
import { screen } from "../../../static/games/amours/screen.tsx";
import { stripOf } from "../../../static/games/amours/strip.ts";
import { GameController } from "../../../static/play/controller.ts";
import { liveReveal } from "../../../static/play/dealing/known.ts";
import { audience } from "../../../static/play/dealing/status.ts";
import * as notices from "../../../static/play/role_changes.ts";
import { chained, toUndo } from "../../../static/play/steps.ts";
import { phones } from "../../support/deno/parts.ts";
import { seeded } from "../../support/games/amours/twin.ts";
import { speakEnglish } from "../../support/twins/english.ts";
import { asked, callsBack, placeOf, secretOf } from "../../support/twins/looking.ts";

speakEnglish();

const seats = (letters) => [...letters].map((letter) => letter.repeat(8));
const couples = (text) => ({ type: "couples", pairs: text.split(" ").map(seats) });
const wedding = (lovers, by = "op") => (
  { type: "wedding", lovers: seats(lovers), witnesses: seats(by) }
);
const ALL = "ab cd ef gh ij kl mn op";

/** One phone's view of a game in which a loves d, c loves f, and so on. */
class Host {
  static async pair() {
    const [id, players] = [newId(), seats("abcdefghijklmnop")];
    const [near, away] = phones(2).slice(1).map((phone) => new Host(phone, id));
    const guests = players.map((id) => ({ id, kind: "guest", name: id[0], token: newToken() }));
    const game = { id: "thegame0", kind: "game", game: "amours", players };
    await near.phone.write(id, { kind: "evening", name: "Noces" }, ...guests, game);
    near.couples = await near.play(couples(ALL));
    await near.step({ kind: "deal", order: [0, 1, 2, 3, 4, 5, 6, 7] });
    await away.phone.reconnect();
    return [near, away];
  }

  constructor(phone, id) {
    Object.assign(this, { phone, id });
  }

  get log() {
    return this.phone.log(this.id);
  }

  get game() {
    return this.log.evening.games.get("thegame0");
  }

  async step(...drafts) {
    await this.phone.write(this.id, ...chained(this.game, this.game.head, drafts));
    return this.game.head;
  }

  play = (event) => this.step({ kind: "event", event });
  undo = () => this.step({ kind: "undo", target: this.game.last.entry.id });
  dealAgain = (word) =>
    this.step({ kind: "deal", order: shuffle(this.game.table.state.couples.length, word) });
  note = (draft) =>
    this.phone.write(this.id, { game: "thegame0", deal: this.game.table.deal.id, ...draft });
  askedToUndo = () => asked(() => notices.mayUndo(this, toUndo(this.game)));

  corrected(target, event) {
    const entry = parsed({ id: newId(), kind: "amend", at: 0, target, event });
    return correct(this.game.table, entry, this.game.guests);
  }

  /** The phone goes round. Returns what each guest saw. */
  async pass() {
    const guests = audience(placeOf(this.game));
    for (const guest of guests) await this.note({ kind: "look", guest, mark: this.game.mark });
    return new Map(guests.map((guest) => [guest, secretOf(this.game, guest)]));
  }
}

Deno.test("correcting a wedding from before a new deal warns, and deals afresh", async () => {
  const [host] = await Host.pair();
  const wrong = await host.play(wedding("af"));
  await host.dealAgain();
  await host.note({ kind: "ink" });
  const [married, witnessed] = [wedding("ad"), wedding("fa", "mn")].map((event) =>
    host.corrected(wrong, event)
  );
  same(
    notices.correctionNotice(host.game, married),
    "The couples change, so the app deals new lovers: every guest must look again. " +
      "The sealed roles will have to be printed again.",
  );
  same(notices.correctionNotice(host.game, witnessed), "");
  same([married, witnessed].map((to) => notices.needsNewDeal(host.game.table, to)), [true, false]);
});

const PAGES = [{ kind: "printed", address: "here", guests: seats("a") }, {
  kind: "dealing",
  way: "phones",
}];
for (const pages of PAGES) {
  Deno.test(`Undo asks only about roles that guests have seen, or may have: ${pages.kind}`, async () => {
    const [host] = await Host.pair();
    await host.pass();
    ok((await host.askedToUndo()).includes("forget it"));
    await host.play(wedding("ad"));
    same(await host.askedToUndo(), "");
    await host.phone.write(host.id, pages);
    host.phone.online = false;
    await host.phone.laptop.sync();
    ok((await host.askedToUndo()).includes("look again"));
    await host.play(wedding("eh"));
    same(await host.askedToUndo(), "");
    await host.pass();
    await host.play({ type: "stop" });
    same(await host.askedToUndo(), "");
  });
}

Deno.test("keeping a refused deal asks first, once guests have seen another", async () => {
  const [host] = await Host.pair();
  const deal = (order) => ({ id: newId(), kind: "deal", at: 0, game: "thegame0", order });
  const keep = (order) => asked(() => notices.mayKeep(host, [deal(order)]));
  same(await keep(shuffle(8)), "");
  await host.pass();
  ok((await keep(shuffle(8))).includes("look again"));
  same(await keep(shuffle(3)), "");
});

Deno.test("the host knows a secret for as long as a revealed one is in play", async () => {
  const [host] = await Host.pair();
  const knows = () => Boolean(liveReveal(host.game));
  await host.play(wedding("af"));
  await host.undo();
  ok(!knows(), "after a mistyped wedding");
  await host.note({ kind: "reveal", seat: seats("a")[0] });
  ok(knows(), "after a reveal that was cancelled");
  await host.play({ type: "leave", player: seats("a")[0], lover: seats("d")[0] });
  ok(!knows(), "once those lovers are out");
  for (const player of seats("egik")) await host.play({ type: "leave", player, with_spouse: true });
  const guess = { type: "leave", player: seats("m")[0], with_spouse: true };
  await host.play(guess);
  await host.note({ kind: "reveal" });
  ok(host.game.table.state.over && !knows());
  await host.undo();
  ok(knows(), "once the game runs again");
  await host.dealAgain();
  ok(!knows(), "after a new deal");
});

Deno.test("after the couples are corrected, the reveal tells what was dealt", async () => {
  for (const dealsAfresh of [true, false]) {
    const [host] = await Host.pair();
    await host.play(wedding("ad"));
    await host.step(
      { kind: "amend", target: host.couples, event: couples("ab cd ef gh ij kl mp on") },
      ...dealsAfresh ? [{ kind: "deal", order: [0, 1, 2, 3, 4, 5, 6] }] : [],
    );
    const last = await host.pass();
    await host.play({ type: "stop" });
    await host.note({ kind: "reveal" });
    const pairOf = (lovers) => lovers.map(([letter]) => letter).sort().join("");
    const told = romances(host.game);
    const first = told.filter(({ later }) => !later).map(({ lovers }) => pairOf(lovers));
    same(first.join(" "), "ad bo cf eh gj il kn mp");
    const hidden = told.filter(({ fate }) => fate === "hidden").map(({ lovers }) => pairOf(lovers));
    same(new Set(hidden), new Set([...last].map(pairOf)));
    const { panels } = stripOf(new GameController(host.phone, host.log, host.game, screen));
    const drawn = panels.map(({ asides }) => asides.filter(Array.isArray).flat().map(pairOf));
    same(drawn[0].sort(), first);
    ok(hidden.every((pair) => drawn.flat().includes(pair)));
  }
});

Deno.test("no settlement, nor its undo, changes a role that was seen without a notice", async () => {
  let changes = 0;
  for (let seed = 1; seed <= 120; seed++) {
    const [word, [near, away]] = [seeded(seed * 7919), await Host.pair()];
    let seen = await near.pass();
    await away.phone.reconnect();
    away.phone.online = false;
    for (const host of [near, away]) {
      for (let taps = 1 + below(2, word); taps; taps--) {
        const { state, deal } = host.game.table;
        const [lover] = state.couples[below(state.couples.length, word)].partners;
        const lovers = [lover, deal.secrets.get(lover)];
        const witnesses = state.players.filter((seat) => !lovers.includes(seat)).slice(0, 2);
        if (below(3, word)) await host.play({ type: "wedding", lovers, witnesses });
        else await host.dealAgain(word);
      }
      if (below(3, word)) seen = new Map([...seen, ...await host.pass()]);
    }
    await away.phone.reconnect();
    const misledNow = () =>
      audience(placeOf(away.game)).filter((guest) =>
        seen.has(guest) && seen.get(guest) !== secretOf(away.game, guest)
      );
    if (!away.log.needsDecision) { // Both recorded the same.
      ok(!misledNow().some((guest) => away.game.seen.has(guest)), `seed ${seed}`);
      continue;
    }
    const check = async (ask, act) => {
      const notice = await asked(ask);
      const before = new Map([...seen.keys()].map((guest) => [guest, secretOf(away.game, guest)]));
      await act();
      const [{ game }, misled] = [away, misledNow()];
      const moved = misled.filter((guest) => before.get(guest) !== secretOf(game, guest));
      ok(notice || !moved.length, `seed ${seed}`);
      ok(!misled.some((guest) => game.seen.has(guest)), `seed ${seed}`);
      const isCalled = callsBack(game, misled, endsWithSettlement(away.log, game));
      ok(!notice || !misled.length || isCalled, `seed ${seed}`);
      changes += Math.sign(moved.length);
    };
    const clash = clashOf(away.log, away.log.conflicts()[0]);
    const proposal = propose(clash);
    await check(
      () => notices.maySettle(away.phone, away.log, clash, proposal.table),
      () => settle(away.phone.store, away.log, clash, proposal),
    );
    seen = await away.pass();
    await check(
      () => notices.mayUnsettle(away.phone, away.log),
      () => unsettle(away.phone.store, away.log),
    );
  }
  ok(changes > 30, `${changes}`);
});
