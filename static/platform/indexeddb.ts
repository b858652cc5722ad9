// The phone's copy of every log, in IndexedDB. `docs/formats.md` describes the three stores.

import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { EntryJson } from "../core/evening/kinds.ts";
import type { Disk, LogHeader, LogWriter, Pending, Stored } from "../core/store/disk.ts";

interface Schema extends DBSchema {
  covers: { key: string; value: LogHeader };
  confirmed: { key: [evening: string, position: number]; value: EntryJson };
  outbox: { key: [evening: string, entry: string]; value: Pending };
}

const NAMES = ["covers", "confirmed", "outbox"] as const;

export class IndexedDisk implements Disk {
  #opening: Promise<IDBPDatabase<Schema>> | null = null;
  #otherTabs = new BroadcastChannel("temoin");

  async read(id?: string): Promise<Stored[]> {
    const transaction = await this.#begin("readonly");
    const stored = async (header: LogHeader) => {
      const [confirmed, outbox] = await Promise.all([
        transaction.objectStore("confirmed").getAll(keysOf(header.id)),
        transaction.objectStore("outbox").getAll(keysOf(header.id)),
      ]);
      return { header, confirmed, outbox };
    };
    return Promise.all((await transaction.objectStore("covers").getAll(id)).map(stored));
  }

  async write(id: string, work: (writer: LogWriter) => void | Promise<void>): Promise<void> {
    const transaction = await this.#begin("readwrite");
    await work(writerOf(id, transaction));
    await transaction.done;
    this.#otherTabs.postMessage(id);
  }

  watch(listener: (id: string) => unknown): void {
    this.#otherTabs.onmessage = ({ data }) => listener(data);
  }

  async #begin<Mode extends IDBTransactionMode>(mode: Mode) {
    const attempt = async () =>
      (await (this.#opening ??= open())).transaction(NAMES, mode, { durability: "strict" });
    const transaction = await attempt().catch(() => {
      this.#opening = null; // Safari drops the connection of a page that slept.
      return attempt();
    });
    heardOnce(transaction.done);
    return transaction;
  }
}

async function open(): Promise<IDBPDatabase<Schema>> {
  const database = await openDB<Schema>("temoin", 1, {
    upgrade(empty) {
      empty.createObjectStore("covers", { keyPath: "id" });
      empty.createObjectStore("confirmed");
      empty.createObjectStore("outbox", { keyPath: ["evening", "entry.id"] });
    },
    blocking: () => database.close(), // Never block a newer tab.
  });
  return database;
}

function writerOf(
  id: string,
  transaction: IDBPTransaction<Schema, typeof NAMES, "readwrite">,
): LogWriter {
  const headers = transaction.objectStore("covers");
  const confirmed = transaction.objectStore("confirmed");
  const outbox = transaction.objectStore("outbox");
  return {
    header: () => headers.get(id),
    putHeader: (header) => heardOnce(headers.put(header)),
    confirm(since, entries) {
      heardOnce(confirmed.delete(IDBKeyRange.bound([id, since], [id, []])));
      entries.forEach((entry, index) => heardOnce(confirmed.put(entry, [id, since + index])));
    },
    queue: (pending) => pending.forEach((each) => heardOnce(outbox.put(each))),
    unqueue: (entries) => entries.forEach((entry) => heardOnce(outbox.delete([id, entry.id]))),
    clear: () =>
      [headers.delete(id), confirmed.delete(keysOf(id)), outbox.delete(keysOf(id))].forEach(
        heardOnce,
      ),
  };
}

/** A failure rejects every request of a transaction. Only the one that is awaited reports it. */
function heardOnce(request: Promise<unknown>): void {
  request.catch(() => {});
}

/** Every key of one evening, in `confirmed` or `outbox`. */
function keysOf(id: string): IDBKeyRange {
  return IDBKeyRange.bound([id], [id, []]);
}
