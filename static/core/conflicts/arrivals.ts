// What happened in a game without this phone, in games that go on while the host is elsewhere.

import type { Game } from "../evening/game.ts";
import type { EntryJson, StepKind } from "../evening/kinds.ts";
import { identity, isStep } from "../evening/steps.ts";
import { CLAIMS } from "../rules/registry.ts";
import type { Log } from "../store/log.ts";
import type { Preferences } from "../store/preferences.ts";
import type { Store } from "../store/store.ts";
import { type Change, changesBy, replayed, stepsOf } from "./changes.ts";
import { settleUnasked } from "./unasked.ts";

/** One game's steps that were written elsewhere, and those of them that the host has yet to see. */
export class Arrivals {
  constructor(private preferences: Preferences, private game: Pick<Game, "id">) {}

  get all(): string[] {
    return this.#recall("arrived");
  }

  get unread(): string[] {
    return this.#recall("unread");
  }

  /** In any game: those that this phone had recorded too. */
  get repeated(): string[] {
    return this.#recall("repeated");
  }

  markRepeated(steps: string[]): void {
    this.#keep("repeated", [...this.repeated, ...steps]);
    this.markRead(steps);
  }

  add(steps: string[]): void {
    this.#keep("arrived", [...this.all, ...steps]);
    this.#keep("unread", [...this.unread, ...steps]);
  }

  markRead(steps: string[]): void {
    const left = this.unread.filter((id) => !steps.includes(id));
    if (left.length < this.unread.length) this.#keep("unread", left);
  }

  #recall(list: string): string[] {
    return this.preferences.recall(`${list}.${this.game.id}`)?.split(" ").filter(Boolean) ?? [];
  }

  #keep(list: string, steps: string[]): void {
    this.preferences.choose(`${list}.${this.game.id}`, [...new Set(steps)].join(" "));
  }
}

/** From now on, notes what arrives, and counts once what this phone had recorded too. */
export function followArrivals(store: Store, preferences: Preferences): void {
  const settle = (log: Log) => {
    for (const { game, twins } of settleUnasked(store, log)) {
      new Arrivals(preferences, game).markRepeated([...twins.values()].map(({ id }) => id));
    }
  };
  store.received.listen(({ log, arrived }) => {
    // A game that is new to this phone has its story to tell it.
    const fresh = new Set(arrived.flatMap(({ id, kind }) => (kind === "game" ? id : [])));
    const steps = arrived.filter(isStep).filter(({ game }) => !fresh.has(game));
    for (const id of new Set(steps.map(({ game }) => game))) {
      const game = log.evening.games.get(id);
      if (!game || !CLAIMS[game.rules]) continue;
      const own = steps.filter((step) => step.game === id);
      new Arrivals(preferences, game).add(own.map((step) => step.id));
    }
    settle(log);
  });
  store.living().forEach(settle); // The page may have been closed in between.
}

/** What the `unread` steps come to, in the order of the game. Nothing, for one that was undone. */
export function changesMeanwhile(log: Log, game: Game, unread: string[]): Change[] {
  const steps = unread.length ? stepsOf(log, game) : [];
  const first = steps.findIndex(({ id }) => unread.includes(id));
  if (first < 0) return [];
  const moveOf = (step?: EntryJson<StepKind>): string | undefined =>
    step?.kind === "amend" || step?.kind === "undo" || step?.kind === "redo"
      ? moveOf(steps.find(({ id }) => id === step.target))
      : step && identity(step);
  const moves = steps.filter(({ id }) => unread.includes(id)).map(moveOf);
  const place = ({ table }: Change) => table.history().length;
  return changesBy(replayed(game, steps.slice(0, first)), steps.slice(first))
    .filter(({ id, kind }) => kind !== "withdrawn" && moves.includes(id))
    .sort((a, b) => place(a) - place(b));
}
