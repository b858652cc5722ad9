// The board's news: each thing once and in turn, however many happen together.

export const DURATION = 8000;
const MINUTE = 60_000;

export interface NewsItem {
  key: string;
  /** A result is shown each time that it comes to stand. Other news, only the first time. */
  result: boolean;
  /** An undo brought it back. */
  old: boolean;
}

export class NewsQueue<T extends NewsItem> {
  private readonly heard: Set<string>;
  private waiting: string[] = [];
  private until: number | null = null;

  /** What stands when the board opens is not news. */
  constructor(private standing: T[]) {
    this.heard = new Set(standing.map(({ key }) => key));
  }

  /** All that now stands, in the order to show it. What was taken back is dropped. */
  learn(standing: T[]): void {
    const before = new Set(this.standing.map(({ key }) => key));
    const fresh = standing.filter(({ key, result, old }) =>
      result ? !before.has(key) : !old && !this.heard.has(key)
    );
    const [first] = this.waiting;
    const kept = this.waiting.filter((key) => standing.some((each) => each.key === key));
    if (kept[0] !== first) this.until = null;
    this.waiting = [...kept, ...fresh.map(({ key }) => key)];
    this.standing = standing;
    for (const { key } of standing) this.heard.add(key);
  }

  /** What is being shown gets half its time, if more is waiting. */
  shorten(): void {
    if (this.until !== null && this.waiting.length > 1) this.until -= DURATION / 2;
  }

  /** What has the screen at this moment. */
  showing(now: number): T | undefined {
    if (this.until !== null && now >= this.until) {
      this.waiting.shift();
      this.until = null;
    }
    if (this.waiting.length) this.until ??= now + DURATION;
    return this.standing.find(({ key }) => key === this.waiting[0]);
  }
}

/** Keeps news from taking the whole screen so often that a table would go unseen for a minute. */
export class Ration {
  private ends: number[] = [];

  /** Whether one more may, if the tables need `round` of each minute. */
  take(now: number, round: number): boolean {
    this.ends = this.ends.filter((end) => end > now - MINUTE);
    if ((this.ends.length + 1) * DURATION + round > MINUTE) return false;
    this.ends.push(now + DURATION);
    return true;
  }
}
