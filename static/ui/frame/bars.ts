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
      // Not as a variable on the root, which would restyle every element.
      document.documentElement.style.scrollPaddingBlock = `${top} ${bottom}`;
      bar.current?.parentElement?.style.setProperty("padding-block", `${top} ${bottom}`);
      document.getElementById("toast")?.style.setProperty("top", top);
    };
    const observer = new ResizeObserver(measure);
    for (const element of bars) if (element) observer.observe(element);
    measure(); // Now, because the page is about to be scrolled.
    return () => observer.disconnect();
  }, [hasDock]);
  return [bar, dock];
}

/** Returns the ref for a sticky element, which then stops just under the bar. */
export function useStickUnderBar() {
  const sticky = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const bar = sticky.current?.closest(".frame")?.querySelector<HTMLElement>(".bar");
    if (!bar) return;
    const observer = new ResizeObserver(() =>
      sticky.current?.style.setProperty("top", `${bar.offsetHeight}px`)
    );
    observer.observe(bar);
    return () => observer.disconnect();
  }, []);
  return sticky;
}
