// One rematch that two phones started while apart. This phone's is held until it is settled.

import { type Draft, type EntryJson, parsed } from "../evening/kinds.ts";
import { Evening } from "../evening/evening.ts";
import type { Game } from "../evening/game.ts";
import { rivalOf } from "../evening/rematch.ts";
import { isStep } from "../evening/steps.ts";
import { attempt } from "../rules/fields.ts";
import { type Conflict, entriesOf, type Log } from "../store/log.ts";
import type { Store } from "../store/store.ts";
import { gist, lineOf, movesOf, unordered } from "./changes.ts";
import { type Clash, clashIn, isStop } from "./clash.ts";
import type { Proposal } from "./proposal.ts";
import { settlement } from "./settling.ts";

export interface Rematches {
  theirs: Game;
  mine: Game;
  /** This phone's `game` entry, then all that names it. */
  held: EntryJson[];
  /** The two as accounts of one game, if they have the same players and options. */
  clash: Clash | null;
}

export type Kept = "theirs" | "mine" | "both";

/** The earliest: the rematches that followed it wait for it. */
export function rematchesIn(log: Log): Rematches | undefined {
  return log.conflicts().flatMap((held) => rematchesOf(log, held) ?? [])[0];
}

/** Whether this is a game of this phone's that is held, or that has just given way. */
export function wasHeld({ outbox, header }: Log, game: string): boolean {
  return [...entriesOf(outbox), ...header.settled?.held ?? []].some(({ id }) => id === game);
}

function rematchesOf(log: Log, { reason, pending }: Conflict): Rematches | undefined {
  const held = entriesOf(pending);
  const theirs = reason.code === "clash" && held[0].kind === "game" &&
    rivalOf(log.evening, parsed(held[0]));
  if (!theirs) return;
  const mine = folded(log.entries()).games.get(held[0].id);
  if (!mine) return;
  // As in any clash, the game knows which roles this phone has shown.
  const [moved, counted] = [movedTo(theirs, held), entriesOf(log.counted())];
  const notes = moved.filter((entry) => !isStep(entry));
  const game = startAlike(theirs, mine) &&
    folded([...log.confirmed, ...counted, ...notes]).games.get(theirs.id);
  return { theirs, mine, held, clash: game ? clashIn(log, game, moved.filter(isStep)) : null };
}

function folded(entries: EntryJson[]): Evening {
  const evening = new Evening();
  for (const entry of entries) attempt(() => evening.apply(entry));
  return evening;
}

/** A deal follows the order of the seats, so another order would give other roles. */
function startAlike(theirs: Game, mine: Game): boolean {
  const isDealt = movesOf(mine).some(({ move }) => move.kind === "deal");
  const [one, other] = [theirs, mine].map(({ done: [{ table: { state } }], start }) =>
    unordered([isDealt ? state.players.join() : state.players, start.options ?? {}])
  );
  return one === other;
}

function movedTo(game: Game, [start, ...rest]: EntryJson[]): EntryJson[] {
  return rest.flatMap((entry): EntryJson[] => {
    if (isStep(entry) && entry.after === start.id) {
      return [{ ...entry, game: game.id, after: game.id }];
    }
    if (entry.kind === "shelve") return [];
    return [entry.game === undefined ? entry : { ...entry, game: game.id }];
  });
}

/** One game, unless this phone's was put away, or one ended before a different one began. */
export function proposeKept({ theirs, mine }: Rematches): Kept {
  const [left, right] = [theirs, mine].map((game) =>
    movesOf(game).filter((moved) => moved.event && !isStop(moved)).map(lineOf).map(gist)
  );
  const precedes = (one: Game, other: Game) => !one.goesOnAt(other.done[0].entry.at);
  const inTurn = precedes(theirs, mine) || precedes(mine, theirs);
  if (mine.shelved || (inTurn && !left.some((each) => right.includes(each)))) return "both";
  return right.length > left.length ? "mine" : "theirs";
}

/** Records the proposal in the other phone's game, with this phone's looks, reveals and clock. */
export function merge(
  store: Store,
  log: Log,
  { held }: Rematches,
  clash: Clash,
  proposal: Proposal,
): Promise<void> {
  const { made, settled } = settlement(log, clash, proposal, store.now());
  const notes = movedTo(clash.game, held).filter((entry) => !isStep(entry));
  const later = laterGames(log, held);
  return store.exchange(log, {
    out: [...held, ...later],
    made: [...made, ...notes],
    back: following(clash.game, held[0], later),
    settled: { ...settled, held },
  });
}

/** Keeps whole games. The other phone's gives way by being put away. */
export function keep(store: Store, log: Log, rematches: Rematches, kept: Kept): Promise<void> {
  const { theirs, held } = rematches;
  const [[start, ...rest], later] = [held, laterGames(log, held)];
  const out = [...held, ...later];
  if (kept === "theirs") {
    const settled = { before: theirs.head, head: theirs.head, held };
    return store.exchange(log, { out, made: [], back: following(theirs, start, later), settled });
  }
  const aware = {
    ...rematches.mine.start.json,
    saw: [...rematches.mine.start.saw ?? [], theirs.id],
  };
  const made: Draft[] = kept === "mine" ? [{ kind: "shelve", game: theirs.id, shelved: true }] : [];
  return store.exchange(log, { out, made, back: [aware, ...rest, ...later] });
}

/** The other held games, which go back in the outbox behind the one that they may follow. */
function laterGames(log: Log, [start]: EntryJson[]): EntryJson[] {
  return log.conflicts().map(({ pending }) => entriesOf(pending))
    .filter(([{ id, kind }]) => kind === "game" && id !== start.id).flat();
}

function following(game: Game, dropped: EntryJson, later: EntryJson[]): EntryJson[] {
  return later.map((line) => (line.rematch === dropped.id ? { ...line, rematch: game.id } : line));
}
