// The bar and the dock are fixed, and their heights depend on their words. The page leaves room.

const observer = new ResizeObserver(measure);
/** @type {(HTMLElement | null)[]} */
let watched = [];

function measure() {
  const [bar, dock] = watched.map((element) => `${element?.offsetHeight ?? 0}px`);
  document.documentElement.style.setProperty("--bar", bar);
  document.documentElement.style.setProperty("--dock", dock);
}

/** @param {boolean} now Before the next frame, because the page is about to be scrolled. */
export function makeRoomForBars(now) {
  /** @type {(HTMLElement | null)[]} */
  const bars = [document.querySelector(".bar"), document.querySelector(".dock")];
  if (!now && bars.every((element, index) => element === watched[index])) return;
  watched = bars;
  observer.disconnect();
  for (const element of bars) if (element) observer.observe(element);
  measure();
}
