// The board's panels, a page at a time, and the strips at its foot.

import { all, arrange, type Layout } from "./fit.ts";
import { type Spot, Turner } from "./paging.ts";

const STRIP = 6000;

/** True if that changed it. */
export function write(within: ParentNode, selector: string, text: string): boolean {
  const slot = within.querySelector(selector);
  if (!slot || slot.textContent === text) return false;
  slot.textContent = text;
  return true;
}

const folio = (index: number, count: number) => count > 1 ? `${index + 1} / ${count}` : "";

export class PanelPager {
  turner = new Turner();
  private holder?: HTMLElement;
  private layout?: Layout;
  private setting = "";
  private open = -1;
  /** Where the open page starts. */
  private bookmark = { id: "", line: 0 };

  /** After any change, it stays on what was being read. */
  bind(): void {
    const [holder] = all(".panels");
    if (holder !== this.holder) [this.turner, this.bookmark] = [new Turner(), { id: "", line: 0 }];
    // A new score seldom needs other letters, so the search resumes just above the last ones.
    const setting = `${all(".who").length} ${holder?.clientWidth} ${holder?.clientHeight}`;
    const resumed = holder === this.holder && setting === this.setting && this.layout;
    this.layout = holder && arrange(holder, resumed ? Math.max(0, resumed.rung - 1) : 0);
    [this.holder, this.setting, this.open] = [holder, setting, -1];
    const [pages, panels, { id, line }] = [this.layout?.pages ?? [], all(".panel"), this.bookmark];
    const marked = pages.findIndex((page) =>
      page.some(({ panel, to }) => panels[panel].id === id && line < to)
    );
    this.turner.rebind(pages.length, marked < 0 ? undefined : marked);
  }

  show(now: number): void {
    for (const strip of all(".strip")) {
      const lines = all("li", strip);
      const shown = Math.floor(now / STRIP) % lines.length;
      lines.forEach((line, index) => line.hidden = index !== shown);
      write(strip, ".folio", folio(shown, lines.length));
    }
    const { holder, layout, turner: { page } } = this;
    if (!holder || !layout || page === this.open) return;
    this.open = page;
    const [panels, spots] = [all(".panel", holder), layout.pages[page]];
    panels.forEach((panel, index) => panel.hidden = !spots.some((spot) => spot.panel === index));
    if (panels.length === 1) spots[0].span = layout.columns;
    for (const spot of spots) place(panels[spot.panel], spot, spots, layout);
    air(spots.map((spot) => panels[spot.panel]));
    this.bookmark = { id: panels[spots[0].panel].id, line: spots[0].from };
    write(document, ".pages", folio(page, layout.pages.length));
    const initials = all("li:not([hidden]) .who", holder).map((name) => initial(name.textContent));
    const range = `${initials[0]} – ${initials[initials.length - 1]}`;
    write(holder, ".initials", layout.pages.length > 1 ? range : "");
  }
}

const initial = (name: string | null) => [...name ?? ""][0]?.toUpperCase();

/** The panels of a page are centred, and those of a column share its spare height. */
function place(panel: HTMLElement, spot: Spot, page: Spot[], { columns, height, gap }: Layout) {
  const stack = (column: number) => page.filter((other) => other.column === column);
  const tall = (spots: Spot[]) => spots.reduce((sum, other) => sum + other.height + gap, 0);
  const fullest = Math.max(...page.map(({ column }) => tall(stack(column))));
  const [own, used] = [stack(spot.column), Math.max(...page.map((s) => s.column + s.span))];
  const above = own.slice(0, own.indexOf(spot));
  // A column much shorter than the others ends early, rather than leave its panels half empty.
  const spare = tall(own) > 0.7 * fullest ? (fullest - tall(own)) / own.length : 0;
  const set = (name: string, value: unknown) => panel.style.setProperty(name, String(value));
  set("--column", spot.column + (columns - used) / 2);
  set("--span", spot.span);
  set("--air", "0px");
  set("top", `${(height + gap - fullest) / 2 + tall(above) + above.length * spare}px`);
  set("height", `${spot.height + spare + 1}px`);
  all("li", panel).forEach((line, index) => line.hidden = index < spot.from || index >= spot.to);
}

/** Spreads each panel's lines over the height that it has to spare, within reason. */
function air(panels: HTMLElement[]) {
  const spaces = panels.map((panel) => {
    const [[list], lines] = [all(".lines", panel), all("li:not([hidden])", panel)];
    const letters = parseFloat(getComputedStyle(panel).fontSize);
    const spare = panel.clientHeight - list.offsetTop - list.offsetHeight - letters / 2;
    const lefts = lines.map((line) => line.offsetLeft);
    const rows = Math.max(1, ...lefts.map((left) => lefts.filter((each) => each === left).length));
    return Math.max(0, Math.min(spare / rows, 0.6 * letters));
  });
  panels.forEach((panel, index) => panel.style.setProperty("--air", `${spaces[index]}px`));
}
