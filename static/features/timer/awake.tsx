// What can be promised of the screen and the bells.

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { t } from "../../ui/language.ts";
import type { Wakeful } from "./wake_lock.ts";

export const Awake = createContext<Wakeful | null>(null);

export function AwakeHint({ running }: { running: boolean }) {
  const wakeful = useContext(Awake);
  let screen = running && t("The screen may turn off.");
  if (running && wakeful?.held) screen = t("The screen stays on until time is up.");
  if (!wakeful?.possible) screen = t("This browser cannot keep the screen on.");
  return <p class="hint">{screen} {t("A locked or muted phone may not ring.")}</p>;
}
