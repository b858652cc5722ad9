// The phone's copy of every log, in IndexedDB. `docs/formats.md` describes the three stores.

/** @typedef {import("../games/fields.js").Json} Json */
/** @typedef {{code: string, details: Record<string, string | number>}} Reason */
/**
 * @typedef {object} Pending An entry that the laptop does not have yet.
 * @property {string} evening
 * @property {number} order
 * @property {Json} entry
 * @property {Reason | null} refused By the laptop.
 */
/** @typedef {{id: string, digest: string, deleted: "" | "here" | "elsewhere"}} Cover */
/** @typedef {{cover: Cover, confirmed: Json[], outbox: Pending[]}} Stored */
/** @typedef {{covers: IDBObjectStore, confirmed: IDBObjectStore, outbox: IDBObjectStore}} Stores */

const NAMES = ["covers", "confirmed", "outbox"];
/** @type {Promise<IDBDatabase> | null} */
let opening = null;

function open() {
  const request = indexedDB.open("temoin", 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("covers", { keyPath: "id" });
    request.result.createObjectStore("confirmed"); // Keyed by [evening, position].
    request.result.createObjectStore("outbox", { keyPath: ["evening", "entry.id"] });
  };
  return answer(request).then((database) => {
    database.onversionchange = () => database.close(); // Never block a newer tab.
    return database;
  });
}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
export function answer(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** Every key of one evening, in `confirmed` or `outbox`. @param {string} id */
export function keysOf(id) {
  return IDBKeyRange.bound([id], [id, []]);
}

/**
 * Resolves once the work is on the disk, all of it or none.
 * @template T @param {IDBTransactionMode} mode @param {(stores: Stores) => T} work
 * @returns {Promise<Awaited<T>>}
 */
export async function transact(mode, work) {
  const transaction = await begin(mode).catch(() => {
    opening = null; // Safari drops the connection of a page that slept.
    return begin(mode);
  });
  const done = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const [covers, confirmed, outbox] = NAMES.map((name) => transaction.objectStore(name));
  const [result] = await Promise.all([work({ covers, confirmed, outbox }), done]);
  return result;
}

/** @param {IDBTransactionMode} mode */
async function begin(mode) {
  opening ??= open();
  return (await opening).transaction(NAMES, mode, { durability: "strict" });
}

/** One evening, or all of them. @param {string} [id] @returns {Promise<Stored[]>} */
export function read(id) {
  return transact("readonly", async ({ covers, confirmed, outbox }) => {
    const found = (await answer(covers.getAll(id))).map(async (cover) => ({
      cover,
      confirmed: await answer(confirmed.getAll(keysOf(cover.id))),
      outbox: await answer(outbox.getAll(keysOf(cover.id))),
    }));
    return Promise.all(found);
  });
}
