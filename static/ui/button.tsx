// Buttons. What their handlers throw is told to the organiser.

import { useRef } from "preact/hooks";
import { classes } from "./classes.ts";
import { useEvents } from "./hooks.ts";
import { Icon, type IconName } from "./icons.tsx";
import { guarded } from "./messages.ts";

export type Tap = () => unknown;

interface ButtonProps {
  children: string;
  /** With none, it is disabled. */
  onTap: Tap | false | null | undefined;
  /** A "tool" is a small labelled icon. */
  look?: "primary" | "quiet" | "danger" | "tool";
  icon?: IconName;
  class?: string | false;
  /** It stays the same button, with the focus, when its label changes. */
  steady?: boolean;
  /** It may be tapped twice running. */
  repeats?: boolean;
}

export function Button({ children, onTap, look, icon, steady, repeats, class: more }: ButtonProps) {
  return (
    <button
      key={steady ? null : children} // Or a finger that is already down would land on another action.
      type="button"
      class={classes("button", look, more)}
      disabled={!onTap}
      data-repeat={repeats || undefined}
      onClick={onTap ? guarded(onTap) : undefined}
    >
      <Face icon={icon}>{children}</Face>
    </button>
  );
}

function Face({ icon, children }: { icon?: IconName; children: string }) {
  return (
    <>
      {icon && (
        <span class="button-icon">
          <Icon name={icon} />
        </span>
      )}
      <span>{children}</span>
    </>
  );
}

interface HoldProps {
  children: string;
  icon: IconName;
  onPress: Tap;
  onRelease: Tap;
}

/** Acts for as long as a finger or a key is down on it. */
export function HoldButton({ children, icon, onPress, onRelease }: HoldProps) {
  const held = useRef(false);
  const press = guarded(() => {
    if (held.current) return;
    held.current = true;
    return onPress();
  });
  useEvents(["pointerup", "pointercancel", "keyup", "blur", "visibilitychange"], () => {
    if (held.current) onRelease();
    held.current = false;
  });
  useEvents(["contextmenu"], (event) => held.current && event.preventDefault());
  return (
    <button
      type="button"
      class="button primary wide"
      data-hold
      data-repeat
      onPointerDown={press}
      onKeyDown={({ key }) => [" ", "Enter"].includes(key) && press()}
    >
      <Face icon={icon}>{children}</Face>
    </button>
  );
}
