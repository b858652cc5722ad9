// Plays a log beside real tables that know nothing but the orders on a phone's screen.
// Each game's `table.ts` gives its `orders`, and how such a table is `set`, `obey`s and `differs`.

import { Evening } from "../../../static/core/evening/evening.ts";
import { isStep } from "../../../static/core/evening/steps.ts";
import { moveOf } from "../../../static/core/evening/corrections.ts";
import { changeOf, ordersFor } from "../../../static/play/orders.ts";
import * as amours from "../games/amours/table.ts";
import * as contrats from "../games/contrats/table.ts";
import * as magie from "../games/magie/table.ts";

const KINDS = { amours, contrats, magie };

/**
 * One table obeys every list. After an undo, a redo, a correction or a takeover, others obey that
 * list alone: one for each point at which a table could have stopped listening, and one on which
 * the people concerned hold the wrong things. All are deaf to the orders of type `ignored`.
 * Gives the first difference from the score, and how often each thing was met until then.
 */
export function obeyOrders(entries, ignored = null) {
  const [evening, rooms, met] = [new Evening(), new Map(), {}];
  const count = (name) => met[name] = (met[name] ?? 0) + 1;

  for (const [index, entry] of entries.entries()) {
    evening.apply(entry);
    const [game, room] = [evening.games.get(entry.game), rooms.get(entry.game)];
    if (entry.kind === "game" && entry.game in KINDS) {
      const [kind, { table: seen }] = [KINDS[entry.game], evening.games.get(entry.id)];
      const holders = Object.fromEntries(seen.state.players.map((seat) => [seat, seat]));
      const table = { holders, ...kind.set(seen.state) };
      rooms.set(entry.id, { kind, table, seen, steps: [], behind: [], before: new Map() });
    }
    if (!room) continue;
    if (entry.kind === "ink") {
      for (const table of [room.table, ...room.behind]) room.kind.print(table, game.table);
      room.before.clear();
    }
    if (!isStep(entry)) continue;
    room.steps.push(entry);
    const fault = !entries[index + 1]?.together && follow(room, game);
    if (fault) return { fault: `${game.rules}, entry ${index} (${entry.kind}): ${fault}`, met };
  }
  return { fault: null, met };

  function follow(room, game) {
    const { kind, table, steps, before } = room;
    const tap = steps.slice(steps.findLastIndex(({ together }) => !together));
    const [{ id, kind: step, target }] = tap;
    const tables = [table];
    count(`${game.rules} ${step}`);
    if (step === "event" || step === "deal") {
      kind.play?.(table, game.table);
      before.set(id, structuredClone(table));
      [room.behind, room.played] = [[], id];
    } else {
      // Couples that were missed were still introduced.
      if (step === "insert" && tap[0].event.type === "couples") {
        for (const each of [table, ...room.behind]) kind.play(each, moveOf(game.table, tap[0]));
      }
      // Nobody moved anything for an event that is now taken back, or was at once corrected.
      const skipped = step === "undo" || target === room.played;
      if (skipped && before.has(target)) room.behind.push(before.get(target));
      if (step === "amend" || step === "insert") {
        for (const old of before.keys()) if (old !== target) before.delete(old);
      }
      room.behind.push(structuredClone(table));
      const muddled = structuredClone(table);
      kind.muddle(muddled, room.seen.state, game.table.state);
      tables.push(muddled, ...room.behind.map((each) => structuredClone(each)));
      if (room.behind.length > 2) count(`${game.rules} several lists skipped`);
    }
    room.seen = game.table;

    const change = changeOf(game, steps);
    for (const order of ordersFor(kind.orders, change)) {
      count(`${game.rules} ${order.type}`);
      if (order.type === ignored) continue;
      for (const each of tables) {
        if (order.type !== "handover") kind.obey(each, order, change.now);
        else if (each.holders[order.seat] === order.gone) each.holders[order.seat] = order.guest;
      }
    }
    return tables.map((each) =>
      game.table.state.players.some((seat) => each.holders[seat] !== game.table.holder(seat))
        ? "a seat's things are in the wrong hands"
        : each.fault ?? kind.differs(each, game.table, count)
    ).find(Boolean);
  }
}
