// A clash with another phone, or with guests' pages, needs no decision unless the accounts differ.

import type { Draft } from "../evening/kinds.ts";
import { identity, isStep } from "../evening/steps.ts";
import { mayDiffer } from "../evening/views/role_basis.ts";
import { attempt, Refusal } from "../rules/fields.ts";
import type { Log } from "../store/log.ts";
import type { Store } from "../store/store.ts";
import { type Change, stepsOf } from "./changes.ts";
import { type Clash, clashOf, isStop } from "./clash.ts";
import { repeats, resembles } from "./matching.ts";
import { keyOf, type Proposal, propose } from "./proposal.ts";
import { settlement } from "./settling.ts";

const TOGETHER = 2 * 60_000; // Too short for a round to be played again with the same result.

/** Whether a guest announced this move from their page. */
export function isAnnounced({ game, theirs }: Clash, change: Change): boolean {
  return theirs.includes(change) && Boolean(game.announcements.behind(change.table));
}

/** Returns the clashes that it settled. They count at once: the disk follows. */
export function settleUnasked(store: Store, log: Log): Clash[] {
  if (log.header.deleted || log.namesakes().length) return [];
  return log.conflicts().flatMap((conflict) => {
    const clash = clashOf(log, conflict);
    if (!clash) return [];
    const made = attempt(() => agreement(log, clash, store.now()));
    if (!made || made instanceof Refusal) return [];
    // Past a limit on the evening's size, it stays held, and the host is told why when they settle.
    store.exchange(log, { out: clash.held, made, settled: log.header.settled }).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
    });
    return clash;
  });
}

/** The entries that settle it. Null if the host must decide. */
function agreement(log: Log, clash: Clash, now: number): Draft[] | null {
  const proposal = propose(clash);
  if (!agree(clash, proposal)) return null;
  // Each tap keeps its own Undo, and none brings the clash back.
  const tapped = [...clash.held, ...stepsOf(log, clash.game)];
  const taps = settlement(log, clash, proposal, now).made.map((draft) => {
    const first = tapped.find((step) => identity(step) === (draft.again ?? draft.id));
    return isStep(draft) && first ? { ...draft, together: first.together } : draft;
  });
  return [...carriedLooks(clash), ...taps];
}

/** Whoever saw their role at a held step need not look again, if the game has had those roles. */
function carriedLooks({ game, own }: Clash): Draft[] {
  return [...game.lastLooks].flatMap(([guest, held]): Draft | [] => {
    const shown = own.marked.get(held);
    if (!shown?.deal || game.marked.has(held)) return [];
    const [mark] = [...game.marked].findLast(([, table]) => !mayDiffer(shown, table)) ?? [];
    return mark ? { kind: "seen", game: game.id, guest, mark } : [];
  });
}

/** Whether all that this phone did either repeats the game, or has its own place beside it. */
function agree(clash: Clash, { counted, unfit }: Proposal): boolean {
  const { theirs, mine, twins } = clash;
  const paired = new Set(twins.values());
  const missed = theirs.filter((change) => !paired.has(change) && change.kind !== "withdrawn");
  const isBeside = (own: Change, other: Change) =>
    other.kind === "added" && isAnnounced(clash, other) && !isStop(own.table) &&
    !resembles(own, other);
  const undone = theirs.filter(({ kind }) => kind === "withdrawn");
  const fits = (own: Change) => {
    const twin = twins.get(own);
    if (twin) return repeats(own, twin) && !counted.has(own) && !mayBeAnother(clash, own, twin);
    if (own.kind === "withdrawn") return true;
    return own.kind === "added" && own.table.move.kind !== "deal" && counted.has(own) &&
      missed.every((other) => isBeside(own, other)) &&
      !undone.some((other) => resembles(own, other));
  };
  return !unfit.size && mine.every(fits);
}

/** Whether what both recorded alike may have happened twice, with each phone hearing of one. */
function mayBeAnother(clash: Clash, own: Change, twin: Change): boolean {
  return own.kind === "added" && Math.abs(own.table.move.at - twin.table.move.at) > TOGETHER &&
    propose(clash, { [keyOf(clash, own)]: true }).counted.has(own);
}
