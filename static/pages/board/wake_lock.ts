// Keeps the board's screen on, in a browser that has the Screen Wake Lock API.

/** A hidden page loses its lock, and WebKit may give one only after a click or a key. */
export function keepScreenOn(locks: WakeLock | undefined, page: Document): void {
  let wanted = true;
  const lost = () => void (wanted = true);
  const ask = () => {
    if (!locks || !wanted || page.hidden) return;
    wanted = false;
    locks.request("screen").then((lock) => lock.addEventListener("release", lost), lost);
  };
  for (const type of ["visibilitychange", "click", "keydown"]) page.addEventListener(type, ask);
  ask();
}
