// Which rings and cards change hands, to get from one moment of the game to any other.

import type { Table } from "../../evening/table.ts";
import { type Change, eventsOnlyIn, type Handover, handovers } from "../../play/orders.ts";
import { type LoverOrder, loverOrders } from "./passes.ts";
import type { Amours, Event } from "./rules.ts";

/** One seat, or a couple. Nobody is the box. */
export type Owner = readonly string[];

export interface RingMove {
  type: "singles" | "doubles";
  from: Owner;
  to: Owner;
  count: number;
}

export type Order =
  | Handover
  | RingMove
  | LoverOrder
  | { type: "should_hold"; owner: Owner; singles: number; doubles: number }
  | { type: "no_other_rings" }
  | { type: "love_cards"; couple: Owner }
  | { type: "new_holder"; gone: string; guest: string }
  | { type: "choose_again" | "keep_lovers" | "nothing" };

interface Share {
  owner: Owner;
  count: number;
}

export function between(change: Change<Amours, Event>): Order[] {
  const { held, due, unknown } = change;
  const played = eventsOnlyIn(due, held).filter(({ event }) =>
    event.type !== "couples" && event.type !== "stop"
  );
  const orders: Order[] = [
    ...handovers(change).flatMap((handover) => [handover, ...newHolder(handover, due.state)]),
    ...(unknown ? picture(due.state) : rings(held.state, due.state)),
    ...loveCards(change),
    ...loverOrders(change),
    ...remark(played.at(-1)),
  ];
  return orders.length || !played.length ? orders : [{ type: "nothing" }];
}

/** A lover knows a face, or a name on a slip, and not a seat. */
function newHolder({ seat, gone, guest }: Handover, game: Amours): Order[] {
  const loved = game.couples.some(({ partners }) => partners.includes(seat));
  return loved && !game.over ? [{ type: "new_holder", gone, guest }] : [];
}

function rings(held: Amours, due: Amours): RingMove[] {
  return [
    ...moves("singles", singles(held), singles(due)),
    ...moves("doubles", doubles(held), doubles(due)),
  ];
}

function singles(game: Amours): Share[] {
  return game.players.map((seat) => ({ owner: [seat], count: game.singlesOf(seat) }));
}

function doubles({ couples, cupid, cupidDoubles }: Amours): Share[] {
  const shares = couples.map(({ partners, doubles }) => ({ owner: partners, count: doubles }));
  return cupid ? [...shares, { owner: [cupid], count: cupidDoubles }] : shares;
}

function common(a: Owner, b: Owner): number {
  return a.filter((seat) => b.includes(seat)).length;
}

function same(a: Owner, b: Owner): boolean {
  return a.length === b.length && common(a, b) === a.length;
}

/** Rings stay put if they can, else follow a partner, else change hands. The box makes it even. */
function moves(type: RingMove["type"], spare: Share[], wanted: Share[]): RingMove[] {
  const made: RingMove[] = [];
  for (const fits of [same, common, () => true]) {
    for (const from of spare) {
      for (const to of wanted.filter(({ owner }) => fits(from.owner, owner))) {
        const count = Math.min(from.count, to.count);
        [from.count, to.count] = [from.count - count, to.count - count];
        if (fits !== same) made.push({ type, from: from.owner, to: to.owner, count });
      }
    }
  }
  return [
    ...wanted.map(({ owner, count }) => ({ type, from: [], to: owner, count })),
    ...made,
    ...spare.map(({ owner, count }) => ({ type, from: owner, to: [], count })),
  ].filter(({ count }) => count > 0);
}

function picture(game: Amours): Order[] {
  const shares = [
    ...singles(game).map(({ owner, count }) => ({ owner, singles: count, doubles: 0 })),
    ...doubles(game).map(({ owner, count }) => ({ owner, singles: 0, doubles: count })),
  ];
  const held = shares.filter(({ singles, doubles }) => singles + doubles > 0);
  return [...held.map((share): Order => ({ type: "should_hold", ...share })), {
    type: "no_other_rings",
  }];
}

/** Nobody moves a card for the event that ends the game. */
function couplesOnCards({ state, previous }: Table<Amours, Event>): Owner[] {
  return (state.over && previous ? previous.state : state).couples.map(({ partners }) => partners);
}

/** The starting couples are read from the cards, so there is nothing to move for them. */
function loveCards({ held, due }: Change<Amours, Event>): Order[] {
  if (due.deal) return [];
  const start = due.after("couples").at(0);
  const laid = couplesOnCards(held.state.couples.length || !start ? held : start);
  return couplesOnCards(due)
    .filter((couple) => !laid.some((other) => same(couple, other)))
    .map((couple) => ({ type: "love_cards", couple }));
}

/** What a table wonders about its lovers after this event, when no card moves. */
function remark(table?: Table<Amours, Event>): Order[] {
  if (!table || table.state.over) return [];
  const { chosenLovers, couples, turns } = table.state;
  const couple = couples.find(({ formed }) => formed === turns);
  if (!couple || couple.byWedding !== chosenLovers) return [];
  return [{ type: chosenLovers ? "choose_again" : "keep_lovers" }];
}
