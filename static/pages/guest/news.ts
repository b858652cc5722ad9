// Brings fresh news into view, and folds away the earlier news that this browser's owner has read.

/** By section, the step that it last showed. */
const shown = new Map<string, string | undefined>();

const sections = () => document.querySelectorAll<HTMLElement>(".news");

/** With storage blocked, nothing counts as read. */
function storage<T>(access: (stored: Storage) => T): T | undefined {
  try {
    return access(localStorage);
  } catch {
    return undefined;
  }
}

/** A page may lie lit on a table, so only a touch shows that someone is reading it. */
function markRead() {
  for (const { id, dataset } of sections()) storage((all) => all.setItem(id, dataset.step ?? ""));
}

function present(mayScroll: boolean) {
  for (const section of sections()) {
    const { id, dataset: { step } } = section;
    if (shown.get(id) === step) continue;
    shown.set(id, step);
    const earlier = section.querySelector<HTMLDetailsElement>(".earlier");
    const read = Number(storage((all) => all.getItem(id)) ?? 0);
    if (earlier) earlier.open = read < Number(earlier.dataset.step);
    // Not from under the eyes of someone who is reading another game's card, or showing it.
    const isAbove = section.getBoundingClientRect().top < 0;
    if (mayScroll && isAbove && !document.querySelector(".role[open]")) scrollTo(0, 0);
  }
}

/** Gives what to call after each update of the page. */
export function followNews(): () => void {
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, markRead);
  present(false);
  return () => present(true);
}
