// Keeps the phone and the laptop in step, in the background. No tap ever waits for it.

import type { Delegation, Reason } from "../store/disk.ts";
import { entriesOf, type Excerpt, Log } from "../store/log.ts";
import type { Preferences } from "../store/preferences.ts";
import { sameEvening } from "../store/restored_ids.ts";
import type { Store } from "../store/store.ts";
import { Signal } from "../util/signal.ts";
import { rememberTombstones } from "./tombstones.ts";
import { type Transport, Unreachable } from "./transport.ts";

const NONE = "none"; // In place of this device's id, once the laptop has turned it away.
const PAUSE = 30_000; // Before an evening that was turned down is sent again.
const DAY = 86_400_000;
const BATCH = 50; // Entries of at most 16 KB each, so a request stays under 1 MB.
// The phone's own fold finds these again, if they still hold once it has the laptop's log.
const LOST = ["unknown_evening", "unknown_game", "unknown_guest", "clash"];

export interface Summary {
  version: string;
  address: string;
  /** The same under its lasting name, or "" until that is turned on. */
  name: string;
  /** By a guest's phone. */
  reached: boolean;
  secure: { port: number; fingerprint: string } | null;
  /** Whether a host may start HTTPS. */
  installable?: boolean;
  /** The digest of each. */
  evenings: Record<string, string>;
  deleted: string[];
  /** Those of them that were only lent to this phone. */
  ended?: string[];
  /** Changes with the device's id, and with its host. */
  account?: string;
  /** Evenings of which the laptop cannot read an entry. */
  damaged?: string[];
  /** The id under which this phone is paired. */
  device?: string;
  /** By many hosts. */
  shared?: boolean;
  /** After which it erases an evening that is not used. */
  keep_days?: number | null;
  /** False if this phone only borrows, and so can begin no evening. */
  host?: boolean;
  lent?: Record<string, Delegation>;
}

export interface Receipt {
  refused: (Reason & { index: number })[];
  log?: Excerpt;
}

export class Laptop {
  link: "unknown" | "online" | Unreachable["link"] = "unknown";
  /** Why it is failing. */
  message = "";
  summary: Summary = {
    version: "",
    address: "",
    name: "",
    reached: false,
    secure: null,
    evenings: {},
    deleted: [],
  };
  /** Whether this phone has tried its lasting name on this network, in vain. */
  nameFails = false;
  /** For what screens show of it. */
  readonly changed = new Signal();
  readonly synced = new Signal();
  /** Why it takes no more of an evening, such as a limit on its size, and since when. */
  readonly refusals = new Map<string, { message: string; at: number }>();
  #onScreen = "";
  /** Evenings that were opened, of which a shared server has yet to hear that they are in use. */
  #opened = new Set<string>();
  /** Evenings that were deleted, and whose tombstones the laptop has lost. */
  #undeleted: string[] = [];
  #etag = "";
  #running: Promise<boolean> | null = null;
  #again = false;

  constructor(private store: Store, readonly call: Transport, private preferences: Preferences) {
    store.written.listen(() => this.sync());
  }

  get wasPaired(): boolean {
    return this.preferences.recall("paired") === "yes";
  }

  /** As far as this phone last heard. */
  get isPaired(): boolean {
    return this.link === "online" || (this.wasPaired && this.preferences.recall("device") !== NONE);
  }

  /** Whether evenings begun on this phone have somewhere to go, or will once it is paired. */
  get isHost(): boolean {
    return this.preferences.recall("host") !== "no" || !this.isPaired;
  }

  /** Whether the laptop lacks this evening, and is not about to be sent it. */
  leavesOut(log: Log): boolean {
    const { evenings, shared, host = true, keep_days: days } = this.summary;
    if (log.id in evenings) return false;
    if (!host || log.isPart || log.isTakenBack || (shared && log.header.lent)) return true;
    // One that may have expired goes back only when it is used. Any other was lost.
    const isOld = days && this.store.now() - log.touched > days * DAY;
    return Boolean(
      isOld && log.header.digest && log.id !== this.#onScreen && !log.waiting().length,
    );
  }

  setNameFails(fails: boolean): void {
    if (fails === this.nameFails) return;
    this.nameFails = fails;
    this.changed.send();
  }

  /** The evening whose screens are showing, if any. */
  show(id: string): void {
    if (id && id !== this.#onScreen) this.#opened.add(id);
    this.#onScreen = id;
  }

  /** Everywhere, provided that this phone is still paired when the laptop hears of it. */
  deleteEvening(log: Log): Promise<void> {
    if (!this.isPaired) return this.store.forget(log);
    return this.store.erase(log, { by: this.preferences.recall("device") || undefined });
  }

  get isSyncing(): boolean {
    return this.#running !== null;
  }

  /** One round at a time. A call made during a round gets another. True if the laptop answered. */
  sync(): Promise<boolean> {
    this.#again = true;
    return this.#running ??= this.#rounds();
  }

  async #rounds(): Promise<boolean> {
    try {
      while (this.#again) {
        this.#again = false;
        await this.#attemptRound();
      }
      return this.link === "online";
    } finally {
      this.#running = null;
    }
  }

  async #attemptRound(): Promise<void> {
    try {
      await this.#poll();
      // The laptop's first, since one that it does not know may be one of them under another id.
      for (
        const id of new Set([...Object.keys(this.summary.evenings), ...this.store.logs.keys()])
      ) {
        await this.#settle(this.store.logs.get(id) ?? Log.blank(id)).catch((error) => {
          if (!(error instanceof Unreachable && error.isRefusal)) throw error;
          this.refusals.set(id, { message: error.message, at: this.store.now() });
          this.changed.send();
        });
      }
      if (!this.wasPaired) this.preferences.remember("paired", "yes");
      this.#setLink("online");
      this.synced.send();
    } catch (error) {
      if (!(error instanceof Unreachable)) throw error;
      if (error.link === "unpaired") await this.#turnedAway();
      this.#setLink(error.link, error.message);
    }
  }

  async #turnedAway(): Promise<void> {
    this.#etag = "";
    this.preferences.remember("device", NONE);
    // The laptop judges a deletion that names its device. It could not judge these.
    for (const log of this.store.deletions()) if (!log.header.by) await this.store.forget(log);
  }

  #setLink(link: Laptop["link"], message = ""): void {
    if (link === this.link && message === this.message) return;
    [this.link, this.message] = [link, message];
    this.changed.send();
  }

  async #poll(): Promise<void> {
    const { body, etag } = await this.call<Summary>("GET", "sync", {
      etag: this.#etag,
      timeout: 4000,
    });
    if (!body) return;
    const before = this.summary;
    [this.summary, this.#etag] = [body, etag];
    if (body.address !== before.address) this.nameFails = false;
    this.preferences.remember("device", body.device ?? "");
    this.preferences.remember("host", body.host === false ? "no" : "yes");
    this.#undeleted = rememberTombstones(this.preferences, body);
    if (shown(body) !== shown(before)) this.changed.send();
  }

  async #settle(log: Log): Promise<void> {
    const { store, summary: { evenings, deleted } } = this;
    if (deleted.includes(log.id)) {
      if (!log.outbox.length) await store.forget(log);
      else await store.orphan(log);
    } else if (this.#undeleted.includes(log.id)) {
      const { status } = await this.call("DELETE", `evenings/${log.id}`);
      this.#again ||= status === 204;
    } else if (log.header.deleted === "here") {
      const by = log.header.by ? `?by=${log.header.by}` : "";
      await this.call("DELETE", `evenings/${log.id}${by}`);
      await store.forget(log);
      this.#again = true; // If the laptop refused, the evening comes back from there.
      for (const refusal of this.refusals.values()) refusal.at = 0; // There may be room now.
    } else if (!this.leavesOut(log)) {
      if (log.header.deleted && log.id in evenings) await store.reinstate(log);
      const known = () => store.living().filter(({ id }) => id in evenings);
      const existing = !(log.id in evenings) && sameEvening(log.id, log.entries()[0], known());
      if (existing) return store.adopt(log, existing.id);
      if (this.#isBehind(log)) await this.#pull(log);
      this.#opened.delete(log.id);
      if (store.now() - (this.refusals.get(log.id)?.at ?? 0) < PAUSE) return;
      await this.#push(log);
      if (this.refusals.delete(log.id)) this.changed.send();
    }
  }

  #isBehind({ id, header }: Log): boolean {
    const { evenings, lent = {}, shared } = this.summary;
    if ((evenings[id] ?? "") !== header.digest) return true;
    const isOpened = Boolean(shared && header.digest && this.#opened.has(id));
    const terms = (loan?: Delegation) => JSON.stringify([loan?.rank, loan?.busy]);
    return isOpened || terms(lent[id]) !== terms(header.lent);
  }

  async #pull(log: Log): Promise<void> {
    const { digest } = log.header;
    const { status, body } = await this.call<Excerpt>("GET", entriesAfter(log));
    // A laptop that does not know the evening gets all of it back.
    const nothing = status === 404 && digest ? { since: 0, digest: "", entries: [] } : null;
    await this.#receive(log, digest, body ?? nothing);
  }

  /** Unless the log has changed since it was at `digest`: by an import, or in another tab. */
  async #receive(log: Log, digest: string, excerpt: Excerpt | null): Promise<void> {
    const replaced = (this.store.logs.get(log.id) ?? log) !== log;
    if (!excerpt || replaced || log.header.digest !== digest || log.header.deleted === "here") {
      return;
    }
    await this.store.receive(log, excerpt);
  }

  async #push(log: Log, size = BATCH): Promise<void> {
    const [waiting, namesakes] = [log.waiting(), log.namesakes().length];
    for (let start = 0; start < waiting.length; start += size) {
      const [batch, digest] = [waiting.slice(start, start + size), log.header.digest];
      const asking = { body: { entries: entriesOf(batch) } };
      const { status, body } = await this.call<Receipt>("POST", entriesAfter(log), asking);
      if (status === 410) return; // The next poll brings its tombstone.
      if (!body) {
        // One entry spoils the whole request. Found and held, it blocks nothing else.
        if (batch.length > 1) return this.#push(log, 1);
        return this.store.hold(log, batch[0], { code: "entry_too_large", details: {} });
      }
      for (const refusal of body.refused) {
        // A laptop that lost the start of the log says so in its answer, then gets these again.
        if (!LOST.includes(refusal.code)) await this.store.hold(log, batch[refusal.index], refusal);
      }
      await (body.log ? this.#receive(log, digest, body.log) : this.#pull(log));
      if (body.refused.length || log.namesakes().length > namesakes) return;
    }
  }
}

function entriesAfter({ id, confirmed, header }: Log): string {
  return `evenings/${id}/entries?since=${confirmed.length}&digest=${header.digest}`;
}

/** The part of a summary that screens show. */
function shown(summary: Summary): string {
  const { address, name, reached, secure, installable, damaged, host, evenings } = summary;
  const ids = Object.keys(evenings);
  return JSON.stringify([address, name, reached, secure, installable, damaged, host, ids]);
}
