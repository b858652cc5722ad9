// Makes the board's words fit its screen without cutting any: smaller, then in turn.

/** Of a list's letters, in hundredths of the screen. The first can still be read across a room. */
const SIZES = [4.1, 4.6, 5.2, 6, 7, 8, 10];
/** Letters go below that, as far as this, rather than take more than so many pages. */
const [SMALLEST, PAGES] = [2.6, 5];
const COLUMNS = [1, 2, 3];
/** Above this, smaller letters are better than a name on two lines. */
const WRAPS_FROM = 4.6;
/** No column is kept wide for such a word. */
const ENDLESS = /[^\s-]{20}/;

interface Layout {
  size: number;
  columns: number;
  pages: HTMLElement[][];
}

export const all = (selector: string, within: ParentNode = document): HTMLElement[] => [
  ...within.querySelectorAll<HTMLElement>(selector),
];

/** Its styles give it a greatest height, and size its letters by `--scale`. */
export function shrink(box: HTMLElement): void {
  for (let scale = 1; scale > 0.1; scale *= 0.9) {
    box.style.setProperty("--scale", String(scale));
    if (box.scrollHeight <= box.clientHeight + 1) return;
  }
}

/** The largest letters that show a list whole, or else the fewest pages. Returns the pages. */
export function arrange(list: HTMLElement): HTMLElement[][] {
  for (const line of all("li", list)) line.hidden = false;
  list.classList.add("measured");
  const at = (size: number) => fewestPages(list, size);
  let best = at(SIZES[0]);
  for (const size of SIZES.slice(1)) {
    const larger = best?.pages.length === 1 ? at(size) : undefined;
    if (larger?.pages.length !== 1) break;
    best = larger;
  }
  for (let size = SIZES[0] * 0.8; size > 1; size *= 0.8) {
    if (best && (best.pages.length <= PAGES || size < SMALLEST)) break;
    best = at(size);
  }
  lay(list, best?.size ?? 1, best?.columns ?? 1);
  list.classList.remove("measured");
  return best?.pages ?? [all("li", list)];
}

/** Narrow columns of long names are slow to measure, so it stops as soon as they cannot help. */
function fewestPages(list: HTMLElement, size: number): Layout | undefined {
  let best: Layout | undefined;
  for (const columns of COLUMNS) {
    const layout = tried(list, size, columns);
    if (!layout) break;
    if (!best || layout.pages.length < best.pages.length) best = layout;
    const names = all(".who", list);
    if (best.pages.length <= 1 || names.filter(wraps).length > names.length / 3) break;
  }
  return best;
}

function lay(list: HTMLElement, size: number, columns: number) {
  list.style.setProperty("--letters", String(size));
  list.style.setProperty("--columns", String(columns));
  list.classList.toggle("narrow", list.clientWidth / columns < 0.33 * innerWidth);
}

/** Null if names would read badly so, or a line would be taller than the list. */
function tried(list: HTMLElement, size: number, columns: number): Layout | null {
  lay(list, size, columns);
  const [lines, names] = [all("li", list), all(".who", list)];
  if (size > WRAPS_FROM && names.some(wraps)) return null;
  const room = list.clientHeight - 2;
  const pages: HTMLElement[][] = [];
  let [column, used] = [-1, Infinity];
  for (const line of lines) {
    const { height } = line.getBoundingClientRect();
    if (height > room) return null;
    if (used + height > room) [column, used] = [column + 1, 0];
    used += height;
    (pages[Math.floor(column / columns)] ??= []).push(line);
  }
  return columns > 1 && breaksWords(list, names) ? null : { size, columns, pages };
}

function wraps(name: HTMLElement): boolean {
  return name.offsetHeight > 2 * parseFloat(getComputedStyle(name).fontSize);
}

/** Whether a column is too narrow for a word that one would expect to see whole. */
function breaksWords(list: HTMLElement, names: HTMLElement[]): boolean {
  list.classList.add("unbroken");
  const broken = names.some((name) =>
    name.scrollWidth > name.clientWidth + 1 && !ENDLESS.test(name.textContent ?? "")
  );
  list.classList.remove("unbroken");
  return broken;
}
