// The game in which each thing that either phone recorded counts once. It rests on public facts
// alone: whether it agrees with the deal is told only once it is recorded.

import { type EntryJson, type MoveKind, parsed } from "../evening/kinds.ts";
import { identity } from "../evening/steps.ts";
import { playsNothing } from "../evening/corrections.ts";
import { makeMove, type Table } from "../evening/table.ts";
import { attempt, Illegal, Refusal } from "../rules/fields.ts";
import { DEALERS } from "../rules/registry.ts";
import { type Change, lineOf } from "./changes.ts";
import { type Clash, isStop, type Slot } from "./clash.ts";
import { idleDeals } from "./deals.ts";
import { disputes, repeats } from "./matching.ts";

/** Whether a change should count, by `keyOf`, where the organiser has said so. */
export type Choices = Record<string, boolean>;

export interface Proposal {
  /** All those of the settled game. */
  moves: EntryJson<MoveKind>[];
  table: Table;
  /** Of the changes that can be chosen. */
  counted: Set<Change>;
  /** Those that were wanted, and that the rules refuse. */
  unfit: Map<Change, Refusal>;
}

type Played = Pick<Proposal, "moves" | "table">;

export function keyOf({ mine }: Clash, change: Change): string {
  return `${mine.includes(change) ? "mine" : "theirs"} ${change.id}`;
}

export function choosable({ slots }: Clash): Change[] {
  return slots.flatMap(({ theirs, mine, edit }) => [theirs ?? mine ?? [], edit ?? []].flat());
}

export function propose(clash: Clash, choices: Choices = {}): Proposal {
  const wanted = wantedOf(clash, choices);
  const unfit = new Map<Change, Refusal>();
  const whole = attempt(() => play(clash, wanted, []));
  const [kept, best] = whole instanceof Refusal ? oneByOne(clash, wanted, unfit) : [wanted, whole];
  // Putting a move before the other phone's records theirs again. The story notes that of events
  // checked against a deal, so those stay first unless the order matters.
  const isChecked = clash.game.isChecked(clash.game.table);
  const appended = isChecked ? attempt(() => play(clash, kept, kept)) : best;
  const played = appended instanceof Refusal || !alike(appended, best) ? best : appended;
  const made = new Set(played.moves.map(identity));
  const counted = new Set(kept);
  for (const { mine, theirs, edit } of clash.slots) {
    const added = mine ?? theirs;
    if (!added || made.has(added.id)) continue;
    if (counted.delete(added)) unfit.set(added, new Illegal("game_over"));
    if (edit) counted.delete(edit);
  }
  return { ...played, counted, unfit };
}

function wantedOf(clash: Clash, choices: Choices): Change[] {
  const idle = idleDeals(clash);
  // Choosing this phone's account of a round leaves out the other's. So does putting it earlier.
  const replaced = [...clash.twins].flatMap(([own, twin]) => {
    const choice = choices[keyOf(clash, own)];
    const isEarlier = clash.slots.some((slot) => slot.mine === own && slot.isEarlier);
    return (disputes(own, twin) ? choice : isEarlier && choice !== false) ? twin : [];
  });
  const isWanted = (change: Change): boolean => {
    const [choice, twin] = [choices[keyOf(clash, change)], clash.twins.get(change)];
    if (choice !== undefined) return choice;
    if (!twin) return !idle.includes(change) && !replaced.includes(change);
    if (repeats(change, twin) || disputes(change, twin)) return !isWanted(twin);
    // Two corrections of one move: the one made last wins.
    return (twin.kind === "added" && twin.gists.length === 1) || change.at > twin.at;
  };
  return choosable(clash).filter(isWanted);
}

/** Keeps what is already in the game, then each of this phone's changes that still fits. */
function oneByOne(clash: Clash, wanted: Change[], unfit: Proposal["unfit"]): [Change[], Played] {
  const mine = wanted.filter((change) => clash.mine.includes(change));
  const ordered = [
    ...wanted.filter((change) => !mine.includes(change)),
    ...mine.filter(({ kind }) => kind === "undone").reverse(),
    ...mine.filter(({ kind }) => kind !== "undone"),
  ];
  const [kept, late]: Change[][] = [[], []];
  let best = play(clash, kept, late);
  for (const change of ordered) {
    const tried = (last: Change[]) => attempt(() => play(clash, [...kept, change], last));
    const inPlace = late.length ? null : tried([]);
    const outcome = inPlace && !(inPlace instanceof Refusal) ? inPlace : tried([...late, change]);
    if (outcome instanceof Refusal) {
      unfit.set(change, outcome);
      continue;
    }
    if (outcome !== inPlace) late.push(change);
    kept.push(change);
    best = outcome;
  }
  return [kept, best];
}

/** The game with these changes. This phone's `late` moves come after all the other's. */
function play(clash: Clash, kept: Change[], late: Change[]): Played {
  const has = (change?: Change) => Boolean(change && kept.includes(change));
  const rank = ({ table, mine }: Slot) =>
    isStop(table) ? 2 : Number(mine ? late.includes(mine) : 0);
  const slots = clash.slots.filter(({ theirs, mine, edit }) =>
    (!(theirs ?? mine) || has(theirs ?? mine)) && !(has(edit) && edit?.kind === "undone")
  ).sort((a, b) => rank(a) - rank(b));
  const reworded = isOwnDeal(clash, slots) ? [...clash.twins] : [];
  const moves: EntryJson<MoveKind>[] = [];
  let { table } = clash.game.done[0];
  for (const slot of slots) {
    const own = has(slot.edit) ? slot.edit : reworded.find(([, twin]) => twin === slot.theirs)?.[0];
    const line = lineOf(slot.table);
    const event = own && lineOf(own.table).event;
    const move = event && line.kind === "event" ? { ...line, event } : line;
    const entry = parsed(move);
    if (table.state.over && playsNothing(entry)) continue;
    table = makeMove(table, entry, clash.game.guests);
    moves.push(move);
  }
  return { moves, table };
}

/** A deal shuffles what came before it, so a lasting one needs that in its own phone's order. */
function isOwnDeal({ game }: Clash, slots: Slot[]): boolean {
  const first = slots.find(({ table }) => table.move.kind === "deal");
  return Boolean(first?.mine) && !DEALERS[game.rules]?.EACH_ROUND;
}

/** To anyone at the table. */
function alike(...games: Played[]): boolean {
  const [one, other] = games.map(({ table: { state, holders, deal } }) =>
    JSON.stringify(
      [state, holders, deal?.id],
      (_, value) => value instanceof Map || value instanceof Set ? [...value].sort() : value,
    )
  );
  return one === other;
}
