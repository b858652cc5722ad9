// What a game under way does with the wishes to keep guests apart. It reads the sides, which are
// public, and never the lovers: a warning must tell the host nothing.

import type { Evening } from "../../core/evening/evening.ts";
import type { Table } from "../../core/evening/table.ts";
import type { Json, Pair } from "../../core/rules/fields.ts";
import { spousesAmong } from "../../play/spouses.ts";
import { facing } from "./deal.ts";
import type { Amours, Event } from "./rules.ts";
import { across, married, turnedToFit } from "./sides.ts";

type Game = Table<Amours, Event>;

/** With real cards Témoin does not know the sides, and chosen lovers ignore them. */
export type Danger = "married" | "across" | "cards" | "chosen";

/** As seats, under those who hold them now. */
export function wishesAt(table: Game, { guests: { apart } }: Evening): Pair[] {
  return [...apart.values()].flatMap((guests): Pair[] => {
    const held = guests.map((guest) => table.seatOf(guest));
    const [a, b] = table.state.players.filter((seat) => held.includes(seat));
    return a && b ? [[a, b]] : [];
  });
}

/** The seats of those who start married. */
export function spousesAt(table: Game, evening: Evening): Pair[] {
  const seatOf = (guest: string) => table.seatOf(guest) ?? guest;
  const guests = table.state.players.map((seat) => table.holder(seat));
  return spousesAmong(evening, guests).map(([a, b]) => [seatOf(a), seatOf(b)]);
}

/** The couples that the lovers were dealt across, side A first. */
function dealtCouples(table: Game): Pair[] {
  const dealt = table.history().find(({ move }) => move.id === table.deal?.id);
  return dealt ? facing(dealt.state, dealt.move.raw.json.side_a) : [];
}

/** The wishes that this game has broken, or still could. */
export function dangers(table: Game, evening: Evening): { wish: Pair; danger: Danger }[] {
  const { state, deal } = table;
  const pairs = state.couples.map(({ partners }) => partners);
  const wishes = wishesAt(table, evening)
    .filter((wish) => !state.over && wish.every((seat) => pairs.flat().includes(seat)));
  const [wed, split] = [married(pairs, wishes), across(dealtCouples(table), wishes)];
  return wishes.flatMap((wish): { wish: Pair; danger: Danger }[] => {
    if (wed.includes(wish)) return [{ wish, danger: "married" }];
    if (!deal) return [{ wish, danger: state.chosenLovers ? "chosen" : "cards" }];
    return split.includes(wish) ? [{ wish, danger: "across" }] : [];
  });
}

/** A new deal keeps the sides of the last, and turns a couple round only for a wish. */
export function nextDeal(table: Game, evening: Evening): { fields: Json; unkept: Pair[] } {
  const [wishes, { couples }] = [wishesAt(table, evening), table.state];
  const pairs = turnedToFit(facing(table.state, dealtCouples(table).map(([a]) => a)), wishes);
  const sideA = pairs.map(([a]) => a);
  const asListed = couples.every(({ partners }) => sideA.includes(partners[0]));
  return { fields: asListed ? {} : { side_a: sideA }, unkept: across(pairs, wishes) };
}
