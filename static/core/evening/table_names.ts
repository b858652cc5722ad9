// Tells apart the games that go on at once, whoever started them and whatever they were called.

import type { Parsed } from "./kinds.ts";

const NUMBERED = /^Table [0-9]+$/; // The word is the same in French.

interface Played {
  readonly rules: string;
  tableName: string;
  goesOnAt(moment: number): boolean;
}

/** A name stays once it is given, since the room has heard it. No call walks all the games. */
export class TableNames {
  /** The last to take each name. */
  readonly holders = new Map<string, Played>();
  /** By rules. Some have ended since. */
  readonly playing = new Map<string, Played[]>();
  /** Where the search for a spare name resumes. */
  readonly counts = new Map<string, number>();

  /** This entry started the game, opened it, renamed it or brought it back. */
  admit(game: Played, entry: Parsed) {
    const peers = this.playing.get(game.rules) ?? [];
    this.playing.set(game.rules, peers);
    while (peers.length && (peers.at(-1) === game || !peers.at(-1)?.goesOnAt(entry.at))) {
      peers.pop();
    }
    let name = game.tableName;
    if (name) {
      if (this.isTaken(name, game, entry.at)) {
        const renumbered = ["game", "phase"].includes(entry.kind) && NUMBERED.test(name);
        name = this.spare(renumbered ? "" : name);
      }
      this.give(game, name);
    }
    for (const each of peers.length ? [peers[peers.length - 1], game] : []) {
      if (!each.tableName) this.give(each, this.spare(""));
    }
    peers.push(game);
  }

  isTaken(name: string, game: Played, moment: number) {
    const holder = this.holders.get(name) ?? game;
    return holder !== game && holder.tableName === name && holder.goesOnAt(moment);
  }

  give(game: Played, name: string) {
    game.tableName = name;
    this.holders.set(name, game);
  }

  /** One that no table has had: "Terrace (2)", or with nothing to go by, "Table 3". */
  spare(like: string) {
    let count = this.counts.get(like) ?? (like ? 2 : 1);
    const name = () => (like ? `${like} (${count})` : numbered(count));
    while (this.holders.has(name())) count++;
    this.counts.set(like, count);
    return name();
  }
}

export function numbered(count: number): string {
  return `Table ${count}`;
}
