// Plays a log beside real tables that know nothing but the orders on a phone's screen.
// Each game's `table.ts` gives its `between`, and how such a table is `set`, `obey`s and `differs`.

import { Evening } from "../../static/evening/evening.ts";
import { answer, ownAnswers, wordFrom } from "../../static/play/answers.ts";
import { eventsOnlyIn, ordersDue } from "../../static/play/orders.ts";
import { Preferences } from "../../static/store/preferences.ts";
import * as amours from "../games/amours/table.ts";
import * as contrats from "../games/contrats/table.ts";
import * as magie from "../games/magie/table.ts";

const KINDS = { amours, contrats, magie };

export function newPreferences() {
  const drawer = new Map();
  return new Preferences({
    getItem: (name) => drawer.get(name) ?? null,
    setItem: (name, value) => drawer.set(name, value),
  });
}

/**
 * Two hosts share the taps. Each ticks Done with their own odds, and a table sometimes waits.
 * `draws` are the test's random numbers. Tables are deaf to the orders of type `ignored`.
 * Gives the first difference from the score, and how often each thing was met until then.
 */
export function obeyOrders(entries, draws, odds, ignored = null) {
  const [evening, applied, rooms, met] = [new Evening(), [], new Map(), {}];
  const hosts = odds.map((ticks) => ({ ticks, preferences: newPreferences() }));
  const draw = () => draws.pop();
  const count = (name) => met[name] = (met[name] ?? 0) + 1;

  for (const [index, entry] of entries.entries()) {
    const [game, room] = [evening.games.get(entry.game), rooms.get(entry.game)];
    const first = room && entry.after && !entry.together;
    if (first && !room.waiting && draw() < 0.2) room.host = hosts[draw() < 0.5 ? 0 : 1];
    applied.push(first ? { ...entry, orders: wordFrom(room.host.preferences, game.id) } : entry);
    evening.apply(applied.at(-1));
    if (entry.kind === "game" && entry.game in KINDS) {
      const [kind, { state }] = [KINDS[entry.game], evening.games.get(entry.id).table];
      const table = { holders: Object.fromEntries(state.players.map((seat) => [seat, seat])) };
      rooms.set(entry.id, { kind, table: { ...table, ...kind.set(state) }, host: hosts[0] });
    }
    if (!room || entries[index + 1]?.together) continue;
    if (entry.kind === "ink") room.kind.print?.(room.table, game.table);
    if (!entry.after && !(entry.kind === "ink" && room.waiting)) continue;
    const fault = follow(room, game, entry);
    if (fault) return { fault: `${game.rules}, entry ${index} (${entry.kind}): ${fault}`, met };
  }
  return { fault: null, met };

  function follow(room, game, entry) {
    const { kind, host: { ticks, preferences } } = room;
    const read = () => ordersDue(game, applied, ownAnswers(preferences, game.id), kind.between);
    let due = read();
    if (entry.after) {
      // With no question asked, playing on says that the table had caught up.
      if (room.waiting && !due?.doubt) room.table = room.waiting;
      if (due?.doubt && due.doubt.carriedOut === Boolean(room.waiting)) {
        answer(preferences, game.id, due.doubt.tap, !room.waiting);
        due = read();
        count("wrong guess");
      }
      const { held, mended } = due?.change ?? {};
      const alone = !due || (!mended && eventsOnlyIn(game.table, held).length === 1);
      if (entry.kind === "event" && alone) kind.play?.(room.table, game.table);
      count(`${game.rules} ${entry.kind}`);
    }

    const table = structuredClone(room.table);
    for (const order of due?.orders ?? []) {
      count(`${game.rules} ${order.type}`);
      if (order.type === ignored) continue;
      if (order.type !== "handover") kind.obey(table, order, due.change);
      else if (table.holders[order.seat] === order.gone) table.holders[order.seat] = order.guest;
    }
    const stranger = game.table.state.players.find((s) =>
      table.holders[s] !== game.table.holder(s)
    );
    const fault = stranger ? "a seat's things are in the wrong hands" : null;
    room.waiting = due?.orders.length && draw() < 0.25 ? table : null;
    if (!room.waiting) room.table = table;
    if (!room.waiting && due && draw() < ticks) {
      answer(preferences, game.id, game.head, true);
      if (read()) return "Done left orders on the screen";
    }
    return fault ?? table.fault ?? kind.differs(table, game.table, count);
  }
}
