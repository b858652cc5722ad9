// Every evening on this phone. Each change is announced as it goes to the disk.

import { newId } from "../base/chance.ts";
import { Signal } from "../base/signal.ts";
import { type Draft, Entry, type Line, newName } from "../evening/entry.ts";
import type { Disk, Pending, Reason, Shelf } from "./disk.ts";
import { successor } from "./kin.ts";
import { type Excerpt, linesOf, Log } from "./log.ts";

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

  /** Appends entries, all or none, giving each an id and a time unless it has them. */
  async record(log: Log, ...drafts: Draft[]): Promise<void> {
    await this.#enqueue(log, log.add(drafts.map((draft) => this.#made(log, draft)), this.now()));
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
    const before = log.outbox;
    log.drop(held);
    try {
      await this.#enqueue(log, log.add(entries, this.now()));
    } catch (refusal) {
      log.outbox = before;
      log.refold();
      throw refusal;
    }
  }

  async discard(log: Log, held: Pending[]): Promise<void> {
    log.drop(held);
    await this.#save(log, (shelf) => shelf.unqueue(linesOf(held)));
  }

  /** Erases an evening. Unless `forGood`, its bare cover stays until the laptop knows. */
  async erase(log: Log, forGood = false): Promise<void> {
    this.deleting.send(log);
    log.become({ cover: { id: log.id, digest: "", deleted: "here" }, confirmed: [], outbox: [] });
    if (forGood) this.logs.delete(log.id);
    await this.#save(log, (shelf) => {
      shelf.clear();
      if (!forGood) shelf.putCover(log.cover);
    });
    if (!forGood) this.written.send();
  }

  /** Another device deleted an evening in which this phone has unsent entries. */
  async orphan(log: Log): Promise<void> {
    this.deleting.send(log);
    log.cover = { ...log.cover, deleted: "elsewhere" };
    await this.#save(log, (shelf) => shelf.putCover(log.cover));
  }

  /** Moves a log to another id: by default, a new one that no tombstone covers. */
  async adopt(log: Log, id = successor(log.id)): Promise<void> {
    await this.absorb(id, log.entries());
    await this.erase(log, true);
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
