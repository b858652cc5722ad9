// Spares a part of the screen when nothing that it shows has changed.

import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { language } from "./language.ts";

/** `on` must list all that its children show, and all that their handlers use. */
export function Memo({ on, children }: { on: unknown[]; children: ComponentChildren }) {
  return useMemo(() => children, [language, ...on]);
}
