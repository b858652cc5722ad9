// Two phones' accounts of one game, from the last step that both knew, woven into one order.

import type { EntryJson, StepKind } from "../evening/kinds.ts";
import type { Game } from "../evening/game.ts";
import { identity, isStep } from "../evening/steps.ts";
import type { Moved } from "../evening/table.ts";
import { attempt, Refusal } from "../rules/fields.ts";
import { type Conflict, entriesOf, type Log } from "../store/log.ts";
import { type Change, changesBy, lineOf, movesOf, replayed, stepsOf } from "./changes.ts";
import { disputes, repeats, twinsOf } from "./matching.ts";

/** A move that the settled game could have. */
export interface Slot {
  /** As its own phone saw it. */
  table: Moved;
  /** Who added it, unless both phones had it before they parted. */
  theirs?: Change;
  mine?: Change;
  /** This phone's correction or undo of it. */
  edit?: Change;
  /** This phone put it before a move that both had, and the other has it after. */
  isEarlier?: boolean;
}

export interface Clash {
  game: Game;
  held: EntryJson[];
  /** The game as this phone had it. */
  own: Game;
  theirs: Change[];
  mine: Change[];
  twins: Map<Change, Change>;
  slots: Slot[];
}

/** Null unless these are steps that can be told from where they were made. */
export function clashOf(log: Log, { reason, pending }: Conflict): Clash | null {
  const held = entriesOf(pending);
  const game = log.evening.games.get(String(held[0].game));
  return game && reason.code === "clash" && held.every(isStep) ? clashIn(log, game, held) : null;
}

export function clashIn(log: Log, game: Game, held: EntryJson<StepKind>[]): Clash | null {
  const steps = stepsOf(log, game);
  const parted = steps.findIndex(({ id }) => id === held[0]?.after) + 1;
  const shared = steps.slice(0, parted);
  const own = replayed(game, shared);
  const mine = attempt(() => changesBy(own, held));
  if (mine instanceof Refusal) return null;
  // A settlement that was taken back left this phone's moves on their side, undone.
  const theirs = changesBy(replayed(game, shared), steps.slice(parted))
    .filter(({ id, kind }) => kind !== "withdrawn" || !mine.some((change) => change.id === id));
  const sides = { game, held, own, theirs, mine, twins: twinsOf(mine, theirs) };
  return { ...sides, slots: weave(sides) };
}

export function isStop({ event }: Moved): boolean {
  return event?.type === "stop";
}

/** Each phone's order is kept. Between two twins, the time decides; and a stop comes last. */
function weave({ game, own, theirs, mine, twins }: Omit<Clash, "slots">): Slot[] {
  const idOf = (table: Moved) => identity(lineOf(table));
  const addition = (changes: Change[], table: Moved) =>
    changes.find(({ id, kind }) => kind === "added" && id === idOf(table));
  const slots = movesOf(game).map((table): Slot => ({ table, theirs: addition(theirs, table) }));
  const placeOf = (change?: Change) => slots.findIndex(({ table }) => idOf(table) === change?.id);

  for (const change of mine) {
    const twin = twins.get(change);
    const isEdit = twin
      ? !repeats(change, twin) && !disputes(change, twin)
      : ["undone", "corrected"].includes(change.kind);
    const slot = slots[placeOf(twin ?? change)];
    if (slot && isEdit) slot.edit = change;
  }
  const replaced = slots.filter(({ edit }) => edit?.kind === "undone");
  const moves = movesOf(own);
  const added = moves.flatMap((table) => addition(mine, table) ?? []);
  const isShared = (slot: Slot) => !slot.theirs && !slot.mine;
  /** An event that was put in its place stays before the next move that both phones have. */
  const limitOf = ({ id }: Change) => {
    const later = moves.slice(moves.findIndex((table) => idOf(table) === id)).map(idOf);
    const found = slots.findIndex((slot) => isShared(slot) && later.includes(idOf(slot.table)));
    return found < 0 ? slots.length : found;
  };
  let next = 0;
  for (const [index, change] of added.entries()) {
    const [{ table }, limit, found] = [change, limitOf(change), placeOf(twins.get(change))];
    const isEarlier = found > limit && slots[found].edit !== change;
    const twin = found > limit ? -1 : found;
    next = Math.max(next, slots.slice(0, limit).findLastIndex(isShared) + 1);
    if (slots[found]?.edit === change) {
      next = Math.max(next, twin + 1);
      continue;
    }
    const twinsAhead = added.slice(index + 1).map((later) => placeOf(twins.get(later)));
    const last = Math.min(limit, ...twinsAhead.filter((place) => place >= next));
    // What was undone and entered afresh takes the place of what it replaces.
    const replaces = replaced[index] && replaced[index].table.event?.type === table.event?.type;
    const comesFirst = (other: Moved) =>
      isStop(table) || (!replaces && !isStop(other) && other.move.at <= table.move.at);
    if (twin >= 0) next = Math.max(next, twin + 1);
    else while (next < last && comesFirst(slots[next].table)) next++;
    slots.splice(next++, 0, { table, mine: change, isEarlier });
  }
  return slots;
}
