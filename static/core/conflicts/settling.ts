// Recording a proposal, and taking it back.

import type { Draft, EntryJson, MoveKind, StepKind } from "../evening/kinds.ts";
import type { Game, Note } from "../evening/game.ts";
import { statusEntries } from "../evening/statuses.ts";
import { identity, isStep } from "../evening/steps.ts";
import type { Table } from "../evening/table.ts";
import { outdatedMarks } from "../evening/views/looks.ts";
import type { Settled } from "../store/disk.ts";
import type { Log } from "../store/log.ts";
import type { Store } from "../store/store.ts";
import { newId } from "../util/random.ts";
import { type Change, lineOf, movesOf, replayed, stepsOf } from "./changes.ts";
import type { Clash } from "./clash.ts";
import { disputes, repeats } from "./matching.ts";
import type { Proposal } from "./proposal.ts";
import { reach } from "./reach.ts";

export function settle(store: Store, log: Log, clash: Clash, proposal: Proposal): Promise<void> {
  return store.exchange(log, { out: clash.held, ...settlement(log, clash, proposal, store.now()) });
}

/** The entries that record a proposal, and what it takes to undo them. */
export function settlement(
  log: Log,
  clash: Clash,
  proposal: Proposal,
  now: number,
): { made: Draft[]; settled: Settled } {
  const { game, held } = clash;
  // A look at a held step must not count as a look at other roles, so that step gets a new id.
  const outdated = outdatedMarks(game, clash.own, proposal.table);
  const moves = proposal.moves.map((move) => asCorrection(clash, proposal, move)).map((move) =>
    outdated.includes(move.id) ? { ...move, id: newId(), again: identity(move) } : move
  );
  const steps = reach(log, game, moves, now);
  const hides = hidesACheck(clash, proposal, steps);
  const trace: Draft[] = hides ? [{ kind: "withdraw", game: game.id }] : [];
  const settled = { before: game.head, head: steps.at(-1)?.id ?? game.head, held };
  return { made: [...steps, ...trace, ...restored(log, clash, proposal)], settled };
}

/** This phone's account of what a guest announced corrects it, so the story still says who did. */
function asCorrection(
  { game, twins }: Clash,
  { counted }: Proposal,
  move: EntryJson<MoveKind>,
): EntryJson<MoveKind> {
  const [own, twin] = [...twins].find(([{ id }]) => id === identity(move)) ?? [];
  if (!own || !twin || !disputes(own, twin) || counted.has(twin)) return move;
  const isAnnounced = move.kind === "event" && game.announcements.behind(twin.table);
  return isAnnounced ? { ...move, id: twin.table.move.id, again: twin.id } : move;
}

/** Nobody stays at home, or on the list, for a step that was left out. */
function restored({ evening }: Log, { mine, twins }: Clash, { counted }: Proposal): Draft[] {
  const leftOut = mine.filter((change) =>
    change.kind === "added" && !counted.has(change) && !twins.has(change)
  );
  const stands = ({ guest, status }: Draft) => evening.guests.get(String(guest))?.status === status;
  return leftOut.flatMap(({ table: { move } }) => {
    const made = statusEntries(move.json, "to");
    return statusEntries(move.json, "from").filter((_, index) => stands(made[index]));
  });
}

/** Whether this phone learnt something of the deal from an entry that will not be in the story. */
function hidesACheck(
  { game, held, own, mine, twins }: Clash,
  { counted, table: settled }: Proposal,
  steps: EntryJson<StepKind>[],
): boolean {
  const isTold = (change: Change) => {
    const twin = twins.get(change);
    return counted.has(change) || Boolean(twin && repeats(change, twin));
  };
  const wasChecked = ({ table }: Change) => Boolean(table.event) && game.isChecked(table.previous);
  // A move that is recorded as it was first told gets its note again.
  const retold = mine.filter((change) => change.gists.length === 1 && isTold(change));
  // After what this phone had missed, a move may no longer contradict the deal.
  const blamed = [settled, ...game.notes.map(({ step }) => step.table)].flatMap(culpritsAt);
  const stillBlamed = retold.filter((change) =>
    [change, twins.get(change)].some((each) => each && blamed.includes(each.id))
  );
  const isNotedAgain = ({ kind: noted, entry: { id, kind, json } }: Note) =>
    kind === "insert"
      ? steps.some((step) => step.kind === "insert" && identity(step) === identity(json))
      : kind !== "undo" && (noted === "contradiction" ? stillBlamed : retold)
        .some(({ table }) => [id, json.target].includes(table.move.id));
  const isLost = (note: Note) => held.some(({ id }) => id === note.entry.id) && !isNotedAgain(note);
  return own.notes.some(isLost) ||
    mine.some((change) => change.kind !== "undone" && wasChecked(change) && !isTold(change));
}

/** The moves up to this table that contradicted a deal. */
function culpritsAt(table: Table): string[] {
  return table.history().flatMap(({ move, deal }) =>
    deal?.contradictedBy === move.id ? identity(move.json) : []
  );
}

/** Whether the last thing written in this game is this phone's settlement. */
export function endsWithSettlement({ header: { settled } }: Log, game: Game): boolean {
  return settled?.head === game.head && settled.before !== game.head;
}

/** Found by its head, since what was held may have been a game of its own. */
export function settledGame(log: Log): Game | undefined {
  const last = log.entries().find(({ id }) => id === log.header.settled?.head);
  return log.evening.games.get(String(last?.kind === "game" ? last.id : last?.game));
}

/** Puts the game back, and holds this phone's entries again. False if it has gone on since. */
export async function unsettle(store: Store, log: Log): Promise<boolean> {
  const { settled } = log.header;
  const game = settledGame(log);
  if (!settled || !game) return false;
  let made: EntryJson[] = [];
  if (settled.before !== settled.head) {
    if (settled.head !== game.head) return false;
    const steps = stepsOf(log, game);
    const earlier = steps.slice(0, steps.findIndex(({ id }) => id === settled.before) + 1);
    const moves = movesOf(replayed(game, earlier)).map(lineOf);
    made = reach(log, game, moves, store.now(), steps.slice(earlier.length).map(({ id }) => id));
  }
  await store.exchange(log, { made, back: renewed(settled.held, log) });
  return true;
}

/** The steps that the settlement recorded need new ids, or the log would skip them. */
function renewed(held: EntryJson[], { evening }: Log): EntryJson[] {
  const ids = new Map<unknown, string>();
  for (const { id } of held.filter(isStep)) if (evening.ids.has(id)) ids.set(id, newId());
  return held.map((entry) => {
    if (!isStep(entry)) return entry;
    const step = { ...entry, after: ids.get(entry.after) ?? entry.after };
    if (step.target) step.target = ids.get(step.target) ?? step.target;
    const id = ids.get(entry.id);
    return id ? { ...step, id, again: identity(entry) } : step;
  });
}
