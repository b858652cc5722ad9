// Makes the board's words fit its screen without cutting any: smaller, then in turn.

import { paginate, type Shape, type Sheet, type Spot } from "./paging.ts";

/** Letters, in hundredths of the screen, with the most pages that each is worth. The first to fit
 * is taken. 4.1 can be read across a room. */
const LADDER = [
  ...[8, 7, 6, 5.2, 4.6, 4.1].map((size) => [size, 1]),
  [4.1, 2],
  [3.6, 1],
  [4.1, 5],
  ...[3.6, 3.2, 2.8, 2.5, 2.2, 1.9, 1.6, 1.3].map((size) => [size, 8]),
  [1, Infinity],
];
const COLUMNS = [1, 2, 3, 4, 5, 6];
/** In letters: the narrowest column, one too narrow for details, and the gap between two. */
const [NARROWEST, NARROW, GAP] = [9.5, 16, 0.5];
/** Above this, smaller letters are better than a name on two lines. */
const WRAPS_FROM = 4.6;
/** No column is kept wide for such a word. */
const ENDLESS = /[^\s-]{20}/;

export interface Layout extends Sheet {
  size: number;
  rung: number;
  pages: Spot[][];
}

export const all = (selector: string, within: ParentNode = document): HTMLElement[] => [
  ...within.querySelectorAll<HTMLElement>(selector),
];

/** Its styles give it a greatest height, and size its letters by `--scale`. */
export function shrink(box: HTMLElement): void {
  const fits = () => box.scrollHeight <= box.clientHeight + 1;
  if (!scaleUntil(box, 0.6, () => fits() && !splitsAWord(box))) scaleUntil(box, 0.1, fits);
}

function scaleUntil(box: HTMLElement, least: number, done: () => boolean): boolean {
  for (let scale = 1; scale > least; scale *= 0.9) {
    box.style.setProperty("--scale", String(scale));
    if (done()) return true;
  }
  return false;
}

function splitsAWord(box: HTMLElement): boolean {
  const [texts, range] = [document.createTreeWalker(box, NodeFilter.SHOW_TEXT), new Range()];
  while (texts.nextNode()) {
    const [text, words] = [texts.currentNode, /[\p{L}\p{M}]{6,}/gu];
    for (let word; (word = words.exec(text.nodeValue ?? ""));) {
      if (ENDLESS.test(word[0])) continue;
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      const first = range.getClientRects()[0];
      if (first && range.getBoundingClientRect().height > 1.5 * first.height) return true;
    }
  }
  return false;
}

const heightOf = (box: HTMLElement) => box.getBoundingClientRect().height;
const lettersOf = (box: HTMLElement) => parseFloat(getComputedStyle(box).fontSize);

/** The largest letters that show every panel at once, or else in few enough pages.
 * It tries none larger than those of the ladder's rung `from`. */
export function arrange(holder: HTMLElement, from: number): Layout | undefined {
  for (const part of all(".panel, li", holder)) part.hidden = false;
  for (const panel of all(".panel", holder)) panel.removeAttribute("style");
  holder.classList.add("measured");
  const best = climb(holder, from);
  if (best) lay(holder, best.size, best.columns);
  holder.classList.remove("measured");
  return best;
}

/** Measuring is slow on a television, so what would not fit even if nothing wrapped is not tried. */
function climb(holder: HTMLElement, from: number): Layout | undefined {
  lay(holder, 1, 1);
  const [unit, unwrapped] = [lettersOf(holder), shapes(holder)];
  const [width, height] = [holder.clientWidth, holder.clientHeight - 2];
  for (let rung = from; rung < LADDER.length; rung++) {
    const [size, most] = LADDER[rung];
    const scaled = (length: number) => 0.9 * size * length;
    const least = unwrapped.map(({ head, lines }) => ({
      head: scaled(head),
      lines: lines.map(scaled),
    }));
    let best: Layout | undefined;
    for (const columns of COLUMNS) {
      if (columns > 1 && width / columns < NARROWEST * size * unit) break;
      const sheet = { columns, height, gap: GAP * size * unit };
      const allowed = best ? best.pages.length - 1 : most;
      const fits = (pages: Spot[][] | null): pages is Spot[][] =>
        !!pages && pages.length <= allowed;
      if (!fits(paginate(least, sheet))) continue;
      lay(holder, size, columns);
      const pages = paginate(shapes(holder), sheet);
      if (fits(pages) && readsWell(holder, size, columns)) best = { ...sheet, size, rung, pages };
    }
    if (best) return best;
  }
}

function lay(holder: HTMLElement, size: number, columns: number) {
  holder.style.setProperty("--letters", String(size));
  holder.style.setProperty("--columns", String(columns));
  holder.classList.toggle("narrow", holder.clientWidth / columns < NARROW * lettersOf(holder));
}

function shapes(holder: HTMLElement): Shape[] {
  return all(".panel", holder).map((panel) => {
    const lines = all("li", panel).map(heightOf);
    return { head: lines.reduce((rest, line) => rest - line, heightOf(panel)), lines };
  });
}

function readsWell(holder: HTMLElement, size: number, columns: number): boolean {
  const [names, letters] = [all(".who", holder), lettersOf(holder)];
  if (size > WRAPS_FROM && names.some((name) => name.offsetHeight > 2 * letters)) return false;
  if (columns === 1) return true;
  // A column must not be too narrow for a word that one would expect to see whole.
  holder.classList.add("unbroken");
  const broken = all(".who, h2", holder).some((words) =>
    words.scrollWidth > words.clientWidth + 1 && !ENDLESS.test(words.textContent ?? "")
  );
  holder.classList.remove("unbroken");
  return !broken;
}
