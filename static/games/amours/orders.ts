// Which rings and cards change hands for an event, and who should hold which.

import type { Moved, Table } from "../../core/evening/table.ts";
import { isBeingChecked } from "../../play/dealing/status.ts";
import { type Change, differs, type Handover, handovers } from "../../play/orders.ts";
import { type LoverOrder, loversAfter, papersDue, papersOf } from "./passes.ts";
import type { Amours, Event } from "./rules.ts";

type Game = Table<Amours, Event>;

/** One seat, or a couple. Nobody is the box. */
export type Owner = readonly string[];

interface Rings {
  type: "singles" | "doubles";
  owner: Owner;
  count: number;
}

export type Order =
  | Handover
  | LoverOrder
  | { type: "take_singles"; seat: string; count: number }
  | { type: "move_doubles"; from: Owner; to: Owner; count: number }
  | Rings
  /** `other`: besides those just listed. */
  | { type: "no_rings"; seats: readonly string[]; other: boolean }
  | { type: "love_cards"; couple: Owner }
  | { type: "love_pairs"; couples: Owner[] }
  | { type: "new_holder"; gone: string; guest: string }
  | { type: "choose_again" | "keep_lovers" | "nothing" };

export function isAboutRings({ type }: Order): boolean {
  return ["take_singles", "move_doubles", "singles", "doubles", "no_rings"].includes(type);
}

export function afterEvent(now: Moved<Amours, Event>, ink: Game | null): Order[] {
  const { event, deal, state, previous: { state: before } } = now;
  if (event?.type === "couples" || event?.type === "stop") return [];
  // Nobody moves a card for the event that ends the game.
  const couple = !state.over && state.couples.find(({ formed }) => formed === state.turns);
  const orders = [...ringMoves(before, state)];
  if (couple && !deal) orders.push({ type: "love_cards", couple: couple.partners });
  // Until a contradiction is settled, anything said about lovers could be wrong.
  if (isBeingChecked(now)) return orders;
  orders.push(...loversAfter(now, ink));
  // What a table wonders about its lovers, when no card moves.
  if (couple && couple.byWedding === state.chosenLovers) {
    orders.push({ type: state.chosenLovers ? "choose_again" : "keep_lovers" });
  }
  return orders.length ? orders : [{ type: "nothing" }];
}

/** The doubles of the couples that broke go to whoever gained some. The box makes it even. */
function* ringMoves(before: Amours, after: Amours): Generator<Order> {
  for (const seat of after.players) {
    const count = after.singlesOf(seat) - before.singlesOf(seat);
    if (count) yield { type: "take_singles", seat, count };
  }
  const broken = before.couples.filter((couple) =>
    couple.doubles && !after.couples.includes(couple)
  );
  const formed = after.couples.find((couple) => !before.couples.includes(couple));
  const toCupid = after.cupid && after.cupidDoubles > before.cupidDoubles && [after.cupid];
  const to = toCupid || (formed?.partners ?? []);
  if (formed?.byWedding) yield { type: "move_doubles", from: [], to, count: 1 };
  for (const { partners: from, doubles: count } of broken) {
    yield { type: "move_doubles", from, to, count };
  }
}

export function holdings(change: Change<Amours, Event>): Order[] {
  const { now, earlier, ink } = change;
  const { state } = now;
  const seats = handovers(change).flatMap((handover) => [handover, ...newHolder(handover, now)]);
  // Before the introductions, nobody held anything.
  const since = { ...change, earlier: earlier.filter((table) => table.state.couples.length) };
  const concerned = state.players.filter((seat) =>
    differs(since, (table) => holding(table, seat, ink))
  );
  const wed = [now, ...earlier].some((table) => table.state.singles.size);
  const orders = [...seats, ...(wed ? ringsOf(state, concerned) : [])];
  if (state.over || !state.couples.length) return orders;
  const couples = state.couples.map(({ partners }) => partners)
    .filter((partners) => partners.some((seat) => concerned.includes(seat)));
  if (couples.length && !now.deal) orders.push({ type: "love_pairs", couples });
  return [...orders, ...papersDue(change, concerned)];
}

/** All that a seat has at one moment, to be compared with another. */
function holding(table: Game, seat: string, ink: Game | null): unknown {
  const { state, previous } = table;
  const spouses = ({ couples }: Amours) => couples.find(({ partners }) => partners.includes(seat));
  const papers = papersOf(table, ink);
  return [
    table.holder(seat),
    shares(state).filter(({ owner }) => owner.includes(seat)),
    spouses(state)?.partners,
    spouses(state.over && previous ? previous.state : state)?.partners,
    papers?.firsts.get(seat),
    papers?.parted,
  ];
}

function shares(game: Amours): Rings[] {
  const { players, couples, cupid, cupidDoubles } = game;
  const all: Rings[] = [
    ...players.map((seat): Rings => ({
      type: "singles",
      owner: [seat],
      count: game.singlesOf(seat),
    })),
    ...couples.map(({ partners, doubles }): Rings => (
      { type: "doubles", owner: partners, count: doubles }
    )),
    { type: "doubles", owner: cupid ? [cupid] : [], count: cupidDoubles },
  ];
  return all.filter(({ count }) => count > 0);
}

function ringsOf(game: Amours, seats: string[]): Order[] {
  const held = shares(game).filter(({ owner }) => owner.some((seat) => seats.includes(seat)));
  return seats.length ? [...held, { type: "no_rings", seats, other: held.length > 0 }] : [];
}

/** A lover knows a face, or a name on a slip, and not a seat. */
function newHolder({ seat, gone, guest }: Handover, now: Game): Order[] {
  const married = now.state.couples.flatMap(({ partners }) => partners);
  const replaced = married.includes(seat) && !married.some((other) => now.holder(other) === gone);
  return replaced && !now.state.over && !isBeingChecked(now)
    ? [{ type: "new_holder", gone, guest }]
    : [];
}
