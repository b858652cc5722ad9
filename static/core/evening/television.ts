// The television's part of the fold.

import { type OfTelevision, type Parsed, unhandled } from "./kinds.ts";
import type { LatestValues } from "./latest.ts";
import { NO_SHOW } from "./show.ts";
import type { Tokens } from "./tokens.ts";

export class Television {
  token = ""; // In the board's link.
  show = NO_SHOW;
  both = false; // Both languages at once.
  sounds = false;

  constructor(readonly latest: LatestValues, readonly tokens: Tokens) {}

  apply(entry: Parsed<OfTelevision>): void {
    switch (entry.kind) {
      case "board":
        this.token = this.tokens.change(entry);
        break;
      case "show": {
        const { scene, subject, step, at, position } = entry;
        this.show = this.latest.change(entry, { scene, subject, step, at, position });
        break;
      }
      case "television":
        [this.both, this.sounds] = this.latest.change(entry, [entry.both, entry.sounds]);
        break;
      default:
        unhandled(entry);
    }
  }
}
