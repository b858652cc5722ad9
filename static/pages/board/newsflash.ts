// Puts a piece of news on the whole screen, or on a ribbon over the board's header.

import { type NewsItem, NewsQueue, Ration } from "./news_queue.ts";
import { all, shrink } from "./fit.ts";
import { write } from "./panels.ts";

/** After so long asleep, cut off or in a lesson, what was missed is no longer news. */
const STALE = 180_000;
const SOUNDS: Record<string, string> = { wedding: "bells", win: "fanfare" };

interface News extends NewsItem {
  words: DOMStringMap;
}

function standingNews(): News[] {
  return all("[data-key]").map(({ dataset }) => ({
    key: dataset.key ?? "",
    result: dataset.kind === "result",
    old: dataset.kind === "old",
    words: { ...dataset },
  })).sort((a, b) => Number(a.result) - Number(b.result)); // The last wedding, then who won.
}

const hushed = () => all("[data-hushed]").length > 0;

export class Newsflash {
  private readonly screen = all(".newsflash")[0];
  private readonly ration = new Ration();
  private queue = new NewsQueue<News>([]);
  private heardAt = -Infinity;
  private key?: string;

  constructor(private readonly play: (sound: string) => void) {
    for (const { style } of all(".confetti i", this.screen)) {
      style.animationDelay = `${2 * Math.random()}s`;
      style.animationDuration = `${2.2 + 2 * Math.random()}s`;
      style.setProperty("--drift", `${24 * Math.random() - 12}vw`);
    }
    this.hear();
  }

  /** Whether it hides the panels. */
  get covers(): boolean {
    return !this.screen.hidden && !this.screen.classList.contains("ribbon");
  }

  /** At each answer. */
  hear(): void {
    if (hushed()) return;
    if (Date.now() - this.heardAt > STALE) this.queue = new NewsQueue(standingNews());
    else this.queue.learn(standingNews());
    this.heardAt = Date.now();
  }

  /** `round` is how much of each minute the panels need. */
  show(now: number, round: number, moved: boolean): void {
    const { screen } = this;
    const news = hushed() ? undefined : this.queue.showing(now);
    const opens = news?.key !== this.key;
    this.key = news?.key;
    if (!news) return void (screen.hidden = true);
    const { card = "", game = "", occasion = "", headline = "", headlineToo, ...words } =
      news.words;
    // What the host has put up gives way only to news of its own.
    const welcome = all(".scene").every((scene) => scene.querySelector(`#${card}`));
    if (opens) {
      screen.hidden = true;
      void screen.offsetHeight; // So that its entrance plays again.
      screen.classList.toggle("ribbon", !(welcome && this.ration.take(now, round)));
      Object.assign(screen.dataset, { game, occasion });
      screen.hidden = false;
      if (!this.covers) this.queue.shorten();
      this.play(this.covers ? SOUNDS[occasion] ?? "sigh" : "page");
    } else if (!welcome) screen.classList.add("ribbon");
    const [said, too] = this.covers ? [words.says, words.saysToo] : [words.brief, words.briefToo];
    const written = [
      write(screen, "b", headline),
      write(screen, "small", headlineToo === headline ? "" : headlineToo ?? ""),
      write(screen, ".said", said ?? ""),
      write(screen, ".second", too ?? ""),
    ];
    if (!opens && !moved && !written.includes(true)) return;
    // A ribbon leaves the countdowns in view.
    const edges = all("header .countdown").map((clock) => clock.getBoundingClientRect().left);
    screen.style.setProperty("--until", `${Math.min(innerWidth, ...edges)}px`);
    all(".proclamation").forEach(shrink);
  }
}
