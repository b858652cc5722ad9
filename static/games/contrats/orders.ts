// Which contracts, markers and lines move, to get from one moment of the game to any other.

import type { Moved, Table } from "../../evening/table.ts";
import { type Change, eventsOnlyIn, type Handover, handovers } from "../../play/orders.ts";
import { type Contract, type Contrats, type Event, type Verdict, verdict } from "./rules.ts";

/** Where a contract lies. */
export type Spot = "table" | "box" | { seat: string };

/** What a hit costs in cards that the app never sees. */
export interface Discard {
  type: "discard";
  seat: string;
  contract: Contract;
  outcome: Verdict;
}

export type Order =
  | Handover
  | Discard
  | { type: "deal" }
  | { type: "equipment" | "stays"; contract: Contract }
  | { type: "take_back"; seat: string; contract: Contract }
  | { type: "contract"; contract: Contract; from: Spot; to: Spot }
  | { type: "swap"; old: Contract; contract: Contract }
  /** To take, or below 0 to give back. */
  | { type: "markers"; seat: string; count: number }
  | { type: "should_show"; contracts: readonly Contract[] }
  | { type: "should_hold"; seat: string; contracts: readonly Contract[]; markers: number };

export function between(change: Change<Contrats, Event>): Order[] {
  const { held, due, unknown, mended } = change;
  const played = eventsOnlyIn(due, held);
  // The layout is on the table before the app is told.
  const start = played.find(({ event }) => event.type === "contracts");
  const laid = start && !mended && !held.state.cards.length ? start.state : held.state;
  const last = played.at(-1);
  const failed = last && !due.state.over && discardOf(last);
  return [
    ...handovers(change),
    ...(start && !held.state.cards.length ? [{ type: "deal" } as const] : []),
    ...lines(held, due),
    ...(unknown
      ? picture(due.state)
      : [...contracts(laid, due.state), ...markers(laid, due.state)]),
    ...(failed && failed.outcome !== "done" && due.state.table.includes(failed.contract)
      ? [{ type: "stays", contract: failed.contract } as const]
      : []),
  ];
}

/** Nobody clears their lines for the hit that ends the game. */
function discardOf({ event, previous, state }: Moved<Contrats, Event>): Discard | null {
  if (event?.type !== "hit" || state.over) return null;
  const contract = previous.state.onTable(event.contract);
  const outcome = verdict(contract, event.operation, event.cover);
  return { type: "discard", seat: event.player, contract, outcome };
}

/** Lines have been played on since an older hit, so correcting one leaves them as they are. */
function lines(held: Table<Contrats, Event>, due: Table<Contrats, Event>): Order[] {
  const [undone, made] = [eventsOnlyIn(held, due), eventsOnlyIn(due, held)];
  const was = held.history().find(({ event }) => event);
  const is = due.history().find(({ move }) => move.id === was?.move.id);
  const corrected = was && is && cost(discardOf(was)) !== cost(discardOf(is));
  const discards = (tables: Moved<Contrats, Event>[]) =>
    tables.flatMap((at) => discardOf(at) ?? []);
  return [
    ...discards(corrected ? [was] : undone).reverse().map(({ seat, contract }): Order => (
      { type: "take_back", seat, contract }
    )),
    ...discards(corrected ? [is, ...made] : made).flatMap((discard): Order[] =>
      spent(discard).length
        ? [discard, { type: "equipment", contract: discard.contract }]
        : [discard]
    ),
  ];
}

function spent({ outcome, contract }: Discard): string[] {
  return outcome === "done" ? contract.needs : [];
}

function cost(discard: Discard | null): string {
  return JSON.stringify(discard && [discard.seat, discard.outcome === "missed", spent(discard)]);
}

function spotOf(game: Contrats, { id }: Contract): Spot {
  const among = (cards: readonly Contract[]) => cards.some((card) => card.id === id);
  const seat = game.players.find((player) => among(game.killer(player).held));
  return seat ? { seat } : among(game.table) ? "table" : "box";
}

/** When the cards themselves were corrected, the app cannot know which were really laid out. */
function contracts(held: Contrats, due: Contrats): Order[] {
  const shared = Math.min(held.cards.length, due.cards.length);
  const faces = ({ cards }: Contrats) => JSON.stringify(cards.slice(0, shared));
  const relaid = faces(held) !== faces(due) || !held.cards.length !== !due.cards.length;
  const all = new Map([...held.cards, ...due.cards].map((card) => [card.id, card]));
  const moves = [...all.values()]
    .map((contract) => ({ contract, from: spotOf(held, contract), to: spotOf(due, contract) }))
    .filter(({ from, to }) => JSON.stringify(from) !== JSON.stringify(to))
    .map((move) => ({ type: "contract" as const, ...move }));
  const personal = moves.filter(({ from, to }) => [from, to].some((at) => typeof at === "object"));
  if (relaid) return [...personal, { type: "should_show", contracts: due.table }];
  const [out, into] = ["box", "table"].map((spot) =>
    moves.filter((move) => move.to === spot && !personal.includes(move))
  );
  const isSwap = out.length === 1 && into.length === 1 && due.cards.length > shared;
  return isSwap
    ? [...personal, { type: "swap", old: out[0].contract, contract: into[0].contract }]
    : moves;
}

function markers(held: Contrats, due: Contrats): Order[] {
  return due.players.flatMap((seat): Order[] => {
    const count = due.killer(seat).markers - held.killer(seat).markers;
    return count ? [{ type: "markers", seat, count }] : [];
  });
}

function picture(game: Contrats): Order[] {
  const holdings = game.players.map((seat): Order => {
    const { held, markers } = game.killer(seat);
    return { type: "should_hold", seat, contracts: held, markers };
  });
  return [...holdings, { type: "should_show", contracts: game.table }];
}
