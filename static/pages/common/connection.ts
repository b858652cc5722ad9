// Whether a page still hears the laptop. Its questions overlap, and are not answered in order.

export class Connection {
  private asked = 0;
  private settled = 0;
  private lost = false;

  /** `heard` is when the page was last known to be true. */
  constructor(private heard: number) {}

  /** Null while the laptop answers. */
  get lostSince(): number | null {
    return this.lost ? this.heard : null;
  }

  ask(): number {
    return ++this.asked;
  }

  /** False if a later question was answered first: this answer is then stale. */
  answered(question: number, now: number): boolean {
    if (question < this.settled) return false;
    [this.settled, this.heard, this.lost] = [question, now, false];
    return true;
  }

  failed(question: number): void {
    if (question > this.settled) this.lost = true;
  }
}

/** The time, with its day unless that is today. */
export function moment(at: number, now: number, language: string): string {
  const today = new Date(at).toDateString() === new Date(now).toDateString();
  const day = today ? {} : { weekday: "long", day: "numeric", month: "long" } as const;
  const locale = language === "en" ? "en-GB" : language;
  return new Date(at).toLocaleString(locale, { ...day, hour: "2-digit", minute: "2-digit" });
}
