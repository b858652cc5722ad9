// What the host has put on the television.

import type { Entry } from "./entry.ts";

const LAST_STEP = 10_000;

export interface Show {
  /** With none, the board follows the evening by itself. */
  scene: string;
  /** A game, or its rules. */
  subject: string;
  step: number;
  at: number;
  /** In the log: what arrives later may end the scene. */
  position: number;
}

export const NO_SHOW: Show = { scene: "", subject: "", step: 0, at: 0, position: 0 };

export function readShow(entry: Entry): Show {
  entry.text("scene");
  const step = entry.integer("step", 0, LAST_STEP, 0);
  const { at, position } = entry;
  return { scene: entry.label("scene"), subject: entry.label("subject"), step, at, position };
}

/** It holds whatever the scene. */
export interface Television {
  /** Both languages at once. */
  both: boolean;
  sounds: boolean;
}

export function readTelevision(entry: Entry): Television {
  return { both: entry.flag("both"), sounds: entry.flag("sounds") };
}
