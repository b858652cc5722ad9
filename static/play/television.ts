// What a host leads on the television, step by step: a lesson, the introductions, the finale.

import { useLayoutEffect, useRef } from "preact/hooks";
import { guarded } from "../ui/messages.ts";
import { path } from "../ui/router.ts";

/**
 * However this page is left, the Back gesture included, the room gets its board back if this phone
 * was `leading`. A page that is only drawn anew at the same address has not been left.
 */
export function useGivingBack(leading: boolean, takeDown: () => unknown): void {
  const led = useRef(false);
  useLayoutEffect(() => void (led.current = leading));
  useLayoutEffect(() => {
    const here = path();
    return guarded(() => led.current && path() !== here && takeDown());
  }, []);
}
