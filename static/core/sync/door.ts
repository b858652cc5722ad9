// Who is waiting at the door. Only the laptop knows, so nothing is kept while it is out of reach.

import type { Log } from "../store/log.ts";
import type { Store } from "../store/store.ts";
import { eveningIn } from "../util/addresses.ts";
import { newToken } from "../util/random.ts";
import { Signal } from "../util/signal.ts";
import type { Laptop } from "./sync.ts";
import { type Answer, Unreachable } from "./transport.ts";

/** Milliseconds for the eye to catch up with a change, before a tap may bear on it. */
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
  /** Nothing else holds this name, so the word need not be checked. */
  free: boolean;
  shown: string;
}

/** A caller who was let in, and as whom. */
export interface Admission {
  id: string;
  guest: string;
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
  /** The requests have just moved, so a finger on its way would land on another. */
  shifting = false;
  /** A screen lists the callers itself. */
  isShown = false;
  #heard = { evening: "", etag: "", callers: [] as Caller[] };
  #answering = new Set<string>();
  #doubted = new Set<string>();
  #unread = new Set<string>();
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

  /** Those whose names the host only has to read aloud. */
  get toRead(): Caller[] {
    return this.callers.filter((caller) => this.#needsNoWord(caller));
  }

  /** Those of them that one tap lets in: not a name that appeared as the finger came down. */
  get toLetIn(): Caller[] {
    return this.toRead.filter((caller) => !this.#unread.has(asShown(caller)));
  }

  /** Those whose word the host must check. */
  get toCheck(): Caller[] {
    return this.callers.filter((caller) => !this.#needsNoWord(caller));
  }

  #needsNoWord({ id, free }: Caller): boolean {
    return free && !this.#doubted.has(id);
  }

  /** The host wants to check this one's word, though nothing else holds the name. */
  doubt({ id }: Caller): void {
    this.#doubted.add(id);
    this.#pause();
  }

  /** Until the function that it returns is called. */
  show(): () => void {
    const set = (isShown: boolean) => {
      this.isShown = isShown;
      this.changed.send();
    };
    set(true);
    return () => set(false);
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

  answer(log: Log, caller: Caller, verdict: Verdict): Promise<Answer<{ guest: string }>> {
    return this.#post(log, [caller], "door", { id: caller.id, shown: caller.shown, ...verdict });
  }

  /** The laptop leaves out any of them who has come to need the word. */
  letInTogether(log: Log, callers: Caller[]): Promise<Answer<Admission[]>> {
    const body = { callers: callers.map(({ id, shown }) => ({ id, shown })) };
    return this.#post(log, callers, "door/together", body);
  }

  /** The laptop gets this phone's entries first: a deal among them bears on the answer. */
  async #post<T>(log: Log, callers: Caller[], route: string, body: object): Promise<Answer<T>> {
    for (const { id } of callers) this.#answering.add(id);
    this.changed.send();
    try {
      if (log.waiting().length && !(await this.laptop.sync())) throw new Unreachable("offline");
      return await this.laptop.call<T>("POST", `evenings/${log.id}/${route}`, { body });
    } finally {
      await this.poll();
      for (const { id } of callers) this.#answering.delete(id);
      this.changed.send();
      this.laptop.sync();
    }
  }

  #hear(evening: string, etag: string, callers: Caller[]): void {
    const before = evening === this.#heard.evening ? this.#heard.callers : [];
    const notIn = (list: Caller[]) => (caller: Caller) => !list.some(({ id }) => id === caller.id);
    this.#heard = { evening, etag, callers };
    const [read, toRead] = [before, callers].map((list) =>
      list.filter((caller) => this.#needsNoWord(caller)).map(asShown)
    );
    this.#leaveTimeToRead(toRead.filter((each) => !read.includes(each)));
    const someLeft = before.filter(notIn(callers)).some((gone) => !this.isAnswering(gone));
    // The names to read are above the other requests, and push them.
    const pushed = `${read}` !== `${toRead}` && before.length > 0 && toRead.length < callers.length;
    if (callers.length && (someLeft || pushed)) this.#pause();
    this.changed.send();
    const newcomer = callers.findLast(notIn(before));
    if (newcomer) this.knocked.send(newcomer);
  }

  #leaveTimeToRead(fresh: string[]): void {
    if (!fresh.length) return;
    for (const each of fresh) this.#unread.add(each);
    setTimeout(() => {
      for (const each of fresh) this.#unread.delete(each);
      this.changed.send();
    }, SETTLING);
  }

  #pause(): void {
    this.#shift(true);
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => this.#shift(false), SETTLING);
  }

  #shift(shifting: boolean): void {
    this.shifting = shifting;
    this.changed.send();
  }
}

function asShown({ id, name }: Caller): string {
  return `${id} ${name}`;
}
