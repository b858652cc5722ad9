// Moving about a guide without touching the address or the history.

export function show(target: HTMLElement | null): void {
  if (!target) return;
  if (target.matches(".slide")) return target.scrollIntoView({ block: "nearest" });
  target.scrollIntoView();
  target.tabIndex = -1; // A screen reader goes on from there, as after an ordinary link.
  target.focus({ preventScroll: true });
}

/** Handles a click, if it is on a link within the page. */
export function followAnchor(event: Event): void {
  const link = event.target instanceof Element && event.target.closest('a[href^="#"]');
  if (!link) return;
  event.preventDefault();
  show(document.querySelector(String(link.getAttribute("href"))));
}
