// Where the finale has got to: on the television if it is there, else on this phone alone.

import { type Cue, cues, position } from "../../core/evening/views/finale.ts";
import type { Log } from "../../core/store/log.ts";
import type { Store } from "../../core/store/store.ts";
import { draft, revise } from "../../ui/router.ts";

const SCENE = "finale";

type Mark = Pick<Cue, "subject" | "step">;

/** `leading` once this phone has turned the television, which it then gives back. */
export type Progress = Mark & { leading: boolean };

/** As on the board, a new game ends it. */
export function isOnAir({ evening: { television, games } }: Log): boolean {
  const { token: board, show } = television;
  return Boolean(board) && show.scene === SCENE &&
    [...games.values()].every(({ opening }) => !opening || opening.position < show.position);
}

export function putUp(store: Store, log: Log, { subject, step }: Mark): Promise<void> {
  return store.record(log, { kind: "show", scene: SCENE, subject, step });
}

/** Whatever a co-host has put up since stays up. */
export async function takeDown(store: Store, log: Log): Promise<void> {
  if (isOnAir(log)) await store.record(log, { kind: "show", scene: "" });
}

export interface Prompted {
  prompter: Prompter;
}

export class Prompter {
  readonly cues: Cue[];
  readonly at: number;
  readonly onAir: boolean;

  constructor(readonly store: Store, readonly log: Log) {
    this.onAir = isOnAir(log);
    const { subject = "", step = 0 } = this.onAir ? log.evening.television.show : draft<Mark>();
    this.cues = cues(log.evening);
    this.at = position(this.cues, subject, step);
  }

  async goTo({ subject, step }: Mark, onAir = this.onAir): Promise<void> {
    revise<Progress>({ subject, step, leading: onAir });
    if (onAir) await putUp(this.store, this.log, { subject, step });
  }

  /** Puts this cue on the television, or gives the board back. The phone keeps its place. */
  async air(on: boolean): Promise<void> {
    await this.goTo(this.cues[this.at], on);
    if (!on) await takeDown(this.store, this.log);
  }
}
