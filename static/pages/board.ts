// The board follows the evening, counts down, turns its pages, and announces each piece of news.

import { Countdowns } from "./countdowns.ts";
import { all, arrange, shrink } from "./fit.ts";
import { follow } from "./follow.ts";
import { Herald } from "./herald.ts";

const TURN = 6000;

function tidings() {
  return all("[data-key]").map(({ dataset: { key = "", headline = "", says = "", kind } }) => (
    { key, headline, says, result: kind === "result", old: kind === "old" }
  )).sort((a, b) => Number(a.result) - Number(b.result)); // The last wedding, then who won.
}

/** True if that changed it. */
function write(within: HTMLElement, selector: string, text: string): boolean {
  const slot = within.querySelector(selector);
  if (!slot || slot.textContent === text) return false;
  slot.textContent = text;
  return true;
}

/** Returns what shows the pages of a given turn. */
function layOut(): (turn: number) => void {
  for (const list of all(".lines")) list.classList.add("measured");
  all(".board .shrinks").forEach(shrink);
  const books = [
    ...all(".lines").map((list) => ({ holder: list, pages: arrange(list) })),
    ...all(".in-turn").map((holder) => ({ holder, pages: all("li", holder).map((li) => [li]) })),
  ];
  return (turn) => {
    for (const { holder, pages } of books) {
      const shown = turn % pages.length;
      pages.forEach((page, n) => page.forEach((line) => line.hidden = n !== shown));
      const folio = pages.length > 1 ? `${shown + 1} / ${pages.length}` : "";
      if (holder.parentElement) write(holder.parentElement, ".folio", folio);
    }
  };
}

function announce(news?: { headline: string; says: string }) {
  const [screen] = all(".announcement");
  const opens = screen.hidden && news;
  screen.hidden = !news;
  const written = [write(screen, "b", news?.headline ?? ""), write(screen, "p", news?.says ?? "")];
  if (opens || written.includes(true)) shrink(screen);
}

function run() {
  const herald = new Herald(tidings());
  const countdowns = new Countdowns();
  let offline = false;
  let turnTo: ReturnType<typeof layOut> | null = null;

  function draw(moved = false) {
    if (countdowns.tick() || moved || !turnTo) turnTo = layOut();
    turnTo(Math.floor(performance.now() / TURN));
    if (!document.hidden) announce(herald.announcing(performance.now()));
  }

  document.body.classList.add("scripted");
  draw();
  setInterval(draw, 200);
  addEventListener("resize", () => draw(true));
  follow((response, changed) => {
    countdowns.setBy(response);
    if (changed) herald.learn(tidings());
    const wasOffline = offline;
    offline = document.body.classList.contains("offline");
    draw(changed || offline !== wasOffline);
  });
}

run();
