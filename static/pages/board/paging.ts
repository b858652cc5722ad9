// Shares the board's panels out into columns and pages, and turns those. Arithmetic only.

/** However many pages there are, all are seen in this time. The rest of a minute is for news. */
export const ROUND = 40_000;
const TURN = 8000;

/** The heights of a panel that is one column wide. */
export interface Shape {
  head: number;
  lines: number[];
}

export interface Sheet {
  columns: number;
  height: number;
  gap: number;
}

/** A panel on a page, with its lines from `from` up to `to`. */
export interface Spot {
  panel: number;
  from: number;
  to: number;
  column: number;
  span: number;
  height: number;
}

/** In order. A tall panel spreads over columns, then over pages. Null if a line fits nowhere. */
export function paginate(shapes: Shape[], { columns, height, gap }: Sheet): Spot[][] | null {
  const pages: Spot[][] = [];
  let [column, used] = [columns, Infinity];
  for (const [panel, { head, lines }] of shapes.entries()) {
    if (head + Math.max(0, ...lines) > height) return null;
    const whole = lines.reduce((sum, line) => sum + line, head);
    if (used + gap + whole <= height) {
      pages[pages.length - 1].push({
        panel,
        from: 0,
        to: lines.length,
        column,
        span: 1,
        height: whole,
      });
      used += gap + whole;
      continue;
    }
    const starts = columnStarts(lines, height - head);
    for (let first = 0; first < starts.length; first += columns) {
      const span = Math.min(columns, starts.length - first);
      if (column + span >= columns) {
        pages.push([]);
        column = -1;
      }
      const [from, to] = [starts[first], starts[first + span] ?? lines.length];
      used = Math.min(whole, height);
      pages[pages.length - 1].push({ panel, from, to, column: column + 1, span, height: used });
      column += span;
    }
  }
  return pages;
}

function columnStarts(lines: number[], room: number): number[] {
  const starts = [0];
  let used = 0;
  lines.forEach((line, index) => {
    if (used + line > room) {
      starts.push(index);
      used = 0;
    }
    used += line;
  });
  return starts;
}

/** Time stands still for it while something covers the pages, so that none is skipped. */
export class Turner {
  page = 0;
  private count = 1;
  private shownFor = 0;

  get turn(): number {
    return Math.min(TURN, ROUND / this.count);
  }

  /** How long it takes to see every page. */
  get round(): number {
    return this.turn * this.count;
  }

  /** The pages have been made again, and what was being read is now on `page`. */
  rebind(count: number, page = this.page): void {
    this.count = Math.max(1, count);
    this.page = page % this.count;
  }

  pass(time: number): void {
    this.shownFor += time;
    if (this.shownFor < this.turn) return;
    this.page = (this.page + 1) % this.count;
    this.shownFor %= this.turn;
  }
}
