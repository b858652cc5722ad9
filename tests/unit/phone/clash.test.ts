import { deepStrictEqual as same, ok } from "node:assert/strict";
import { clashOf } from "../../../static/core/conflicts/clash.ts";
import { resembles } from "../../../static/core/conflicts/matching.ts";
import { choosable, keyOf, propose } from "../../../static/core/conflicts/proposal.ts";
import { endsWithSettlement, settle, unsettle } from "../../../static/core/conflicts/settling.ts";
import { sideBySide } from "../../../static/core/conflicts/side_by_side.ts";
import { settleUnasked } from "../../../static/core/conflicts/unasked.ts";
import { newId, newToken, shuffle } from "../../../static/core/util/random.ts";
import { chained, toUndo } from "../../../static/play/steps.ts";
import { clock, phones } from "../../support/deno/parts.ts";

const SEATS = Array.from({ length: 10 }, (_, seat) => `guest000${seat}`);

/** Rounds are told apart by who sold, and who was the officer. */
function round(number, backwards = false) {
  const buyers = backwards ? [SEATS[9], SEATS[8]] : [SEATS[8], SEATS[9]];
  const [candyman, police] = [SEATS[number % 4], SEATS[4 + Math.floor(number / 4) % 4]];
  return { type: "round", candyman, police, buyers, accused: [], caught: true };
}

function told({ event, move }) {
  if (event?.type !== "round") return event?.type ?? move.kind;
  return String(SEATS.indexOf(event.candyman) + 4 * (SEATS.indexOf(event.police) - 4));
}

/** One game, and two phones: `near` reaches the laptop, and `away` does not, nor settles unasked. */
class Scene {
  static async of(game = "candyman", options = { rounds: 99, target: 999 }) {
    const scene = new Scene();
    [scene.server, scene.near, scene.away] = phones(2);
    scene.away.store.received.send = () => {};
    const guests = SEATS.map((id) => ({ id, kind: "guest", name: id, token: newToken() }));
    const start = { id: "thegame0", kind: "game", game, players: SEATS, options };
    await scene.near.write(scene.id, { kind: "evening", name: "Noces" }, ...guests, start);
    return scene;
  }

  id = newId();

  get log() {
    return this.away.log(this.id);
  }

  get clash() {
    return clashOf(this.log, this.log.conflicts()[0]);
  }

  game(phone = this.away) {
    return phone.log(this.id).evening.games.get("thegame0");
  }

  story(table = this.game().table) {
    return table.history().reverse().map(told).join(" ");
  }

  /** "2" is a round, "2>5" corrects it, "2<5" adds 5 before it; or "undo", "deal"…; or a step. */
  async take(phone, steps) {
    for (const word of typeof steps === "string" ? steps.split(" ").filter(Boolean) : steps) {
      const game = this.game(phone);
      const step = word.kind ? word : this.#step(game, word, phone === this.away);
      await phone.write(this.id, ...chained(game, game.head, [step]));
    }
  }

  #step(game, word, backwards) {
    if (word === "undo") return { kind: word, target: game.last.entry.id };
    if (word === "redo") return { kind: word, target: game.undone.at(-1).entry.id };
    if (word === "deal") return { kind: word, order: shuffle(SEATS.length) };
    if (word === "stop") return { kind: "event", event: { type: "stop" } };
    const [from, to] = word.split(/[<>]/);
    if (!to) return { kind: "event", event: round(Number(from), backwards) };
    const target = game.table.history().find((table) => told(table) === from).move.id;
    const kind = word.includes("<") ? "insert" : "amend";
    return { kind, target, event: round(Number(to), backwards) };
  }

  async part(shared) {
    await this.take(this.near, shared);
    await this.away.laptop.sync();
    this.away.online = false;
  }

  async play(shared, theirs, mine, minutesApart = 0) {
    await this.part(shared);
    await this.take(this.near, theirs);
    clock.now += minutesApart * 60_000;
    await this.take(this.away, mine);
    await this.away.reconnect();
    return this;
  }

  /** The story, if the phone that comes back needs no decision. */
  async unasked() {
    settleUnasked(this.away.store, this.log);
    for (const phone of [this.away, this.near]) await phone.laptop.sync();
    return this.log.outbox.length ? null : this.story(this.game(this.near).table);
  }

  /** What is recorded is what was proposed, on both phones and after reopening. */
  async settle(choices) {
    const { clash } = this;
    const proposal = propose(clash, choices);
    await settle(this.away.store, this.log, clash, proposal);
    const reopened = await this.away.reopened(this.server);
    for (const phone of [this.away, this.near]) await phone.laptop.sync();
    for (const phone of [this.away, this.near, reopened]) {
      same(this.story(this.game(phone).table), this.story(proposal.table));
      same(this.game(phone).table.state, proposal.table.state);
    }
    same(this.log.outbox, []);
    return this.story();
  }

  /** Settles, takes that back, and settles again to the same end. */
  async settleTwice(choices) {
    const [before, held] = [this.story(), this.log.outbox.length];
    const after = await this.settle(choices);
    ok(await unsettle(this.away.store, this.log));
    await this.away.laptop.sync();
    const reopened = (await this.away.reopened(this.server)).log(this.id);
    same([this.story(), reopened.conflicts().map(({ pending }) => pending.length)], [before, [
      held,
    ]]);
    same(await this.settle(choices), after);
    return after;
  }
}

// Both phones know; the first to reach the laptop; the second; the result.
const CASES = {
  "the duplicates come first": ["", "1 2", "1 2 3", "1 2 3"],
  "the duplicate comes second": ["0", "2", "1 2", "0 1 2"],
  "the duplicate comes last": ["", "1 3", "2 4 3", "1 2 4 3"],
  "they were entered in another order": ["", "1 2", "2 1", "1 2"],
  "this phone undid a slip of the finger": ["", "1 2", "7 undo 1 2 3", "1 2 3"],
  "the other phone undid a slip of the finger": ["", "7 undo 1", "1 2", "1 2"],
  "the other phone undid what this one has": ["", "1 2 undo", "1 2", "1 2"],
  "both undid the same round": ["0 7", "undo 1", "undo 1 2", "0 1 2"],
  "only this phone undid a round": ["0 7", "1", "undo 1", "0 1"],
  "only the other phone undid a round": ["0 7", "undo", "1", "0 1"],
  "both redid a round": ["0 1 undo", "redo", "redo 2", "0 1 2"],
  "the same round was really played twice": ["1", "1", "1 1", "1 1 1"],
  "this phone corrected an old round": ["0 7", "2", "7>1 2", "0 1 2"],
  "both made the same correction": ["7", "7>1", "7>1 2", "1 2"],
  "both corrected, and the last wins": ["7", "7>6", "7>1", "1"],
  "the other phone corrected its duplicate": ["", "7 7>1", "7 2", "1 2"],
  "this phone corrected its duplicate": ["", "7 2", "7 7>1", "1 2"],
  "one corrected and one entered afresh": ["7", "7>1", "undo 1", "1"],
  "one entered afresh and one corrected": ["7", "undo 1", "7>1", "1"],
  "this phone corrected what the other undid": ["0 7", "undo", "7>1", "0"],
  "this phone added a missed round": ["0 2", "3", "2<1", "0 1 2 3"],
  "the other phone added a missed round": ["0 2", "2<1", "3", "0 1 2 3"],
  "both added the same round": ["0 2", "2<1", "2<1 3", "0 1 2 3"],
  "each added a round in another place": ["1 3", "3<2", "1<0", "0 1 2 3"],
  "this phone put in its place what the other entered last": ["0 2", "1", "2<1", "0 1 2"],
  "the other phone put in its place what this one entered last": ["0 2", "2<1", "1", "0 1 2"],
  "this phone added a round before one of its own": ["0", "2", "2 2<1", "0 1 2"],
  "this phone added a round before one that the other undid": ["0 7", "undo", "7<1", "0 1"],
  "this phone undid an added round": ["0 2 2<7", "3", "undo", "0 2 3"],
  "both dealt each round": ["", "deal 1", "deal 1 deal 2 deal", "deal 1 deal 2 deal"],
  "both dealt the next round": ["0", "deal", "deal", "0 deal"],
  "a missed round leaves the next one dealt": ["", "2 deal", "1 2", "1 2 deal"],
  "the other phone ended the game": ["", "1 stop", "1 2", "1 2 stop"],
  "both ended the game": ["", "1 stop", "1 stop", "1 stop"],
  "this phone ended the game": ["", "1 2", "1 stop", "1 2 stop"],
};
for (const [name, [shared, theirs, mine, result]] of Object.entries(CASES)) {
  Deno.test(`each counts once when ${name}`, async () => {
    const scene = await (await Scene.of()).play(shared, theirs, mine);
    same(await scene.settleTwice(), result);
  });
}

const AGREED = [
  "the duplicates come first",
  "the duplicate comes second",
  "they were entered in another order",
  "this phone undid a slip of the finger",
  "the other phone undid a slip of the finger",
  "both undid the same round",
  "both redid a round",
  "the same round was really played twice",
  "both made the same correction",
  "the other phone corrected its duplicate",
  "the other phone put in its place what this one entered last",
  "one entered afresh and one corrected",
  "both added the same round",
  "both ended the game",
  "this phone added a round before one of its own",
];
Deno.test("nothing is asked where two hosts agree, and only there", async () => {
  const settled = {};
  for (const [name, [shared, theirs, mine]] of Object.entries(CASES)) {
    const story = await (await (await Scene.of()).play(shared, theirs, mine)).unasked();
    if (story !== null) settled[name] = story;
  }
  same(settled, Object.fromEntries(AGREED.map((name) => [name, CASES[name][3]])));
});

Deno.test("rounds that were put in order unasked keep one Undo each", async () => {
  const scene = await (await Scene.of()).play("", "2", "1 2");
  same([await scene.unasked(), toUndo(scene.game()).length], ["1 2", 1]);
});

Deno.test("the same round minutes apart may have been played twice, so the host is asked", async () => {
  const scene = await (await Scene.of()).play("", "1", "1", 3);
  same(await scene.unasked(), null);
  const { clash } = scene;
  same(await scene.settle({ [keyOf(clash, clash.mine[0])]: true }), "1 1");
});

Deno.test("the lines show both sides, with undos, and mark those that are the same", async () => {
  const { clash } = await (await Scene.of()).play("0", "1 7 undo deal", "1 deal 2");
  const cell = (change) => change ? `${change.kind} ${told(change.table)}` : "";
  same(sideBySide(clash).map((line) => [cell(line.theirs), cell(line.mine), line.same]), [
    ["added 1", "added 1", true],
    ["withdrawn 7", "", false],
    ["added deal", "", false],
    ["", "added deal", false],
    ["", "added 2", false],
  ]);
});

Deno.test("the organiser can count a duplicate twice, or leave out either phone's entry", async () => {
  const scene = await (await Scene.of()).play("", "1 6", "1 2 7");
  const { clash } = scene;
  const changes = [[clash.mine[0], true], [clash.mine[2], false], [clash.theirs[1], false]];
  const choices = Object.fromEntries(changes.map(([each, counts]) => [keyOf(clash, each), counts]));
  same(await scene.settleTwice(choices), "1 1 2");
});

Deno.test("a round past the last is left out, and says why", async () => {
  const scene = await (await Scene.of("candyman", { rounds: 2 })).play("", "1 2", "1 3");
  same([...propose(scene.clash).unfit.values()].map(({ code }) => code), ["game_over"]);
  same(await scene.settleTwice(), "1 2");
});

Deno.test("a settlement is one step to undo, until the game goes on", async () => {
  const scene = await (await Scene.of()).play("", "1", "1 2 3");
  await scene.settle();
  same([toUndo(scene.game()).length, endsWithSettlement(scene.log, scene.game())], [2, true]);
  await scene.take(scene.away, "4");
  same([await unsettle(scene.away.store, scene.log), scene.story()], [false, "1 2 3 4"]);
});

Deno.test("a second tap settles nothing more", async () => {
  const scene = await (await Scene.of()).play("", "1", "1 2");
  const { clash, away: { store }, log } = scene;
  await Promise.all([0, 1].map(() => settle(store, log, clash, propose(clash))));
  same(scene.story(), "1 2");
});

const PAIRS = [0, 2, 4, 6, 8].map((seat) => SEATS.slice(seat, seat + 2));
const couples = (pairs = PAIRS) => ({ kind: "event", event: { type: "couples", pairs } });
const wedding = (a, b) => ({
  kind: "event",
  event: { type: "wedding", lovers: [SEATS[a], SEATS[b]], witnesses: [SEATS[8], SEATS[6]] },
});

Deno.test("a wedding cannot happen twice, so it counts once however late it was recorded", async () => {
  const scene = await (await Scene.of("amours", {}))
    .play([couples()], [wedding(0, 3)], [wedding(3, 0)], 30);
  same(await scene.unasked(), "couples wedding");
});

Deno.test("the proposal is the same whatever the deals, and is checked once recorded", async () => {
  const [proposals, verdicts] = [new Set(), []];
  for (const order of [[0, 1, 2, 3, 4], [0, 2, 1, 3, 4], [4, 3, 2, 1, 0]]) {
    const own = [{ kind: "deal", order: [0, 1, 2, 3, 4] }, wedding(0, 3)];
    const scene = await (await Scene.of("amours", {})).play(
      [couples()],
      [{ kind: "deal", order }],
      own,
    );
    const { clash } = scene;
    const choices = { [keyOf(clash, clash.mine[0])]: false, [keyOf(clash, clash.theirs[0])]: true };
    proposals.add(JSON.stringify([{}, choices].map((chosen) => {
      const { counted, unfit, table } = propose(clash, chosen);
      const marks = choosable(clash).map((change) => counted.has(change));
      return [sideBySide(clash).map((line) => line.same), marks, unfit.size, scene.story(table)];
    })));
    same(scene.game().notes, []);
    await scene.settle(choices);
    verdicts.push(scene.game().notes.map(({ kind }) => kind));
  }
  same([proposals.size, verdicts], [1, [[], ["contradiction"], ["contradiction"]]]);
});

Deno.test("a deal that guests have played with keeps its lovers", async () => {
  const deal = { kind: "deal", order: [0, 1, 2, 3, 4] };
  const theirs = [couples(PAIRS.toReversed()), { kind: "deal", order: [1, 3, 0, 2, 4] }];
  const scene = await (await Scene.of("amours", {})).play([], theirs, [
    couples(),
    deal,
    wedding(0, 3),
  ]);
  const lovers = scene.clash.own.table.deal.secrets;
  same(await scene.settleTwice(), "couples deal wedding");
  same(scene.game().table.deal.secrets, lovers);
});

Deno.test("a wedding that the other phone missed goes before the one that both have", async () => {
  const shared = [couples(), { kind: "deal", order: [0, 1, 2, 3, 4] }];
  const [first, second] = [wedding(0, 3), wedding(0, 5)];
  const scene = await (await Scene.of("amours", {})).play(shared, [second], [first, second]);
  const { table } = scene.clash.own;
  ok(scene.game().table.deal.contradictedBy);
  await scene.settleTwice();
  same([scene.game().table.state, scene.game().table.deal], [table.state, table.deal]);
});

const misheard = { kind: "event", event: { ...round(1), buyers: [SEATS[7]], caught: false } };

Deno.test("rounds with the same roles and another number are pointed out, and both count", async () => {
  const scene = await (await Scene.of()).play("", "6 1", [misheard]);
  const { mine, theirs } = scene.clash;
  same(theirs.map((other) => resembles(mine[0], other)), [false, true]);
  same(await scene.settle(), "6 1 1");
});

// The choices made of this phone's account and of the other's; the story; the sweets of each round.
const DISPUTES = {
  "one is proposed": [[], "1 6 2", [2, 2, 2]],
  "choosing the other swaps them": [[true], "1 6 2", [1, 2, 2]],
  "both can be counted": [[true, true], "1 1 6 2", [2, 1, 2, 2]],
};
for (const [name, [chosen, story, sweets]] of Object.entries(DISPUTES)) {
  Deno.test(`of two rounds with the same number and roles, ${name}, in the order of play`, async () => {
    const scene = await (await Scene.of()).play("", "1 6", [misheard, "2"]);
    const { clash } = scene;
    const sides = [clash.mine[0], clash.theirs[0]];
    const choices = chosen.map((counts, index) => [keyOf(clash, sides[index]), counts]);
    same(await scene.settleTwice(Object.fromEntries(choices)), story);
    same(scene.game().table.history().reverse().map(({ event }) => event.buyers.length), sweets);
  });
}

Deno.test("discarding an event that was checked against the deal leaves a trace", async () => {
  const shared = [couples(), { kind: "deal", order: [0, 1, 2, 3, 4] }];
  const scene = await (await Scene.of("amours", {})).play(shared, [wedding(2, 5)], [wedding(0, 3)]);
  const { clash } = scene;
  await scene.settle({ [keyOf(clash, clash.mine[0])]: false });
  same(scene.game().notes.map(({ kind }) => kind), ["taken_back"]);
});

function dice(seed) {
  return () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

Deno.test("two hosts who miss, mistype and correct rounds end with each round once", async () => {
  const roll = dice(13);
  for (let trial = 0; trial < 25; trial++) {
    const scene = await Scene.of();
    await scene.part("0");
    const [played, stopper] = [["0"], [scene.near, scene.away][Math.floor(roll() * 5)]];
    for (let number = 1; number <= 6; number++) {
      const isRepeat = number === 1 || roll() < 0.2; // Entered by both, or it could not be told.
      const word = isRepeat ? played.at(-1) : String(number);
      const hosts = [[scene.near], [scene.away], [scene.near, scene.away]];
      for (const phone of hosts[isRepeat ? 2 : Math.floor(roll() * 3)]) {
        const wrong = phone === scene.near ? 14 : 15;
        const ways = [word, `deal ${word}`, `${wrong} undo ${word}`, `${word} undo redo`];
        await scene.take(phone, ways[Math.floor(roll() * 5)] ?? `${wrong} ${wrong}>${word}`);
      }
      played.push(word);
    }
    if (stopper) await scene.take(stopper, "stop");
    await scene.away.reconnect();
    const story = await scene.settleTwice();
    same(story.split(" ").filter((word) => /\d/.test(word)).sort(), played.sort(), `${trial}`);
    same(story.endsWith("stop"), Boolean(stopper));
  }
});

Deno.test("whatever the organiser chooses is recorded as it was shown, and can be undone", async () => {
  const roll = dice(2);
  for (let trial = 0; trial < 25; trial++) {
    const scene = await Scene.of("candyman", { rounds: 5 });
    await scene.part("0 deal 1");
    for (const phone of [scene.near, scene.away]) {
      await scene.take(phone, roll() < 0.5 ? "undo" : "2");
      for (let left = 5; left > 0; left--) {
        const words = ["1", "2", "3", "undo", "undo", "redo", "deal", "stop", "0>4", "1>2", "2>3"];
        words.push("0<5", "1<6", "2<3");
        await scene.take(phone, words[Math.floor(roll() * words.length)]).catch(() => {});
      }
    }
    await scene.away.reconnect();
    const { clash } = scene;
    const chosen = choosable(clash).filter(() => roll() < 0.3);
    await scene.settleTwice(
      Object.fromEntries(chosen.map((each) => [keyOf(clash, each), roll() < 0.5])),
    );
  }
});

for (const counts of [true, false]) {
  Deno.test(`a guest who went home with a step that is ${counts ? "counted is absent" : "left out is back"}`, async () => {
    const guest = SEATS[7];
    const statuses = [{ guest, from: "present", to: "absent" }];
    const leaving = { kind: "event", event: { type: "leave", player: guest }, statuses };
    const scene = await (await Scene.of()).play("", "1", [leaving]);
    const { clash } = scene;
    await scene.settle({ [keyOf(clash, clash.mine[0])]: counts });
    same(scene.near.log(scene.id).evening.guests.get(guest).status, counts ? "absent" : "present");
  });
}
