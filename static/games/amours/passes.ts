// How players follow their lovers: the Betrayal cards or ink slips that are passed on, and what the
// table is told. It is all read from public events, never from the deal.

import type { Table } from "../../evening/table.ts";
import type { Change } from "../../play/orders.ts";
import type { Amours, Event } from "./rules.ts";

type Game = Table<Amours, Event>;

/** A newlywed takes their rival's lover, or the lovers of a couple who leave become each other's. */
interface Pass {
  type: "pass" | "parting";
  /** The rival then the newlywed, or the couple. */
  seats: readonly [string, string];
}

/** With `back`, it is undone: whoever holds several papers gives back the one that came last. */
type Directed = Pass & { back: boolean };

export type LoverOrder =
  | (Directed & { paper: "card" | "slip" })
  | { type: "announce"; rival: string; newlywed: string; back: boolean }
  | { type: "look_again" | "print_again" };

export function loverOrders({ held, due, ink }: Change<Amours, Event>): LoverOrder[] {
  if (due.state.chosenLovers) return [];
  const passes = (from: Game, to: Game) =>
    route(passesOf(from, due.deal?.id), passesOf(to, due.deal?.id));
  if (!due.deal) return passes(held, due).flatMap((pass) => onPaper(pass, "card"));
  if (!ink) {
    const all = passes(held, due);
    const parting = all.some(({ type }) => type === "parting");
    return [...all.flatMap(announced), ...(parting ? [{ type: "look_again" } as const] : [])];
  }
  const from = ink.fresh ? ink.table : held;
  if (!canReach(ink.table, from, due)) {
    const told = passes(held, due).flatMap(announced);
    return due.state.over ? told : [...told, { type: "print_again" }];
  }
  return [
    ...passes(held, from).flatMap(announced),
    ...passes(from, due).flatMap((pass) => onPaper(pass, "slip")),
  ];
}

function onPaper(pass: Directed, paper: "card" | "slip"): LoverOrder[] {
  return [{ ...pass, paper }, ...announced(pass)];
}

function announced({ type, seats: [rival, newlywed], back }: Directed): LoverOrder[] {
  return type === "pass" ? [{ type: "announce", rival, newlywed, back }] : [];
}

/** Handing slips about cannot undo what was already so when they were printed. */
function canReach(printed: Game, from: Game, due: Game): boolean {
  const passes = (table: Game) => passesOf(table, due.deal?.id);
  const follows = (table: Game) =>
    dealtTo(table) === dealtTo(printed) &&
    !route(passes(printed), passes(table)).some(({ back }) => back);
  const { players } = due.state;
  if (players.some((seat) => due.state.isIn(seat) && !printed.state.isIn(seat))) return false;
  // While another deal was in play, nobody was told to move these slips.
  if (from.deal?.id !== due.deal?.id) {
    return follows(due) && !passes(from).length && !passes(due).length;
  }
  return follows(from) && follows(due);
}

/** The couples that the deal was made for, which a correction can change. */
function dealtTo(table: Game): string {
  const dealt = table.history().find(({ move }) => move.id === table.deal?.id);
  return `${dealt?.state.couples.map(({ partners }) => partners)}`;
}

/** Those made under one deal, or with none, in order. The last event of a game makes none. */
function passesOf(table: Game, deal?: string): Pass[] {
  return table.history().reverse().flatMap((moved): Pass[] => {
    const { event, previous: { state: before } } = moved;
    if (moved.deal?.id !== deal || moved.state.over) return [];
    if (event?.type === "leave" && event.with_spouse) {
      return [{ type: "parting", seats: before.coupleOf(event.player).partners }];
    }
    if (event?.type !== "wedding") return [];
    const [a, b] = event.lovers;
    return [
      { type: "pass", seats: [before.spouseOf(b), a] },
      { type: "pass", seats: [before.spouseOf(a), b] },
    ];
  });
}

/** Undoes what should not have been passed, latest first, then passes what is missing. */
function route(made: Pass[], wanted: Pass[]): Directed[] {
  const [extra, missing] = [[] as Pass[], [...wanted]];
  for (const pass of made) {
    const index = missing.findIndex((other) => same(pass, other));
    const before = [...extra, ...missing.slice(0, index)];
    if (index < 0 || before.some((other) => bears(pass, other))) extra.push(pass);
    else missing.splice(index, 1);
  }
  return [
    ...extra.reverse().map((pass) => ({ ...pass, back: true })),
    ...missing.map((pass) => ({ ...pass, back: false })),
  ];
}

function same(a: Pass, b: Pass): boolean {
  return a.type === b.type && `${a.seats}` === `${b.seats}`;
}

/** Whether their order matters. Who gets the papers of a couple who leave is a secret. */
function bears(a: Pass, b: Pass): boolean {
  return a.type === "parting" || b.type === "parting" || a.seats.some((s) => b.seats.includes(s));
}
