// Where the finale has got to: on the television if it is there, else on this phone alone.

import { type Cue, cues, position } from "../evening/finale.ts";
import type { Log } from "../store/log.ts";
import type { Store } from "../store/store.ts";
import { draft, revise } from "../ui/router.ts";

const SCENE = "finale";

type Mark = Pick<Cue, "subject" | "step">;

export function isOnAir({ evening }: Log): boolean {
  return Boolean(evening.board) && evening.show.scene === SCENE;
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
    const { subject = "", step = 0 } = this.onAir ? log.evening.show : draft<Mark>();
    this.cues = cues(log.evening);
    this.at = position(this.cues, subject, step);
  }

  async goTo({ subject, step }: Mark, onAir = this.onAir): Promise<void> {
    revise<Mark>({ subject, step });
    if (onAir) await this.store.record(this.log, { kind: "show", scene: SCENE, subject, step });
  }

  /** Puts this cue on the television, or gives the board back. The phone keeps its place. */
  async air(on: boolean): Promise<void> {
    await this.goTo(this.cues[this.at], on);
    if (!on) await this.store.record(this.log, { kind: "show", scene: "" });
  }
}
