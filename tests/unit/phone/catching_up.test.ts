import { deepStrictEqual as same, ok } from "node:assert/strict";
import { followArrivals } from "../../../static/core/conflicts/arrivals.ts";
import { stepsOf } from "../../../static/core/conflicts/changes.ts";
import { clashOf } from "../../../static/core/conflicts/clash.ts";
import { choosable, keyOf, propose } from "../../../static/core/conflicts/proposal.ts";
import { endsWithSettlement, settle, unsettle } from "../../../static/core/conflicts/settling.ts";
import { Refusal } from "../../../static/core/rules/fields.ts";
import { below } from "../../../static/core/util/random.ts";
import { announcing } from "../../../static/games/amours/announced.ts";
import { leavesFormAlone, sinceHostLooked } from "../../../static/play/announcements.ts";
import { mustLookAgain } from "../../../static/play/dealing/known.ts";
import { changeOf } from "../../../static/play/orders.ts";
import { toUndo } from "../../../static/play/steps.ts";
import { byGuest, byHost } from "../../support/deno/announcing.ts";
import { backwards, cupid, divorce, House, SEATS, wedding } from "../../support/deno/guests.ts";
import { seeded } from "../../support/games/amours/twin.ts";

// Each agrees with the deal, in any order.
const [A, B, C] = [wedding(0, 3), divorce(5, 7), cupid(8, 11)];
const DENIED = divorce(0, 6, 3);

/** In the order in which things happened: who recorded each, the "guests", the "host" or "both". */
async function apart(...happenings) {
  const house = await House.dealt();
  house.host.online = false;
  for (const [who, event] of happenings) {
    if (who !== "host") house.play(event);
    if (who !== "guests") await house.record(who === "both" ? backwards(event) : event);
  }
  await house.host.reconnect();
  return house;
}

const notesOf = (house) => house.onLaptop.notes.map(({ kind }) => kind);
const clashIn = ({ log }) => clashOf(log, log.conflicts()[0]);
const announcers = ({ onLaptop: { table, announcements } }) =>
  table.history().reverse().slice(2).map((moved) => Boolean(announcements.behind(moved)));

async function decide(house, choose = () => ({})) {
  const clash = clashIn(house);
  await settle(house.host.store, house.log, clash, propose(clash, choose(clash)));
  await house.host.laptop.sync();
  same(house.log.outbox, []);
}

const WRITERS = ["guests", "host", "both"];
for (const first of WRITERS) {
  Deno.test(`whoever records the others, each counts once and nothing is asked (${first})`, async () => {
    for (const who of WRITERS.flatMap((second) => WRITERS.map((last) => [first, second, last]))) {
      const house = await apart(...[A, B, C].map((event, index) => [who[index], event]));
      same([house.log.outbox, house.events], [[], [A, B, C]], `${who}`);
      same(announcers(house), who.map((each) => each !== "host"), `${who}`);
      same(house.meanwhile, [A, B, C].filter((_, index) => who[index] === "guests"), `${who}`);
      same(house.onLaptop.table.deal.contradictedBy, null);
      ok(!house.log.confirmed.some(({ kind }) => kind === "undo" || kind === "withdraw"), `${who}`);
    }
  });
}

Deno.test("a denied divorce, or a wrong accusation, counts once and leaves no note", async () => {
  for (const event of [DENIED, cupid(0, 5, false)]) {
    const house = await apart(["both", event]);
    same([house.log.outbox, house.events, notesOf(house)], [[], [event], []]);
  }
});

Deno.test("the host's own events keep one Undo each, and none brings a question", async () => {
  const house = await apart(["both", A], ["host", B], ["host", C]);
  same(toUndo(house.game).map(({ entry }) => entry.event), [C]);
  ok(!endsWithSettlement(house.log, house.game));
});

Deno.test("a phone that was closed before it settled does so as it opens", async () => {
  const house = await House.dealt();
  house.host.online = false;
  house.play(A);
  await house.record(A);
  house.host.store.received.send = () => {};
  await house.host.reconnect();
  const { store, preferences } = await house.host.reopened(house.server);
  same(store.logs.get(house.id).outbox.length, 1);
  followArrivals(store, preferences);
  same(store.logs.get(house.id).outbox, []);
});

const DIFFERENCES = {
  "another witness": [A, wedding(0, 3, 13, 6)],
  "another answer": [divorce(0, 6), DENIED],
  "another lover after a denial": [DENIED, divorce(0, 6, 9)],
};
for (const [name, [told, own]] of Object.entries(DIFFERENCES)) {
  Deno.test(`${name} is put to the host, whose choice corrects what was announced`, async () => {
    const house = await apart(["guests", told], ["host", own]);
    const later = house.announce(C);
    await house.host.laptop.sync();
    same([house.log.needsDecision, propose(clashIn(house)).moves.at(-1).event], [true, told]);
    await decide(house, (clash) => ({ [keyOf(clash, clash.mine[0])]: true }));
    same([house.events, announcers(house)], [[own], [true]]);
    same(house.onLaptop.announcements.open.map(({ entry }) => entry.id), [later]);
    ok(await unsettle(house.host.store, house.log));
    await house.host.laptop.sync();
    same([house.log.needsDecision, house.events, announcers(house)], [true, [told], [true]]);
  });
}

Deno.test("what may be a misheard name, or no longer fits, or ends the game, is asked", async () => {
  for (const own of [wedding(0, 5, 6, 7), wedding(1, 4), { type: "stop" }]) {
    const house = await apart(["guests", A], ["host", own]);
    same([house.log.needsDecision, house.events], [true, [A]]);
  }
});

Deno.test("an Undo made out of range never takes back what guests did meanwhile", async () => {
  const house = await House.dealt();
  const target = await house.record(A);
  house.host.online = false;
  house.play(B);
  await house.step({ kind: "undo", target });
  await house.host.reconnect();
  same([house.log.needsDecision, house.events], [true, [A, B]]);
  await decide(house);
  same([house.events, announcers(house)], [[B], [true]]);
});

Deno.test("what a co-host undid is not brought back unasked", async () => {
  const house = await House.dealt();
  house.host.online = false;
  house.play(B);
  const target = house.play(A);
  house.write({ kind: "undo", after: target, target });
  await house.record(A);
  await house.host.reconnect();
  same([house.log.needsDecision, house.meanwhile], [true, [B]]);
});

Deno.test("those who looked on the host's phone are not called back for the same event", async () => {
  for (const event of [A, C, DENIED]) {
    const house = await House.dealt();
    house.host.online = false;
    house.play(event);
    const mark = await house.record(backwards(event));
    await house.host.write(house.id, { kind: "look", game: "thegame0", guest: SEATS[4], mark });
    await house.host.reconnect();
    same([house.game.seen.has(SEATS[4]), notesOf(house)], [true, ["look"]]);
    house.play(B);
    await house.host.laptop.sync();
    ok(!mustLookAgain(house.game, SEATS));
  }
});

Deno.test("an event put in its place out of range stays there", async () => {
  for (const told of [C, A]) {
    const house = await House.dealt();
    const target = await house.record(B);
    house.host.online = false;
    house.play(told);
    await house.step({ kind: "insert", target, event: A });
    await house.host.reconnect();
    if (told === A) await decide(house);
    same(house.events, told === A ? [A, B] : [A, B, C]);
    ok(notesOf(house).includes("correction"));
  }
});

Deno.test("an event that a co-host put in its place counts once, there", async () => {
  const house = await House.dealt();
  const target = await house.record(B);
  house.host.online = false;
  house.write({ kind: "insert", after: target, target, event: A });
  await house.record(A);
  await house.record(C);
  await house.host.reconnect();
  same([house.log.outbox, house.events], [[], [A, B, C]]);
});

Deno.test("an addition that tested the deal leaves a trace, even if it is left out", async () => {
  const house = await House.dealt();
  house.host.online = false;
  house.write({ kind: "event", after: house.game.head, event: C });
  const target = await house.record(wedding(0, 5));
  await house.step({ kind: "insert", target, event: wedding(2, 7) });
  await house.host.reconnect();
  await decide(house, (clash) => ({ [keyOf(clash, clash.mine[1])]: false }));
  same(notesOf(house), ["contradiction", "taken_back"]);
});

Deno.test("a contradiction told out of range leaves a trace, though guests made it true", async () => {
  const second = wedding(0, 5);
  for (const who of ["host", "both"]) {
    const house = await apart(["guests", A], [who, second]);
    if (who === "host") await decide(house);
    same([house.events, notesOf(house)], [[A, second], ["taken_back"]], who);
  }
  same(notesOf(await apart(["both", second])), ["contradiction"]);
});

Deno.test("whatever is chosen is recorded as shown, loses no note, and can be undone", async () => {
  const met = new Set();
  for (let seed = 1; seed <= 80; seed++) {
    const [word, house] = [seeded(seed * 7919), await House.dealt()];
    const roll = () => below(1000, word) / 1000;
    await house.record(A);
    house.host.online = false;
    for (let turn = 0; turn < 9; turn++) {
      const who = roll();
      const draft = who < 0.5
        ? byGuest(house.onLaptop, roll)
        : who < 0.6
        ? byHost(house.onLaptop, roll)
        : byHost(house.game, roll);
      const write = async () =>
        who < 0.6
          ? house.write(draft)
          : await house.host.write(house.id, { game: "thegame0", ...draft });
      if (draft) await write().catch((error) => ok(error instanceof Refusal, error));
    }
    const notes = [...house.server.logs.get(house.id), ...house.log.entries()].filter((e) =>
      !e.after
    );
    await house.host.reconnect();
    if (house.log.needsDecision) {
      const [clash, before] = [clashIn(house), house.events];
      const chosen = choosable(clash).filter(() => roll() < 0.3);
      const choices = Object.fromEntries(chosen.map((each) => [keyOf(clash, each), roll() < 0.5]));
      const { table } = propose(clash, choices);
      await decide(house, () => choices);
      same(
        [house.onLaptop.table.state, house.onLaptop.table.holders],
        [table.state, table.holders],
        `${seed}`,
      );
      ok(await unsettle(house.host.store, house.log));
      await house.host.laptop.sync();
      same([house.events, house.log.needsDecision], [before, true], `${seed}`);
      for (const { kind } of clash.held) met.add(kind);
    } else met.add("unasked");
    ok(notes.every(({ id }) => house.log.confirmed.some((entry) => entry.id === id)), `${seed}`);
  }
  same([...met].sort(), ["event", "insert", "seat", "unasked", "undo"]);
});

Deno.test("what happened meanwhile is told until it is read, and never the host's own", async () => {
  const house = await House.dealt();
  await house.record(A);
  const target = house.play(B);
  await house.host.laptop.sync();
  await house.record(C);
  same(house.meanwhile, [B]);
  house.arrivals.markRead([target]);
  same(house.meanwhile, []);
  house.write({ kind: "undo", after: house.game.head, target: house.game.head });
  await house.host.laptop.sync();
  same(house.meanwhile, ["undone"]);
});

Deno.test("the host is given no orders twice, and none that skip an event", async () => {
  const ordersOf = ({ game, log, host }) =>
    sinceHostLooked({ game, phone: host }, changeOf(game, stepsOf(log, game)))?.earlier.length;
  same(ordersOf(await apart(["both", A])), undefined);
  same(ordersOf(await apart(["both", A], ["guests", B])), 0);
  same(ordersOf(await apart(["guests", A], ["host", B])), 0);
  const house = await apart(["guests", A], ["guests", B], ["guests", C]);
  same(ordersOf(house), 3);
  house.arrivals.markRead(house.arrivals.unread);
  same(ordersOf(house), undefined);
  for (const isRepeat of [true, false]) {
    const withCoHost = await House.dealt();
    withCoHost.host.online = false;
    withCoHost.write({ kind: "event", after: withCoHost.game.head, event: A });
    if (isRepeat) await withCoHost.record(A);
    await withCoHost.host.reconnect();
    same(ordersOf(withCoHost), isRepeat ? undefined : 0);
  }
});

Deno.test("a form stops only for a guest's event that is about its own players", async () => {
  const house = await House.dealt();
  const after = house.game.head;
  const goesOn = async (picks) => {
    await house.host.laptop.sync();
    return leavesFormAlone({ game: house.game, screen: { announcing } }, after, picks);
  };
  const target = house.play(A);
  const forms = [{}, { a: SEATS[4], b: SEATS[7], v: SEATS[0] }, { a: SEATS[3] }, { b: SEATS[1] }];
  same(await Promise.all(forms.map(goesOn)), [true, true, false, false]);
  house.write({ kind: "undo", after: target, target });
  same(await goesOn({}), false);
  house.play(B);
  same(await goesOn({}), false);
});
