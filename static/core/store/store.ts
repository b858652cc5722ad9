// Every evening on this phone. Each change is announced as it goes to the disk.

import { type Draft, Entry, type Line, newName } from "../evening/entry.ts";
import { newId } from "../util/random.ts";
import { Signal } from "../util/signal.ts";
import { byCaptain } from "./captain.ts";
import type { Disk, Pending, Reason, Settled, Shelf } from "./disk.ts";
import { type Excerpt, linesOf, Log } from "./log.ts";
import { mentions, withGuest } from "./namesakes.ts";
import { successor } from "./restored_ids.ts";

/** Held entries that go `out` or come `back`, and the entries `made` in their place. */
interface Exchange {
  out?: Line[];
  back?: Line[];
  made: Draft[];
  settled?: Settled;
}

export class Store {
  readonly logs = new Map<string, Log>();
  /** Evenings whose last changes are only in memory, because the disk is full or blocked. */
  readonly unsaved = new Set<string>();
  readonly changed = new Signal();
  /** For a change that the laptop must hear of. */
  readonly written = new Signal();
  /** While the evening is still whole. */
  readonly deleting = new Signal<Log>();
  #writes = 0;

  constructor(private disk: Disk, readonly now: () => number) {
    disk.watch((id) => this.#reload(id));
  }

  async load(): Promise<void> {
    try {
      for (const stored of await this.disk.read()) this.logs.set(stored.cover.id, new Log(stored));
    } catch {
      this.unsaved.add("everything"); // Said at once, before the first tap.
    }
  }

  /** Those that were not deleted on this phone. */
  kept(): Log[] {
    return [...this.logs.values()].filter((log) => log.cover.deleted !== "here");
  }

  /** Those that were not deleted anywhere. */
  living(): Log[] {
    return [...this.logs.values()].filter((log) => !log.cover.deleted);
  }

  /** Those that were deleted here, of which the laptop has yet to hear. */
  deletions(): Log[] {
    return [...this.logs.values()].filter((log) => log.cover.deleted === "here");
  }

  /** Appends entries, all or none, giving each an id and a time unless it has them. */
  async record(log: Log, ...drafts: Draft[]): Promise<void> {
    await this.#enqueue(log, log.add(this.#allMade(log, drafts), this.now()));
  }

  #allMade(log: Log, drafts: Draft[]): Line[] {
    const own = log.isPart && drafts.length ? byCaptain(drafts, log.evening, log.busy) : drafts;
    return own.map((draft) => this.#made(log, draft));
  }

  /** The checks that only a new entry must pass, and what it saw. */
  #made({ evening }: Log, draft: Draft): Line {
    const saw = evening.standing(draft);
    const line = { id: newId(), at: this.now(), ...(saw && { saw }), ...draft };
    const entry = new Entry(line);
    if (entry.has("name")) newName(entry.name());
    evening.checkReplays(entry);
    return line;
  }

  /** Takes in entries from a file or another address, and counts the new ones. */
  async absorb(id: string, entries: Line[]): Promise<number> {
    const log = this.logs.get(id) ?? Log.blank(id);
    if (log.cover.deleted) return this.absorb(successor(id), entries);
    const added = log.absorb(entries, this.now());
    await this.#enqueue(log, added);
    return added.length;
  }

  async receive(log: Log, excerpt: Excerpt): Promise<void> {
    const [base, returned] = [log.cover.digest, log.receive(excerpt)];
    const cover = log.cover;
    this.logs.set(log.id, log);
    await this.#save(log, async (shelf) => {
      const stored = await shelf.cover();
      if (stored?.deleted) return;
      if ((stored?.digest ?? "") !== base) {
        writeWhole(log, shelf); // Another tab got there first, perhaps to another point.
      } else {
        shelf.putCover(cover);
        shelf.confirm(excerpt.since, excerpt.entries);
        shelf.queue(returned);
      }
      shelf.unqueue(excerpt.entries);
    });
  }

  /** The laptop refused this entry. */
  async hold(log: Log, pending: Pending, { code, details }: Reason): Promise<void> {
    const current = log.outbox.find(({ entry }) => entry.id === pending.entry.id);
    if (!current || current.entry.after !== pending.entry.after) return; // Settled meanwhile.
    current.refused = { code, details };
    log.refold();
    await this.#save(log, (shelf) => shelf.queue([current]));
  }

  /** Checks held entries again, as if made now. Throws if they no longer fit. */
  async keep(log: Log, held: Pending[]): Promise<void> {
    const heads = new Map<string, string>();
    const entries = linesOf(held).map((entry) => {
      if (!entry.after) return entry;
      const game = String(entry.game);
      const after = heads.get(game) ?? log.evening.games.get(game)?.head ?? entry.after;
      heads.set(game, entry.id);
      return { ...entry, after };
    });
    await this.#enqueue(log, log.replace(linesOf(held), entries, this.now()));
  }

  async discard(log: Log, held: Pending[]): Promise<void> {
    log.drop(linesOf(held));
    await this.#save(log, (shelf) => shelf.unqueue(linesOf(held)));
  }

  /** In one write, so that nothing is lost or counted twice if the phone dies. */
  async exchange(log: Log, { out = [], back = [], made, settled }: Exchange): Promise<void> {
    const unsent = new Set(log.outbox.map(({ entry }) => entry.id));
    if (!out.every(({ id }) => unsent.has(id))) return; // A second tap.
    const added = log.replace(out, this.#allMade(log, made), this.now());
    added.push(...log.putBack(back, this.now()));
    log.cover = { ...log.cover, settled };
    await this.#save(log, async (shelf) => {
      shelf.unqueue(out);
      shelf.queue(added);
      const stored = await shelf.cover();
      if (stored?.deleted === "") shelf.putCover({ ...stored, settled });
    });
    this.written.send();
  }

  /** These namesakes are other people, and can be sent. */
  async tellApart(log: Log, namesakes: Pending[]): Promise<void> {
    for (const pending of namesakes) delete pending.namesake;
    await this.#enqueue(log, namesakes);
  }

  /** These namesakes are the other phone's guests: unsent entries now name those instead. */
  async unite(log: Log, namesakes: Pending[]): Promise<void> {
    const gone: Line[] = [];
    for (const { entry: { id }, namesake = id } of namesakes) {
      // The slip that stays good is the other phone's, which may be on paper.
      const isOwn = (entry: Line) =>
        entry.id === id || (entry.kind === "slip" && entry.guest === id);
      gone.push(...linesOf(log.outbox).filter(isOwn));
      log.drop(gone);
      log.outbox = log.outbox.map((pending) =>
        mentions(pending.entry, new Set([id]))
          ? { ...pending, entry: withGuest(pending.entry, id, namesake) }
          : pending
      );
    }
    await this.#save(log, (shelf) => {
      shelf.unqueue(gone);
      shelf.queue(log.outbox);
    });
    this.written.send();
  }

  /** Takes back `unite`, for guests whom no other entry named. */
  async askAgain(log: Log, namesakes: Pending[]): Promise<void> {
    const added = log.putBack(linesOf(namesakes), this.now());
    for (const pending of added) {
      pending.namesake = namesakes.find(({ entry }) => entry === pending.entry)?.namesake;
    }
    await this.#enqueue(log, added);
  }

  /** Deletes an evening everywhere. Its bare cover stays until the laptop knows. */
  async erase(log: Log, author: { by?: string } = {}): Promise<void> {
    this.#empty(log, author);
    this.logs.set(log.id, log);
    await this.#save(log, (shelf) => {
      shelf.clear();
      shelf.putCover(log.cover);
    });
    this.written.send();
  }

  /** Removes an evening from this phone alone. */
  async forget(log: Log): Promise<void> {
    this.#empty(log);
    this.logs.delete(log.id);
    await this.#save(log, (shelf) => shelf.clear());
  }

  #empty(log: Log, author: { by?: string } = {}): void {
    this.deleting.send(log);
    const cover = { id: log.id, digest: "", deleted: "here", ...author } as const;
    log.become({ cover, confirmed: [], outbox: [] });
  }

  /** An evening with unsent entries is gone from the laptop. A borrower keeps only those. */
  async orphan(log: Log): Promise<void> {
    const { id, cover, confirmed, outbox } = log;
    if (cover.deleted && !(cover.lent && cover.digest)) return;
    this.deleting.send(log);
    if (cover.lent) {
      log.become({
        cover: { id, digest: "", deleted: "elsewhere", lent: cover.lent },
        confirmed: confirmed.filter(({ kind }) => kind === "evening"),
        outbox,
      });
    } else log.cover = { ...cover, deleted: "elsewhere" };
    await this.#save(log, (shelf) => writeWhole(log, shelf));
  }

  /** An evening that was taken back from this phone is lent to it again. */
  async reinstate(log: Log): Promise<void> {
    log.cover = { ...log.cover, deleted: "" };
    await this.#save(log, (shelf) => shelf.putCover(log.cover));
  }

  /** Moves a log to the id under which the laptop knows it. */
  async adopt(log: Log, id: string): Promise<void> {
    await this.absorb(id, log.entries());
    await this.forget(log);
  }

  async #enqueue(log: Log, added: Pending[]): Promise<void> {
    this.logs.set(log.id, log);
    await this.#save(log, async (shelf) => {
      shelf.queue(added);
      if (!(await shelf.cover())) shelf.putCover(log.cover);
    });
    this.written.send();
  }

  async #save(log: Log, work: (shelf: Shelf) => void | Promise<void>): Promise<void> {
    const { unsaved } = this;
    const failing = unsaved.size;
    this.#writes += 1;
    this.changed.send(); // The write starts before that frame is painted, and no screen waits for it.
    try {
      await this.disk.write(log.id, (shelf) => {
        if (unsaved.has(log.id) && this.logs.has(log.id)) writeWhole(log, shelf);
        return work(shelf);
      });
      unsaved.delete(log.id);
    } catch {
      unsaved.add(log.id); // The evening goes on from memory, and the laptop still gets it.
    }
    if (unsaved.size !== failing) this.changed.send();
  }

  /** Takes in what another tab wrote. */
  async #reload(id: string): Promise<void> {
    const before = this.#writes;
    const [stored] = await this.disk.read(id);
    if (this.#writes !== before) return this.#reload(id); // This tab wrote meanwhile.
    if (this.unsaved.has(id)) return;
    const log = this.logs.get(id);
    if (!stored) this.logs.delete(id);
    else if (log) log.become(stored);
    else this.logs.set(id, new Log(stored));
    this.changed.send();
  }
}

function writeWhole(log: Log, shelf: Shelf): void {
  shelf.putCover(log.cover);
  shelf.confirm(0, log.confirmed);
  shelf.queue(log.outbox);
}
