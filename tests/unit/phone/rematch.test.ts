import { deepStrictEqual as same, ok } from "node:assert/strict";
import { propose } from "../../../static/core/conflicts/proposal.ts";
import { keep, merge, proposeKept, rematchesIn } from "../../../static/core/conflicts/rematches.ts";
import { unsettle } from "../../../static/core/conflicts/settling.ts";
import { standings } from "../../../static/core/evening/standings.ts";
import { newId, newToken } from "../../../static/core/util/random.ts";
import { following, gameEntries } from "../../../static/features/seating/starting.ts";
import { chained } from "../../../static/play/steps.ts";
import { phones } from "../../support/deno/parts.ts";

const SEATS = Array.from({ length: 8 }, (_, seat) => `guest000${seat}`);
const FOUR = SEATS.slice(0, 4);
const STOP = { kind: "event", event: { type: "stop" } };

function round(seller) {
  const [candyman, police] = [SEATS[seller], SEATS[3]];
  const event = { type: "round", candyman, police, buyers: [], accused: [], caught: true };
  return { kind: "event", event };
}

/** A finished game, and two phones: `near` reaches the laptop, and `away` does not. */
async function apart() {
  const [server, near, away] = phones(2);
  const id = newId();
  const games = (phone) => phone.log(id).evening.unshelved();
  const play = (phone, game, ...steps) => {
    const played = phone.log(id).evening.games.get(game);
    return phone.write(id, ...chained(played, played.head, steps));
  };
  const start = async (phone, of, players = FOUR) => {
    const [game, rematch] = [newId(), following(phone.log(id).evening, of)];
    await phone.write(
      id,
      ...gameEntries({ id: game, rules: "candyman", players, options: {}, rematch }),
    );
    return game;
  };
  const guests = SEATS.map((id) => ({ id, kind: "guest", name: id, token: newToken() }));
  await near.write(id, { kind: "evening", name: "Noces" }, ...guests);
  const first = await start(near);
  await play(near, first, round(0), STOP);
  await away.laptop.sync();
  away.online = false;

  const [log, { store }] = [away.log(id), away];
  const asOne = () => {
    const rematches = rematchesIn(log);
    return merge(store, log, rematches, rematches.clash, propose(rematches.clash));
  };
  /** The rounds of each rematch, once every phone agrees and nothing is held. */
  const rounds = async () => {
    for (const phone of [away, near]) await phone.laptop.sync();
    const reopened = await away.reopened(server);
    const [own, ...others] = [away, near, reopened].map((phone) =>
      games(phone).slice(1).map(({ table }) => table.state.played)
    );
    same([log.outbox, ...others], [[], own, own]);
    return own;
  };
  return { near, away, log, store, first, start, play, asOne, rounds };
}

Deno.test("a rematch that two phones started counts once, with each of its rounds once", async () => {
  const { near, away, log, store, first, start, play, asOne, rounds } = await apart();
  const [theirs, mine] = [await start(near, first), await start(away, first)];
  await play(near, theirs, round(1), STOP);
  await play(away, mine, round(1), round(2), STOP);
  await away.write(log.id, { kind: "reveal", game: mine });
  await away.reconnect();
  same([log.needsDecision, near.log(log.id).evening.games.size], [true, 2]);
  await asOne();
  same(await rounds(), [2]);
  same(standings(log.evening).map(({ played }) => played), [2, 2, 2, 2]);

  ok(await unsettle(store, log));
  same(rematchesIn(log).theirs.table.state.played, 1);
  await asOne();
  same(await rounds(), [2]);
  same(log.evening.games.get(theirs).notes.map(({ kind }) => kind), ["reveal"]);
});

Deno.test("two rematches with nothing played become one, and that can be undone", async () => {
  const { near, away, log, store, first, start, asOne, rounds } = await apart();
  for (const phone of [near, away]) await start(phone, first);
  await away.reconnect();
  same(proposeKept(rematchesIn(log)), "theirs");
  await asOne();
  same(await rounds(), [0]);
  ok(await unsettle(store, log));
  await keep(store, log, rematchesIn(log), "both");
  same(await rounds(), [0, 0]);
});

Deno.test("nothing is asked of a rematch that saw the other, or has other players", async () => {
  const { near, away, first, start, play, rounds } = await apart();
  await play(near, await start(near, first), round(1), STOP);
  await start(away, first, SEATS.slice(4));
  await away.reconnect();
  await start(away, first);
  same(await rounds(), [1, 0, 0]);
});

Deno.test("a different rematch that began once the other had ended is proposed as real", async () => {
  const { near, away, log, store, first, start, play, rounds } = await apart();
  await play(near, await start(near, first), round(1), STOP);
  await play(away, await start(away, first), round(2), round(0));
  await away.reconnect();
  same(proposeKept(rematchesIn(log)), "both");
  await keep(store, log, rematchesIn(log), "both");
  same(await rounds(), [1, 2]);
});

Deno.test("the same rounds, entered afterwards on the other phone, are still one game", async () => {
  const { near, away, log, first, start, play } = await apart();
  for (const phone of [near, away]) await play(phone, await start(phone, first), round(1), STOP);
  await away.reconnect();
  same(proposeKept(rematchesIn(log)), "theirs");
});

Deno.test("a series of rematches on both phones is settled game by game", async () => {
  const { near, away, first, start, play, asOne, rounds } = await apart();
  for (const phone of [near, away]) {
    const second = await start(phone, first);
    await play(phone, second, round(1), STOP);
    await play(phone, await start(phone, second), round(2), round(0));
  }
  await away.reconnect();
  await asOne();
  await asOne();
  same(await rounds(), [1, 2]);
});

for (const [kept, result] of [["mine", [2]], ["theirs", [1]]]) {
  Deno.test(`with other players, the fuller game is proposed, and ${kept} can be kept`, async () => {
    const { near, away, log, store, first, start, play, rounds } = await apart();
    await play(near, await start(near, first), round(1));
    await play(away, await start(away, first, SEATS.slice(0, 5)), round(1), round(4));
    await away.reconnect();
    const rematches = rematchesIn(log);
    same([rematches.clash, proposeKept(rematches)], [null, "mine"]);
    await Promise.all([0, 1].map(() => keep(store, log, rematches, kept)));
    same(await rounds(), result);
  });
}
