import { deepStrictEqual as same, ok } from "node:assert/strict";
import { DURATION, Ration } from "../../../static/pages/board/news_queue.ts";
import { paginate, Turner } from "../../../static/pages/board/paging.ts";
import { keepScreenOn } from "../../../static/pages/board/wake_lock.ts";

const table = (players: number, line = 10) => ({ head: 20, lines: Array(players).fill(line) });
const SHEET = { columns: 3, height: 150, gap: 5 };

Deno.test("small tables are stacked, and a large one spreads over columns, then pages", () => {
  const pages = paginate([table(5), table(5), table(20), table(45), table(0)], SHEET)!;
  same(pages.map((page) => page.map((s) => [s.panel, s.column, s.span, s.from, s.to])), [
    [[0, 0, 1, 0, 5], [1, 0, 1, 0, 5], [2, 1, 2, 0, 20]],
    [[3, 0, 3, 0, 39]],
    [[3, 0, 1, 39, 45], [4, 1, 1, 0, 0]],
  ]);
  same(paginate([table(2, 131)], SHEET), null);
});

Deno.test("whatever the tables, each line is on one page and no column overflows", () => {
  for (let seed = 1; seed < 200; seed++) {
    const shapes = Array.from({ length: seed % 41 }, (_, n) => table(seed * (n + 7) % 31, 7 + n));
    const sheet = { ...SHEET, columns: 1 + seed % 5 };
    const pages = paginate(shapes, sheet)!;
    const shown = shapes.map(() => 0);
    for (const page of pages) {
      const used = Array(sheet.columns).fill(-sheet.gap);
      for (const { panel, from, to, column, span, height } of page) {
        same(from, shown[panel]);
        shown[panel] = to;
        ok(20 + Math.ceil((to - from) / span) * (7 + panel) <= height);
        for (let n = column; n < column + span; n++) used[n] += height + sheet.gap;
      }
      ok(used.every((height) => height <= sheet.height));
    }
    same(shown, shapes.map(({ lines }) => lines.length));
  }
});

Deno.test("however much news there is, every page is seen within a minute", () => {
  for (const count of [1, 2, 3, 5, 8, 20]) {
    const [turner, ration, seen] = [new Turner(), new Ration(), Array(count).fill(0)];
    turner.rebind(count);
    let [coveredUntil, breaks] = [0, 0];
    for (let now = 0; now < 600_000; now += 200) {
      if (now >= coveredUntil && ration.take(now, turner.round)) {
        coveredUntil = now + DURATION;
        breaks++;
      }
      if (now >= coveredUntil) {
        seen[turner.page] = now;
        turner.pass(200);
      }
      ok(now - Math.min(...seen) <= 60_000, `${count} pages, at ${now}`);
    }
    ok(breaks >= 15);
  }
});

Deno.test("the board asks to stay on, and again once it is back in view or touched", async () => {
  const page = Object.assign(new EventTarget(), { hidden: false });
  const given = [];
  let allowed = false;
  const request = () => {
    if (allowed) given.push(new EventTarget());
    return allowed ? Promise.resolve(given.at(-1)) : Promise.reject(new Error("Refused"));
  };
  const locksAfter = async (type) => {
    await Promise.resolve();
    page.dispatchEvent(new Event(type));
    await Promise.resolve();
    return given.length;
  };
  keepScreenOn(undefined, page);
  keepScreenOn({ request }, page);
  allowed = true;
  same([await locksAfter("click"), await locksAfter("keydown")], [1, 1]);
  page.hidden = true;
  given[0].dispatchEvent(new Event("release"));
  same(await locksAfter("visibilitychange"), 1);
  page.hidden = false;
  same(await locksAfter("visibilitychange"), 2);
});
