// Who is waiting at the door. Only the laptop knows, so nothing is kept while it is out of reach.

import type { Log } from "../store/log.ts";
import type { Store } from "../store/store.ts";
import { eveningIn } from "../util/addresses.ts";
import { newToken } from "../util/random.ts";
import { Signal } from "../util/signal.ts";
import type { Laptop } from "./sync.ts";
import { type Answer, Unreachable } from "./transport.ts";

const SETTLING = 800;

export type Warning = "claimed" | "scanned" | "host" | "removed" | "secret";

/** A guest whom a caller may be. */
export interface Choice {
  guest: string;
  name: string;
  warnings: Warning[];
}

export interface Caller {
  id: string;
  name: string;
  word: string;
  typed: boolean;
  choices: Choice[];
  /** Someone else is waiting under this name. */
  rival: boolean;
  shown: string;
}

/** With an empty `guest`, a new one is added. */
export type Verdict = { let_in: false } | { let_in: true; guest: string; new_slip?: boolean };

/** The evening that a screen belongs to. The timer and the guides are reached from the last one. */
export function eveningAt(path: string, last: string): string {
  return ["timer", "rules"].includes(path.split("/")[1]) ? last : eveningIn(path);
}

export class Door {
  readonly changed = new Signal();
  readonly knocked = new Signal<Caller>();
  /** Someone has just left the queue, so a finger on its way would land on the next. */
  shifting = false;
  #heard = { evening: "", etag: "", callers: [] as Caller[] };
  #answering = new Set<string>();
  #asked = 0;
  #polling = false;
  #settling?: ReturnType<typeof setTimeout>;

  /** `onScreen` gives the id of the evening that the host is in. */
  constructor(private store: Store, private laptop: Laptop, private onScreen: () => string) {
    laptop.synced.listen(() => this.#polling || this.poll());
  }

  /** The evening on screen, while its door is open. */
  get log(): Log | undefined {
    const log = this.store.logs.get(this.onScreen());
    return log && !log.header.deleted && log.evening.door.token && log.evening.door.isOpen
      ? log
      : undefined;
  }

  /** The first to have asked comes first. */
  get callers(): Caller[] {
    const current = this.laptop.link === "online" && this.log?.id === this.#heard.evening;
    return current ? this.#heard.callers : [];
  }

  isAnswering({ id }: Caller): boolean {
    return this.#answering.has(id);
  }

  /** The code is made when it is first needed. */
  async makeCode(log: Log): Promise<void> {
    if (!log.evening.door.token) await this.store.record(log, { kind: "door", token: newToken() });
  }

  async setOpen(log: Log, open: boolean): Promise<void> {
    await this.makeCode(log);
    await this.store.record(log, { kind: "opening", open });
  }

  async poll(): Promise<void> {
    const [evening, question] = [this.log?.id, ++this.#asked];
    if (!evening) return;
    const etag = evening === this.#heard.evening ? this.#heard.etag : "";
    this.#polling = true;
    try {
      const asking = { etag, timeout: 4000 };
      const answer = await this.laptop.call<Caller[]>("GET", `evenings/${evening}/door`, asking);
      if (question !== this.#asked || answer.status === 304) return;
      this.#hear(evening, answer.etag, answer.body ?? []);
    } catch (error) {
      if (!(error instanceof Unreachable)) throw error;
      if (question === this.#asked) this.#hear(evening, "", []);
    } finally {
      this.#polling = false;
    }
  }

  /** The laptop gets this phone's entries first: a deal among them bears on the answer. */
  async answer(log: Log, caller: Caller, verdict: Verdict): Promise<Answer<{ guest: string }>> {
    this.#answering.add(caller.id);
    this.changed.send();
    try {
      if (log.waiting().length && !(await this.laptop.sync())) throw new Unreachable("offline");
      const asking = { body: { id: caller.id, shown: caller.shown, ...verdict } };
      return await this.laptop.call("POST", `evenings/${log.id}/door`, asking);
    } finally {
      await this.poll();
      this.#answering.delete(caller.id);
      this.changed.send();
      this.laptop.sync();
    }
  }

  #hear(evening: string, etag: string, callers: Caller[]): void {
    const before = evening === this.#heard.evening ? this.#heard.callers : [];
    const notIn = (list: Caller[]) => (caller: Caller) => !list.some(({ id }) => id === caller.id);
    this.#heard = { evening, etag, callers };
    if (callers.length && before.filter(notIn(callers)).some((gone) => !this.isAnswering(gone))) {
      this.#shift(true);
      clearTimeout(this.#settling);
      this.#settling = setTimeout(() => this.#shift(false), SETTLING);
    }
    this.changed.send();
    const newcomer = callers.findLast(notIn(before));
    if (newcomer) this.knocked.send(newcomer);
  }

  #shift(shifting: boolean): void {
    this.shifting = shifting;
    this.changed.send();
  }
}
