// Keeps the phone and the laptop in step, in the background. No tap ever waits for it.

import { Log } from "../store/log.js";
import { recall, remember } from "../store/preferences.js";
import {
  adopt,
  announce,
  changes,
  erase,
  hold,
  kinOf,
  logs,
  orphan,
  receive,
} from "../store/store.js";
import { call, Unreachable } from "./api.js";

const POLL = 1200;
const BATCH = 50; // Entries of at most 16 KB each, so a request stays under 1 MB.

/**
 * @typedef {object} Summary
 * @property {string} version
 * @property {string} address
 * @property {boolean} reached By a guest's phone.
 * @property {{port: number, fingerprint: string} | null} secure
 * @property {Record<string, string>} evenings The digest of each.
 * @property {string[]} deleted
 * @property {string[]} [damaged] Evenings of which the laptop cannot read an entry.
 */

export const laptop = {
  /** @type {"unknown" | "online" | "offline" | "unpaired" | "failing"} */
  link: "unknown",
  message: "",
  etag: "",
  /** @type {Summary} */
  summary: { version: "", address: "", reached: false, secure: null, evenings: {}, deleted: [] },
};

export function wasPaired() {
  return recall("paired") === "yes";
}

/** Polls while the page is visible, and at once when it wakes: iOS drops streams silently. */
export function startSync() {
  const soon = () => document.hidden || sync();
  setInterval(() => running || soon(), POLL);
  for (const type of ["visibilitychange", "online", "pageshow"]) addEventListener(type, soon);
  changes.addEventListener("write", sync);
  return sync();
}

/** @type {Promise<boolean> | null} */
let running = null;
let again = false;

/** One round at a time. A call made during a round gets another. True if the laptop answered. */
export function sync() {
  again = true;
  running ??= (async () => {
    try {
      while (again) {
        again = false;
        await attemptRound();
      }
      return laptop.link === "online";
    } finally {
      running = null;
    }
  })();
  return running;
}

async function attemptRound() {
  try {
    await round();
    if (!wasPaired()) remember("paired", "yes");
    setLink("online");
    announce("synced");
  } catch (error) {
    if (!(error instanceof Unreachable)) throw error;
    setLink(error.link, error.message);
  }
}

/** @param {typeof laptop.link} link */
function setLink(link, message = "") {
  if (link === laptop.link && message === laptop.message) return;
  Object.assign(laptop, { link, message });
  announce();
}

/** The part of a summary that screens show. @param {Summary} summary */
function shown({ address, reached, secure, damaged }) {
  return JSON.stringify([address, reached, secure, damaged]);
}

async function round() {
  const polled = await call("GET", "sync", { etag: laptop.etag, patience: 4000 });
  if (polled.status === 200) {
    if (shown(polled.body) !== shown(laptop.summary)) announce();
    Object.assign(laptop, { summary: polled.body, etag: polled.etag });
  }
  const { evenings, deleted } = laptop.summary;
  // The laptop's first, since one that it does not know may be one of them under another id.
  for (const id of new Set([...Object.keys(evenings), ...logs.keys()])) {
    const log = logs.get(id) ?? Log.blank(id);
    const known = () => [...logs.values()].filter((other) => other.id in evenings);
    const kin = id in evenings ? undefined : kinOf(id, log.entries()[0], known());
    if (deleted.includes(id)) {
      await bury(log);
    } else if (log.cover.deleted === "here") {
      await call("DELETE", `evenings/${id}`);
      await erase(log, true);
    } else if (kin) {
      await adopt(log, kin.id);
    } else {
      if ((evenings[id] ?? "") !== log.cover.digest) await pull(log);
      await push(log);
    }
  }
}

/** @param {Log} log */
async function bury(log) {
  if (!log.outbox.length) await erase(log, true);
  else if (!log.cover.deleted) await orphan(log);
}

/** @param {Log} log */
async function pull(log) {
  const { digest } = log.cover;
  const query = `since=${log.confirmed.length}&digest=${digest}`;
  const { status, body } = await call("GET", `evenings/${log.id}/entries?${query}`);
  const replaced = (logs.get(log.id) ?? log) !== log; // By an import, or another tab.
  if (replaced || log.cover.digest !== digest || log.cover.deleted === "here") return;
  if (status === 200) await receive(log, body);
  // A laptop that does not know the evening gets all of it back.
  if (status === 404 && digest) await receive(log, { since: 0, digest: "", entries: [] });
}

/** @param {Log} log @returns {Promise<void>} */
async function push(log, size = BATCH) {
  const waiting = log.waiting();
  for (let start = 0; start < waiting.length; start += size) {
    const batch = waiting.slice(start, start + size);
    const entries = batch.map(({ entry }) => entry);
    const { status, body } = await call("POST", `evenings/${log.id}/entries`, {
      body: { entries },
    });
    if (status === 410) return; // The next poll brings its tombstone.
    if (body.error) {
      // One entry spoils the whole request. Found and held, it blocks nothing else.
      if (batch.length > 1) return push(log, 1);
      await hold(log, batch[0], { code: "entry_too_large", details: {} });
      break;
    }
    for (const refusal of body.refused) {
      // A laptop that lost the start of the log gets it from the pull below, then these again.
      if (!LOST.includes(refusal.code)) await hold(log, batch[refusal.index], refusal);
    }
    if (body.refused.length) break;
  }
  if (waiting.length) await pull(log);
}

// The phone's own fold finds these again, if they still hold once it has the laptop's log.
const LOST = ["unknown_evening", "unknown_game", "unknown_guest", "clash"];
