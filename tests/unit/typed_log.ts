// For `deno check`, which fails here if one of these slips in a log stops being an error.

import type { Game } from "../../static/core/evening/game.ts";
import {
  type EntryJson,
  type OfTelevision,
  type Parsed,
  unhandled,
} from "../../static/core/evening/kinds.ts";
import type { Log } from "../../static/core/store/log.ts";
import type { Store } from "../../static/core/store/store.ts";
import type { Place } from "../../static/play/screen.ts";

export function writing(store: Store, log: Log, place: Place, token: string) {
  store.record(log, { kind: "door", token });
  // @ts-expect-error: no such kind.
  store.record(log, { kind: "dorr", token });
  // @ts-expect-error: no such field.
  store.record(log, { kind: "door", tokn: token });
  // @ts-expect-error: a field is missing.
  store.record(log, { kind: "door" });
  // @ts-expect-error: no such optional field.
  store.record(log, { kind: "show", scene: "door", subjcet: "" });
  // @ts-expect-error: another kind's field.
  store.record(log, { kind: "door", token, open: true });
  // @ts-expect-error: not a flag.
  store.record(log, { kind: "opening", open: "yes" });
  // @ts-expect-error: no such status.
  store.record(log, { kind: "status", guest: "", status: "gone" });
  // @ts-expect-error: not a step.
  place.step({ kind: "door", token });
}

export function reading(entry: Parsed, stored: EntryJson, game: Game) {
  return [
    entry.kind === "door" && entry.token,
    // @ts-expect-error: no such field.
    entry.kind === "door" && entry.tokn,
    // @ts-expect-error: no such field.
    stored.tokn,
    // @ts-expect-error: no such kind.
    entry.kind === "dorr",
    // @ts-expect-error: only a correction has one.
    game.last.entry.target,
  ];
}

export function leavingAKindOut(entry: Parsed<OfTelevision>) {
  switch (entry.kind) {
    case "board":
    case "show":
      return;
    default:
      // @ts-expect-error: "television" is not handled.
      unhandled(entry);
  }
}
