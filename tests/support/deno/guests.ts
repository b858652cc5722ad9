// A dealt game of Amours, with a host's phone and guests who write straight to the laptop.

import { Arrivals, changesMeanwhile } from "../../../static/core/conflicts/arrivals.ts";
import { Evening } from "../../../static/core/evening/evening.ts";
import { Refusal } from "../../../static/core/rules/fields.ts";
import { newId, newToken } from "../../../static/core/util/random.ts";
import { chained } from "../../../static/play/steps.ts";
import { clock, phones } from "./parts.ts";

/** Neighbours are married, and the last is Cupid. 0 loves 3, 2 loves 5, and so on round to 1. */
export const SEATS = Array.from({ length: 15 }, (_, seat) => `guest0${10 + seat}`);
const seats = (...numbers) => numbers.map((number) => SEATS[number]);

export const wedding = (a, b, v = 13, w = 14) => ({
  type: "wedding",
  lovers: seats(a, b),
  witnesses: seats(v, w),
});
export const divorce = (accuser, named, lover = null) => ({
  type: "divorce",
  accuser: SEATS[accuser],
  named: SEATS[named],
  confessed: lover === null,
  ...(lover !== null && { lover: SEATS[lover] }),
});
export const cupid = (a, b, right = true) => ({ type: "cupid", named: seats(a, b), right });

/** As someone else would tap the same names. */
export const backwards = (event) =>
  Object.fromEntries(
    Object.entries(event).map(([name, value]) => [name, value.toReversed?.() ?? value]),
  );

export class House {
  id = newId();

  static async dealt() {
    const house = new House();
    [house.server, house.host] = phones(1);
    const guests = SEATS.map((id) => ({ id, kind: "guest", name: id, token: newToken() }));
    const start = { id: "thegame0", kind: "game", game: "amours", players: SEATS };
    await house.host.write(house.id, { kind: "evening", name: "Noces" }, ...guests, start);
    const pairs = [0, 1, 2, 3, 4, 5, 6].map((n) => seats(2 * n, 2 * n + 1));
    await house.record({ type: "couples", pairs });
    await house.step({ kind: "deal", order: [0, 1, 2, 3, 4, 5, 6] });
    return house;
  }

  get log() {
    return this.host.log(this.id);
  }

  /** On the host's phone. */
  get game() {
    return this.log.evening.games.get("thegame0");
  }

  get onLaptop() {
    const evening = new Evening();
    for (const entry of this.server.logs.get(this.id)) evening.apply(entry);
    return evening.games.get("thegame0");
  }

  /** The events since the deal, earliest first. */
  get events() {
    return this.onLaptop.table.history().reverse().slice(2).map(({ move }) => move.event);
  }

  get arrivals() {
    return new Arrivals(this.host.preferences, this.game);
  }

  get meanwhile() {
    const changes = changesMeanwhile(this.log, this.game, this.arrivals.unread);
    return changes.map(({ kind, table }) => (kind === "added" ? table.move.event : kind));
  }

  async step(step) {
    const id = newId();
    await this.host.write(this.id, ...chained(this.game, this.game.head, [{ id, ...step }]));
    return id;
  }

  record(event) {
    return this.step({ kind: "event", event });
  }

  /** Not through the host's phone. */
  write(draft) {
    const entry = { id: newId(), at: ++clock.now, game: "thegame0", ...draft };
    const [refused] = this.server.append(this.id, [entry]);
    if (refused) throw new Refusal(refused.code);
    return entry.id;
  }

  announce({ confessed: _, lover: __, right: ___, ...event }) {
    const guest = event.lovers?.[0] ?? event.accuser ?? SEATS[14];
    return this.write({ kind: "announce", guest, event });
  }

  /** One guest announces it, and another answers. */
  play(event) {
    const target = this.announce(event);
    if (event.confessed === false) this.write({ kind: "answer", target, answer: "denied" });
    return this.write({ kind: "event", after: this.onLaptop.head, event });
  }
}
