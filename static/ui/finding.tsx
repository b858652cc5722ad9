// A line of a checklist that the app ticks off by itself.

import type { ComponentChildren } from "preact";
import { classes } from "./classes.ts";
import { Icon } from "./icons.tsx";
import { t } from "./language.ts";
import { RowText } from "./rows.tsx";

interface FindingProps {
  good: boolean;
  title: string;
  advice?: string | false;
  /** What to do about it, until it is good. */
  children?: ComponentChildren;
}

export function Finding({ good, title, advice, children }: FindingProps) {
  return (
    <li class={classes("finding", good && "good")}>
      <div class="row">
        <span class="row-icon">
          <Icon name={good ? "check" : "waiting"} />
        </span>
        <RowText title={title} detail={good ? t("Checked") : advice} />
      </div>
      {!good && children && <div class="finding-remedy stack close">{children}</div>}
    </li>
  );
}
