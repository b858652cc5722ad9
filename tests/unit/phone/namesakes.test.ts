import { deepStrictEqual as same } from "node:assert/strict";
import { clashOf } from "../../../static/core/conflicts/clash.ts";
import { propose } from "../../../static/core/conflicts/proposal.ts";
import { settle } from "../../../static/core/conflicts/settling.ts";
import { backupOf, readBackup, restore } from "../../../static/core/store/backup.ts";
import { newId, newToken } from "../../../static/core/util/random.ts";
import { party, phones } from "../../support/deno/parts.ts";

const guest = (name) => ({ id: newId(), kind: "guest", name, token: newToken() });
const names = (log) => log.evening.listed().slice(4).map(({ name }) => name);
const gameOf = (log) => [...log.evening.games.values()][0];

function join(phone, id, player) {
  const game = gameOf(phone.log(id));
  const event = { type: "join", player };
  return phone.write(id, { kind: "event", game: game.id, after: game.head, event });
}

async function twoZoes(meanwhile = () => {}) {
  const [server, near, away] = phones(2);
  const id = await party(near, away);
  const [theirs, mine] = [guest("Zoé"), guest("zoe")];
  away.online = false;
  await near.write(id, theirs);
  await away.write(id, mine, guest("Yann"));
  await meanwhile({ id, near, away, theirs, mine });
  await away.reconnect();
  await near.laptop.sync();
  return { server, id, near, away, theirs, mine, log: away.log(id) };
}

Deno.test("a second Zoé and her entries wait for the answer, and the rest is sent", async () => {
  const { server, id, near, away, log, theirs } = await twoZoes(async ({ id, away, mine }) => {
    await join(away, id, mine.id);
    await away.play(id, 0, 4);
  });
  same([names(near.log(id)), gameOf(log).table.state.played], [["Zoé", "Yann"], 1]);
  const reopened = (await away.reopened(server)).log(id);
  same([reopened.needsDecision, reopened.waiting(), reopened.outbox.length], [true, [], 3]);
  same(backupOf([log]).evenings[0].entries.length, 11);

  await away.store.unite(log, log.namesakes());
  await (await away.reopened(server)).laptop.sync();
  await near.laptop.sync();
  const { state } = gameOf(near.log(id)).table;
  same([names(near.log(id)), state.players.at(-1), state.played], [["Zoé", "Yann"], theirs.id, 1]);
});

Deno.test("two Zoés are both sent, and nobody is asked again", async () => {
  const { id, near, away, log } = await twoZoes();
  await away.store.tellApart(log, log.namesakes());
  for (const phone of [away, near]) await phone.laptop.sync();
  same([names(near.log(id)), log.needsDecision], [["Zoé", "Yann", "zoe"], false]);
  await away.write(id, guest("Zoé")); // Knowingly.
  same(log.outbox, []);
});

Deno.test("one Zoé whom both phones brought into a game joins it once", async () => {
  const { away, log } = await twoZoes(async ({ id, near, away, theirs, mine }) => {
    await join(near, id, theirs.id);
    await join(away, id, mine.id);
    await away.play(id, 4, 0);
  });
  await away.store.unite(log, log.namesakes());
  const clash = clashOf(log, log.conflicts()[0]);
  await settle(away.store, log, clash, propose(clash));
  await away.laptop.sync();
  const { players, played } = gameOf(log).table.state;
  same([players.length, played, log.outbox], [5, 1, []]);
});

Deno.test("merging a guest whom nothing names can be taken back", async () => {
  const { away, log } = await twoZoes();
  const asked = log.namesakes();
  await away.store.unite(log, asked);
  await away.store.askAgain(log, asked);
  await away.laptop.sync();
  same([names(log), log.namesakes().length], [["Zoé", "Yann", "zoe"], 1]);
});

Deno.test("the question is also asked of a Zoé who comes in a file", async () => {
  const { id, near, log } = await twoZoes();
  const file = backupOf([log]);
  file.evenings[0].entries = file.evenings[0].entries.filter(({ name }) => name !== "Zoé");
  await restore(near.store, readBackup(file), []);
  same(near.log(id).namesakes().length, 1);
});
