// People, or any few choices, picked by tapping.

import type { ComponentChildren } from "preact";
import type { Tap } from "./button.tsx";
import { classes } from "./classes.ts";
import { Icon } from "./icons.tsx";
import { guarded } from "./messages.ts";

export function Chips(
  { children, small, class: more }: {
    children: ComponentChildren;
    small?: boolean;
    class?: string;
  },
) {
  return <div class={classes("chips", small && "small", more)}>{children}</div>;
}

interface ChipProps {
  label: string;
  detail?: string | false;
  /** Makes it a toggle. */
  pressed?: boolean;
  onTap: Tap;
}

export function Chip({ label, detail, pressed, onTap }: ChipProps) {
  return (
    <button
      type="button"
      class={classes("chip", label.length > 26 && "long")}
      aria-pressed={pressed}
      onClick={guarded(onTap)}
    >
      <Icon name="check" />
      <span>
        <span>{label}</span> {detail && <small>{detail}</small>}
      </span>
    </button>
  );
}
