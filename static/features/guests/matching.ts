// Which of an evening's guests a list names, when it is read again. `matching.py` is its twin.

import type { Guest, Guests } from "../../core/evening/guests.ts";

interface Line {
  name: string;
  flag: string;
  likely?: string[];
}

export const isGuest = ({ flag }: Line) => ["", "declined", "duplicate"].includes(flag);

/** What two spellings of one name share. */
export function identity(name: string): string {
  const folded = name.normalize("NFKD").replace(/[\u0300-\u036f]/g, "").toLowerCase();
  const words = folded.replaceAll("œ", "oe").replaceAll("ß", "ss").match(/[\p{L}\p{N}]+/gu);
  return words?.join(" ") ?? name;
}

function add<T>(groups: Map<string, T[]>, key: string, item: T): number {
  return (groups.get(key) ?? groups.set(key, []).get(key)!).push(item);
}

/** What a guest's `written` holds: "2 Chloé" is the second line that reads "Chloé". */
export function keysOf(lines: Line[]): string[] {
  const seen = new Map<string, Line[]>();
  return lines.map((line) => {
    const text = [...line.name].slice(0, 100).join("");
    return `${add(seen, text, line)} ${text}`;
  });
}

/** For each line, the names that the host made of it before, if any. */
export function remembered(lines: Line[], guests: Guests, among: Guest[]): string[][] {
  const plain = new Set(lines.filter(isGuest).map(({ name }) => identity(name)));
  const known = new Set(among.flatMap(({ id }) => guests.names.get(id)!.map(identity)));
  const isKnown = (name: string) => known.has(identity(name)) && !plain.has(identity(name));
  const made = new Map<string, string[]>();
  for (const { id } of among) add(made, guests.written.get(id) ?? "", guests.names.get(id)![0]);
  return keysOf(lines).map((key, index) => {
    const line = lines[index];
    // Somebody who now has a line of their own is matched there.
    const names = (made.get(key) ?? []).filter((name) =>
      identity(name) === identity(line.name) || !plain.has(identity(name))
    );
    const ways = line.likely ? [line.likely, [line.name]] : [];
    return names.length ? names : ways.find((way) => way.length && way.every(isKnown)) ?? [];
  });
}

/** Each guest stands for one name, even if renamed or removed. Namesakes keep their order. */
export function matched(names: string[], guests: Guests, among: Guest[]): (Guest | undefined)[] {
  const [keys, wanted, pools] = [names.map(identity), new Map(), new Map<string, Guest[]>()];
  for (const key of keys) wanted.set(key, (wanted.get(key) ?? 0) + 1);
  for (const guest of among) {
    const had = [guest.name, ...[...guests.names.get(guest.id)!].reverse()].map(identity);
    add(pools, had.find((name) => wanted.has(name)) ?? "", guest);
  }
  for (const [name, pool] of pools) {
    const rank = (one: Guest) => 2 * +(one.status === "removed") + +(identity(one.name) !== name);
    const best = [...pool].sort((a, b) => rank(a) - rank(b)).slice(0, wanted.get(name) ?? 0);
    pools.set(name, pool.filter((guest) => best.includes(guest)));
  }
  return keys.map((key) => pools.get(key)?.shift());
}
