// How players follow their lovers: the Betrayal cards or ink slips that are passed on, and what the
// table is told. It is all read from public events, never from the deal.

import { identity } from "../../core/evening/steps.ts";
import type { Moved, Table } from "../../core/evening/table.ts";
import { isBeingChecked } from "../../play/dealing/status.ts";
import { type Change, handovers } from "../../play/orders.ts";
import type { Amours, Event } from "./rules.ts";

type Game = Table<Amours, Event>;

/** A newlywed takes their rival's lover, or the lovers of a couple who leave become each other's. */
interface Pass {
  type: "pass" | "parting";
  /** The rival then the newlywed, or the couple. */
  seats: readonly [string, string];
}

/** A paper goes by its first holder: `first` is a guest, and `seat` is a seat. */
export type LoverOrder =
  | Pass
  | { type: "announce"; rival: string; newlywed: string }
  | { type: "paper"; seat: string; first: string }
  | { type: "own_papers"; seats: readonly string[] }
  | { type: "parted"; firsts: readonly string[] }
  | { type: "look_again" | "print_again" };

interface Papers {
  /** By seat, the first holder of its paper. Other papers know that seat by the same name. */
  firsts: Map<string, string>;
  /** The same, for each couple who left together. Who has their papers is a secret. */
  parted: string[][];
}

export function loversAfter(now: Moved<Amours, Event>, ink: Game | null): LoverOrder[] {
  if (now.state.chosenLovers) return [];
  const passes = passesOf(now);
  if (papersOf(now.previous, ink) && papersOf(now, ink)) {
    return passes.flatMap((pass) => [pass, ...announced(pass)]);
  }
  const told = passes.flatMap(announced);
  if (!passes.length || papersOf(now, ink)) return told; // Slips printed since have it all.
  if (ink) return [...told, { type: "print_again" }];
  return told.length ? told : [{ type: "look_again" }];
}

/** The paper of each seat that has `changed`. Roles on screens have a notice of their own. */
export function papersDue(change: Change<Amours, Event>, changed: string[]): LoverOrder[] {
  const { now, earlier, ink } = change;
  if (isBeingChecked(now)) return [];
  // Left without orders, the table may have passed any paper.
  const concerned = earlier.some(isBeingChecked) ? now.state.players : changed;
  const papers = papersOf(now, ink);
  if (!papers) return ink ? [{ type: "print_again" }] : [];
  // A newcomer has not heard who stands in for whom.
  const newcomer = handovers(change).length > 0;
  const married = now.state.couples.flatMap(({ partners }) => partners);
  const first = (seat: string) => papers.firsts.get(seat) ?? seat;
  const own = married.filter((seat) =>
    concerned.includes(seat) && first(seat) === now.holder(seat)
  );
  const others = married.filter((seat) =>
    (newcomer || concerned.includes(seat)) && first(seat) !== now.holder(seat)
  );
  if (!own.length && !others.length) return [];
  return [
    ...(own.length ? [{ type: "own_papers", seats: own } as const] : []),
    ...others.map((seat): LoverOrder => ({ type: "paper", seat, first: first(seat) })),
    ...papers.parted.map((firsts): LoverOrder => ({ type: "parted", firsts })),
  ];
}

/** Null if no paper is in use: the deal has no slips, or they tell of what no longer stands. */
export function papersOf(table: Game, ink: Game | null): Papers | null {
  const start = table.deal ? ink : table.after("couples").at(0);
  if (!start || start.deal?.id !== table.deal?.id || table.state.chosenLovers) return null;
  const [printed, played] = [eventsOf(start), eventsOf(table)];
  const story = (at?: Moved<Amours, Event>) =>
    at && `${identity(at.move.json)} ${at.event?.type} ${marriages(at)}`;
  if (printed.some((at, index) => story(at) !== story(played[index]))) return null;
  const firsts = new Map(table.state.players.map((seat) => [seat, start.holder(seat)]));
  const first = (seat: string) => firsts.get(seat) ?? seat;
  const parted = [];
  for (const { type, seats } of played.slice(printed.length).flatMap(passesOf)) {
    if (type === "pass") firsts.set(seats[1], first(seats[0]));
    else parted.push(seats.map(first));
  }
  return { firsts, parted };
}

function eventsOf(table: Game): Moved<Amours, Event>[] {
  return table.history().filter(({ event }) => event).reverse();
}

function marriages({ state }: Game): string {
  return `${state.couples.map(({ partners }) => partners)}`;
}

/** The last event of a game makes none. */
function passesOf({ event, state, previous: { state: before } }: Moved<Amours, Event>): Pass[] {
  if (state.over) return [];
  if (event?.type === "leave" && event.with_spouse) {
    return [{ type: "parting", seats: before.coupleOf(event.player).partners }];
  }
  if (event?.type !== "wedding") return [];
  const [a, b] = event.lovers;
  return [
    { type: "pass", seats: [before.spouseOf(b), a] },
    { type: "pass", seats: [before.spouseOf(a), b] },
  ];
}

function announced({ type, seats: [rival, newlywed] }: Pass): LoverOrder[] {
  return type === "pass" ? [{ type: "announce", rival, newlywed }] : [];
}
