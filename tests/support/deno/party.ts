// A large party on one phone, for the tests of seating and of the room.

import { Evening } from "../../../static/core/evening/evening.ts";
import { GAMES } from "../../../static/core/rules/registry.ts";
import { newId, newToken, shuffle } from "../../../static/core/util/random.ts";
import { propose } from "../../../static/features/seating/plan.ts";
import { seatingEntries } from "../../../static/features/seating/starting.ts";
import { pack } from "../../../static/ui/language.ts";
import { speakEnglish } from "../twins/english.ts";

speakEnglish();
pack.games = Object.fromEntries(
  Object.keys(GAMES).map((title) => [title, { title, behind: false, for_children: true }]),
);
Object.assign(pack.games.amours, { behind: true, for_children: false, age: 16 });

export function seeded(seed) {
  const word = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) >>> 8;
  return (size) => shuffle(size, word);
}

export class Party {
  evening = new Evening();
  at = 0;

  constructor(count, seed = 1) {
    this.draw = seeded(seed);
    this.write({ kind: "evening", name: "Noces" });
    this.guests = Array.from(
      { length: count },
      (_, n) => this.write({ kind: "guest", name: `Guest ${n}`, token: newToken() }),
    );
  }

  /** Returns the id of the last. */
  write(...drafts) {
    const entries = drafts.map((draft) => ({ id: newId(), at: ++this.at, ...draft }));
    for (const entry of entries) this.evening.apply(entry);
    return entries.at(-1)?.id;
  }

  start(game, from, to, more = {}) {
    const players = this.guests.slice(from, to);
    return this.evening.games.get(this.write({ kind: "game", game, players, ...more }));
  }

  play(game, event) {
    this.write({ kind: "event", game: game.id, after: game.head, event });
  }

  propose(order) {
    return propose(this.evening, order, this.draw);
  }

  seat(order) {
    const tables = this.propose(order);
    this.write(...seatingEntries(this.evening, order, tables));
    return tables;
  }
}
