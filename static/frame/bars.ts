// The bar and the dock are fixed, and their heights depend on their words. The page leaves room.

import { useLayoutEffect, useRef } from "preact/hooks";

/** Returns their two refs. */
export function useRoomForBars(hasDock: boolean) {
  const bar = useRef<HTMLElement>(null);
  const dock = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const bars = [bar.current, dock.current];
    const measure = () => {
      const [top, bottom] = bars.map((element) => `${element?.offsetHeight ?? 0}px`);
      document.documentElement.style.setProperty("--bar", top);
      document.documentElement.style.setProperty("--dock", bottom);
    };
    const observer = new ResizeObserver(measure);
    for (const element of bars) if (element) observer.observe(element);
    measure(); // Now, because the page is about to be scrolled.
    return () => observer.disconnect();
  }, [hasDock]);
  return [bar, dock];
}
