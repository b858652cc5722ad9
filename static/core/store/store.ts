// Every evening on this phone. Each change is announced as it goes to the disk.

import type { Draft, EntryJson } from "../evening/kinds.ts";
import { Entry, newName } from "../evening/entry.ts";
import { newId } from "../util/random.ts";
import { Signal } from "../util/signal.ts";
import { byCaptain } from "./captain.ts";
import type { Disk, LogWriter, Pending, Reason, Settled } from "./disk.ts";
import { entriesOf, type Excerpt, Log } from "./log.ts";
import { mentions, withGuest } from "./namesakes.ts";
import { restoredId } from "./restored_ids.ts";

/** Held entries that go `out` or come `back`, and the entries `made` in their place. */
interface Exchange {
  out?: EntryJson[];
  back?: EntryJson[];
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
  /** After the laptop's answer, with what was written elsewhere. Nothing is drawn yet. */
  readonly received = new Signal<{ log: Log; arrived: EntryJson[] }>();
  /** While the evening is still whole. */
  readonly deleting = new Signal<Log>();
  #writes = 0;

  constructor(private disk: Disk, readonly now: () => number) {
    disk.watch((id) => this.#reload(id));
  }

  async load(): Promise<void> {
    try {
      for (const stored of await this.disk.read()) this.logs.set(stored.header.id, new Log(stored));
    } catch {
      this.unsaved.add("everything"); // Said at once, before the first tap.
    }
  }

  /** Those that were not deleted on this phone. */
  kept(): Log[] {
    return [...this.logs.values()].filter((log) => log.header.deleted !== "here");
  }

  /** Those that were not deleted anywhere. */
  living(): Log[] {
    return [...this.logs.values()].filter((log) => !log.header.deleted);
  }

  /** Those that were deleted here, of which the laptop has yet to hear. */
  deletions(): Log[] {
    return [...this.logs.values()].filter((log) => log.header.deleted === "here");
  }

  /** Appends entries, all or none, giving each an id and a time unless it has them. */
  async record(log: Log, ...drafts: Draft[]): Promise<void> {
    await this.#enqueue(log, log.add(this.#allMade(log, drafts), this.now()));
  }

  #allMade(log: Log, drafts: Draft[]): EntryJson[] {
    const own = log.isPart && drafts.length ? byCaptain(drafts, log.evening, log.busy) : drafts;
    return own.map((draft) => this.#made(log, draft));
  }

  /** The checks that only a new entry must pass, and what it saw. */
  #made({ evening }: Log, draft: Draft): EntryJson {
    const line = { id: newId(), at: this.now(), ...draft };
    const saw = evening.standing(draft);
    if (saw) line.saw ??= saw;
    const entry = new Entry(line);
    if (entry.has("name")) newName(entry.name());
    evening.checkReplays(line);
    return line;
  }

  /** Takes in entries from a file or another address, and counts the new ones. */
  async absorb(id: string, entries: EntryJson[]): Promise<number> {
    const log = this.logs.get(id) ?? Log.blank(id);
    if (log.header.deleted) return this.absorb(restoredId(id), entries);
    const added = log.absorb(entries, this.now());
    await this.#enqueue(log, added);
    return added.length;
  }

  async receive(log: Log, excerpt: Excerpt): Promise<void> {
    const known = [...log.confirmed.slice(excerpt.since), ...entriesOf(log.outbox)];
    const ids = new Set(known.map(({ id }) => id));
    const [base, returned] = [log.header.digest, log.receive(excerpt)];
    const header = log.header;
    this.logs.set(log.id, log);
    const saving = this.#save(log, async (writer) => {
      const stored = await writer.header();
      if (stored?.deleted) return;
      if ((stored?.digest ?? "") !== base) {
        writeWhole(log, writer); // Another tab got there first, perhaps to another point.
      } else {
        writer.putHeader(header);
        writer.confirm(excerpt.since, excerpt.entries);
        writer.queue(returned);
      }
      writer.unqueue(excerpt.entries);
    });
    this.received.send({ log, arrived: excerpt.entries.filter(({ id }) => !ids.has(id)) });
    await saving;
  }

  /** The laptop refused this entry. */
  async hold(log: Log, pending: Pending, { code, details }: Reason): Promise<void> {
    const current = log.outbox.find(({ entry }) => entry.id === pending.entry.id);
    if (!current || current.entry.after !== pending.entry.after) return; // Settled meanwhile.
    current.refused = { code, details };
    log.refold();
    await this.#save(log, (writer) => writer.queue([current]));
  }

  /** Checks held entries again, as if made now. Throws if they no longer fit. */
  async keep(log: Log, refused: Pending[]): Promise<void> {
    const heads = new Map<string, string>();
    const entries = entriesOf(refused).map((entry) => {
      if (!entry.after) return entry;
      const game = String(entry.game);
      const after = heads.get(game) ?? log.evening.games.get(game)?.head ?? entry.after;
      heads.set(game, entry.id);
      return { ...entry, after };
    });
    await this.#enqueue(log, log.replace(entriesOf(refused), entries, this.now()));
  }

  async discard(log: Log, refused: Pending[]): Promise<void> {
    log.drop(entriesOf(refused));
    await this.#save(log, (writer) => writer.unqueue(entriesOf(refused)));
  }

  /** In one write, so that nothing is lost or counted twice if the phone dies. */
  async exchange(log: Log, { out = [], back = [], made, settled }: Exchange): Promise<void> {
    const unsent = new Set(log.outbox.map(({ entry }) => entry.id));
    if (!out.every(({ id }) => unsent.has(id))) return; // A second tap.
    const added = log.replace(out, this.#allMade(log, made), this.now());
    added.push(...log.putBack(back, this.now()));
    log.header = { ...log.header, settled };
    await this.#save(log, async (writer) => {
      writer.unqueue(out);
      writer.queue(added);
      const stored = await writer.header();
      if (stored?.deleted === "") writer.putHeader({ ...stored, settled });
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
    const gone: EntryJson[] = [];
    for (const { entry: { id }, namesake = id } of namesakes) {
      // The slip that stays good is the other phone's, which may be on paper.
      const isOwn = (entry: EntryJson) =>
        entry.id === id || (entry.kind === "slip" && entry.guest === id);
      gone.push(...entriesOf(log.outbox).filter(isOwn));
      log.drop(gone);
      log.outbox = log.outbox.map((pending) =>
        mentions(pending.entry, new Set([id]))
          ? { ...pending, entry: withGuest(pending.entry, id, namesake) }
          : pending
      );
    }
    await this.#save(log, (writer) => {
      writer.unqueue(gone);
      writer.queue(log.outbox);
    });
    this.written.send();
  }

  /** Takes back `unite`, for guests whom no other entry named. */
  async askAgain(log: Log, namesakes: Pending[]): Promise<void> {
    const added = log.putBack(entriesOf(namesakes), this.now());
    for (const pending of added) {
      pending.namesake = namesakes.find(({ entry }) => entry === pending.entry)?.namesake;
    }
    await this.#enqueue(log, added);
  }

  /** Deletes an evening everywhere. Its bare header stays until the laptop knows. */
  async erase(log: Log, author: { by?: string } = {}): Promise<void> {
    this.#empty(log, author);
    this.logs.set(log.id, log);
    await this.#save(log, (writer) => {
      writer.clear();
      writer.putHeader(log.header);
    });
    this.written.send();
  }

  /** Removes an evening from this phone alone. */
  async forget(log: Log): Promise<void> {
    this.#empty(log);
    this.logs.delete(log.id);
    await this.#save(log, (writer) => writer.clear());
  }

  #empty(log: Log, author: { by?: string } = {}): void {
    this.deleting.send(log);
    const header = { id: log.id, digest: "", deleted: "here", ...author } as const;
    log.become({ header, confirmed: [], outbox: [] });
  }

  /** An evening with unsent entries is gone from the laptop. A borrower keeps only those. */
  async orphan(log: Log): Promise<void> {
    const { id, header, confirmed, outbox } = log;
    if (header.deleted && !(header.lent && header.digest)) return;
    this.deleting.send(log);
    if (header.lent) {
      log.become({
        header: { id, digest: "", deleted: "elsewhere", lent: header.lent },
        confirmed: confirmed.filter(({ kind }) => kind === "evening"),
        outbox,
      });
    } else log.header = { ...header, deleted: "elsewhere" };
    await this.#save(log, (writer) => writeWhole(log, writer));
  }

  /** An evening that was taken back from this phone is lent to it again. */
  async reinstate(log: Log): Promise<void> {
    log.header = { ...log.header, deleted: "" };
    await this.#save(log, (writer) => writer.putHeader(log.header));
  }

  /** Moves a log to the id under which the laptop knows it. */
  async adopt(log: Log, id: string): Promise<void> {
    await this.absorb(id, log.entries());
    await this.forget(log);
  }

  async #enqueue(log: Log, added: Pending[]): Promise<void> {
    this.logs.set(log.id, log);
    await this.#save(log, async (writer) => {
      writer.queue(added);
      if (!(await writer.header())) writer.putHeader(log.header);
    });
    this.written.send();
  }

  async #save(log: Log, work: (writer: LogWriter) => void | Promise<void>): Promise<void> {
    const { unsaved } = this;
    const failing = unsaved.size;
    this.#writes += 1;
    this.changed.send(); // The write starts before that frame is painted, and no screen waits for it.
    try {
      await this.disk.write(log.id, (writer) => {
        if (unsaved.has(log.id) && this.logs.has(log.id)) writeWhole(log, writer);
        return work(writer);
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

function writeWhole(log: Log, writer: LogWriter): void {
  writer.putHeader(log.header);
  writer.confirm(0, log.confirmed);
  writer.queue(log.outbox);
}
