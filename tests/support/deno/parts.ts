// A disk, a laptop and a clock in memory, to put phones together without a browser.

import { followArrivals } from "../../../static/core/conflicts/arrivals.ts";
import { Evening } from "../../../static/core/evening/evening.ts";
import { attempt, Refusal } from "../../../static/core/rules/fields.ts";
import { Countdown } from "../../../static/core/store/countdown.ts";
import { Log } from "../../../static/core/store/log.ts";
import { Preferences } from "../../../static/core/store/preferences.ts";
import { Store } from "../../../static/core/store/store.ts";
import { Laptop } from "../../../static/core/sync/sync.ts";
import { Unreachable } from "../../../static/core/sync/transport.ts";
import { newId, newToken } from "../../../static/core/util/random.ts";

/** One tab's view of a disk. Tabs that share `shared` hear of each other's writes. */
export class MemoryDisk {
  full = false;

  constructor(shared = { evenings: new Map(), tabs: [], turn: Promise.resolve() }) {
    this.shared = shared;
    shared.tabs.push(this);
  }

  async read(id) {
    await this.shared.turn;
    const all = [...this.shared.evenings.values()];
    return structuredClone(all.filter(({ header }) => header && (!id || header.id === id)));
  }

  write(id, work) {
    const { shared } = this;
    const writing = shared.turn.then(async () => {
      if (this.full) throw new Error("The disk is full.");
      let copy = structuredClone(shared.evenings.get(id)) ?? { confirmed: [], outbox: [] };
      const unqueue = (entries) => {
        copy.outbox = copy.outbox.filter(({ entry }) => !entries.some(({ id }) => id === entry.id));
      };
      await work({
        header: () => Promise.resolve(copy.header),
        putHeader: (header) => copy.header = header,
        confirm: (since, entries) => copy.confirmed.splice(since, Infinity, ...entries),
        queue(pending) {
          unqueue(pending.map(({ entry }) => entry));
          copy.outbox.push(...pending);
        },
        unqueue,
        clear: () => copy = { confirmed: [], outbox: [] },
      });
      shared.evenings.set(id, structuredClone(copy));
      for (const tab of shared.tabs) if (tab !== this) tab.listener(id);
    });
    shared.turn = writing.catch(() => {});
    return writing;
  }

  watch(listener) {
    this.listener = listener;
  }
}

/** Answers as `docs/api.md` says. `test_three_phones.py` uses the real one. */
export class MemoryLaptop {
  logs = new Map();
  deleted = [];
  requests = [];
  /** The code with which it refuses an entry that the rules accept, if any. */
  objection = (_entry) => "";

  /** The devices that it has turned away. */
  unpaired = [];
  shared = false;
  keepDays = null;
  /** The host whose evenings these are. */
  host = "home";
  /** Among the deleted, those that were only lent. */
  ended = [];
  /** How every device holds these evenings. */
  lent = {};
  /** The evenings of which it takes no more. */
  full = [];

  answer(method, path, body, device) {
    if (this.unpaired.includes(device)) throw new Unreachable("unpaired");
    const { pathname, searchParams } = new URL(path, "http://laptop.test/");
    const [name, id] = pathname.slice(1).split("/");
    this.requests.push(`${method} ${name}`);
    if (name === "sync") {
      const evenings = Object.fromEntries([...this.logs].map(([id, log]) => [id, digest(log)]));
      const { deleted, ended, shared, lent } = this;
      const terms = { device, account: device + this.host, shared, keep_days: this.keepDays };
      return [200, { version: "", address: "", evenings, deleted, ended, lent, ...terms }];
    }
    if (method === "DELETE" && this.unpaired.includes(searchParams.get("by"))) return [409];
    if (method === "DELETE") return this.delete(id), [204];
    if (this.deleted.includes(id)) return [410];
    if (method === "POST" && this.full.includes(id)) throw new Unreachable("failing", "Full", true);
    const refused = method === "POST" ? this.append(id, body.entries) : null;
    const entries = this.logs.get(id);
    const asked = Number(searchParams.get("since"));
    const since = entries && digest(entries.slice(0, asked)) === searchParams.get("digest")
      ? asked
      : 0;
    const log = entries &&
      { since, digest: digest(entries), entries: entries.slice(since), lent: this.lent[id] };
    if (refused) return [refused.length ? 422 : 200, { refused, log }];
    return log ? [200, log] : [404];
  }

  append(id, entries) {
    const [log, evening] = [this.logs.get(id) ?? [], new Evening()];
    for (const entry of log) evening.apply(entry);
    const refused = entries.flatMap((entry, index) => {
      const code = this.objection(entry);
      const outcome = code ? new Refusal(code) : attempt(() => evening.apply(entry));
      if (outcome === true) log.push(entry);
      return outcome instanceof Refusal ? { index, code: outcome.code, details: {} } : [];
    });
    if (log.length) this.logs.set(id, log);
    return refused;
  }

  delete(id) {
    this.logs.delete(id);
    this.deleted.push(id);
  }
}

function digest(entries) {
  return entries.map(({ id }) => id).join("");
}

export const clock = { now: 1_800_000_000_000 };

export class TestPhone {
  online = true;
  /** Pairing again gives it another. */
  device = newId();
  /** How far its clock is ahead. */
  fast = 0;

  constructor(server, disk = new MemoryDisk()) {
    const drawer = new Map();
    this.disk = disk;
    this.preferences = new Preferences({
      getItem: (name) => drawer.get(name) ?? null,
      setItem: (name, value) => drawer.set(name, value),
    });
    this.store = new Store(disk, () => ++clock.now + this.fast);
    followArrivals(this.store, this.preferences);
    this.countdown = new Countdown(this.store, this.preferences);
    this.laptop = new Laptop(this.store, async (method, path, { body } = {}) => {
      if (!this.online) throw new Unreachable("offline");
      const [status, answer] = structuredClone(
        await server.answer(method, path, structuredClone(body), this.device),
      );
      return { status, etag: "", body: answer ?? null, error: null };
    }, this.preferences);
  }

  log(id) {
    return this.store.logs.get(id);
  }

  async write(id, ...drafts) {
    await this.store.record(this.log(id) ?? Log.blank(id), ...drafts);
    await this.laptop.sync();
  }

  /** One round of the evening's only game. */
  play(id, ...[candyman, police]) {
    const [game] = this.log(id).evening.games.values();
    const [a, b] = [candyman, police].map((seat) => game.table.state.players[seat]);
    const event = { type: "round", candyman: a, police: b, buyers: [], accused: [], caught: true };
    return this.write(id, { kind: "event", game: game.id, after: game.head, event });
  }

  async reconnect() {
    this.online = true;
    await this.laptop.sync();
  }

  /** What the same phone holds after its browser is closed. */
  async reopened(server) {
    const phone = new TestPhone(server, new MemoryDisk({ ...this.disk.shared, tabs: [] }));
    await phone.store.load();
    return phone;
  }
}

/** Four guests and a game, known to the laptop and to every phone. Returns the evening's id. */
export async function party(...phones) {
  const id = newId();
  const guests = ["Ana", "Ben", "Cléo", "Dan"].map((name) => ({
    id: newId(),
    kind: "guest",
    name,
    token: newToken(),
  }));
  const game = { kind: "game", game: "candyman", players: guests.map(({ id }) => id) };
  await phones[0].write(id, { id, kind: "evening", name: "Noces" }, ...guests, game);
  for (const phone of phones) await phone.laptop.sync();
  return id;
}

export function phones(count) {
  const server = new MemoryLaptop();
  return [server, ...Array.from({ length: count }, () => new TestPhone(server))];
}

export function roundsOf(log) {
  return [...log.evening.games.values()][0].table.state.played;
}
