// What can be promised of the screen and the bells.

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { t } from "../../ui/language.ts";
import type { ScreenKeeper } from "./wake_lock.ts";

export const Awake = createContext<ScreenKeeper | null>(null);

export function AwakeHint({ running }: { running: boolean }) {
  const screenKeeper = useContext(Awake);
  let screen = running && t("The screen may turn off.");
  if (running && screenKeeper?.held) screen = t("The screen stays on until time is up.");
  if (!screenKeeper?.possible) screen = t("This browser cannot keep the screen on.");
  return <p class="hint">{screen} {t("A locked or muted phone may not ring.")}</p>;
}
