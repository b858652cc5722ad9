// Which contracts, markers and lines move for an event, and who should hold which.

import { identity } from "../../core/evening/steps.ts";
import type { Moved, Table } from "../../core/evening/table.ts";
import { type Change, differs, type Handover, handovers } from "../../play/orders.ts";
import { type Contract, type Contrats, type Event, type Verdict, verdict } from "./rules.ts";

type Game = Table<Contrats, Event>;

/** What a hit costs in cards that the app never sees. */
interface Cost {
  seat: string;
  contract: Contract;
  outcome: Verdict;
}

export type Order =
  | Handover
  | ({ type: "discard" | "discarded" | "not_discarded" } & Cost)
  | { type: "deal" }
  | { type: "equipment" | "stays"; contract: Contract }
  | { type: "take" | "give_up"; seat: string; contract: Contract }
  | { type: "swap"; old: Contract; contract: Contract }
  | { type: "marker"; seat: string }
  | { type: "should_show"; contracts: readonly Contract[] }
  | { type: "should_hold"; seat: string; contracts: readonly Contract[]; markers: number };

export function afterEvent(now: Moved<Contrats, Event>): Order[] {
  const { event, previous: { state: before } } = now;
  // The layout is on the table before the app is told.
  if (event?.type === "contracts") return [{ type: "deal" }];
  if (event?.type === "swap") {
    return [{ type: "swap", old: before.onTable(event.contract), contract: event.card }];
  }
  if (event?.type !== "hit") return [];
  const [seat, contract, cost] = [event.player, before.onTable(event.contract), costOf(now)];
  const outcome = verdict(contract, event.operation, event.cover);
  const forfeit = before.killer(seat).held.find(({ id }) => id === event.forfeit);
  const orders: Order[] = cost ? [{ type: "discard", ...cost }, ...equipment(cost)] : [];
  if (outcome === "done") return [...orders, { type: "take", seat, contract }];
  if (forfeit) orders.push({ type: "give_up", seat, contract: forfeit });
  else if (outcome === "exposed") orders.push({ type: "marker", seat });
  return cost ? [...orders, { type: "stays", contract }] : orders;
}

export function holdings(change: Change<Contrats, Event>): Order[] {
  const { state } = change.now;
  const orders = [...handovers(change), ...lines(change)];
  for (const seat of state.players) {
    const { held, markers } = state.killer(seat);
    if (differs(change, (table) => [table.holder(seat), table.state.killer(seat)])) {
      orders.push({ type: "should_hold", seat, contracts: held, markers });
    }
  }
  if (differs(change, (table) => table.state.table)) {
    orders.push({ type: "should_show", contracts: state.table });
  }
  return orders;
}

/** Lines have been played on since an older hit, so only each moment's latest is told of. */
function lines({ now, earlier }: Change<Contrats, Event>): Order[] {
  const hitOf = (at: Moved<Contrats, Event>) => `${identity(at.move.json)} ${costOf(at)?.seat}`;
  const latest = new Map([...earlier, now].flatMap((table) => {
    const at = table.history().find(({ event }) => event);
    const cost = at && costOf(at);
    return cost ? [[hitOf(at), cost] as const] : [];
  }));
  return [...latest].flatMap(([hit, cost]): Order[] => {
    const costAt = (table: Game) => table.history().filter((at) => hitOf(at) === hit).map(costOf);
    const [due] = costAt(now);
    if (!due) return [{ type: "not_discarded", ...cost }];
    const changed = differs({ now, earlier, ink: null }, costAt);
    return changed ? [{ type: "discarded", ...due }] : [];
  });
}

/** Nobody clears their lines for the hit that ends the game. */
function costOf({ event, previous, state }: Moved<Contrats, Event>): Cost | null {
  if (event?.type !== "hit" || state.over) return null;
  const contract = previous.state.onTable(event.contract);
  return { seat: event.player, contract, outcome: verdict(contract, event.operation, event.cover) };
}

function equipment({ outcome, contract }: Cost): Order[] {
  return outcome === "done" && contract.needs.length ? [{ type: "equipment", contract }] : [];
}
