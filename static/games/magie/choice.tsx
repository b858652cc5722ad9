// A line a player, each with the same buttons: one tap says both who and what.

import type { ComponentChildren } from "preact";
import { classes } from "../../ui/classes.ts";
import { t } from "../../ui/language.ts";

const LONG_NAME = 20;

export function WhoAndWhat({ name, children }: { name: string; children: ComponentChildren }) {
  return (
    <li class={classes("row magie-choice", name.length > LONG_NAME && "long")}>
      <span class="row-text">{name}</span>
      <span class="magie-options">{children}</span>
    </li>
  );
}

/** Every line's buttons look alike, so a screen reader is told whose they are. */
export function choiceLabel(name: string, choice: string): string {
  return t("{name}: {choice}", { name, choice });
}
