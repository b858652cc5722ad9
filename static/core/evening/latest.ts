// A single value that several phones may change: the change made last wins.

import type { Having, Parsed } from "./kinds.ts";

type Change = Parsed<Having<"saw">>;

/** A change beats those that it `saw`. The others are ordered by `at`, then by arrival. */
export class Latest<T> {
  /** The winner is last. */
  readonly changes: { id: string; at: number; value: T }[] = [];
  readonly replaced = new Set<string>();

  constructor(public value: T) {}

  /** Returns the value that stands, which may be an earlier entry's. */
  change(entry: Change, value: T, at = entry.at): T {
    const { id, saw } = entry;
    const { changes, replaced } = this;
    for (const seen of saw ?? []) replaced.add(seen);
    changes.splice(changes.findLastIndex((other) => other.at <= at) + 1, 0, { id, at, value });
    while (changes.length > 1 && replaced.has(changes[changes.length - 1].id)) changes.pop();
    this.value = changes[changes.length - 1].value;
    return this.value;
  }

  /** What a change made now has to beat, for its `saw`. Few enough to fit in an entry. */
  standing(): string[] {
    return this.changes.flatMap(({ id }) => (this.replaced.has(id) ? [] : id)).slice(-100);
  }
}

/** By kind of entry, and by the guest or the pair that it is about. */
export class LatestValues extends Map<string, Latest<unknown>> {
  change<T>(entry: Change, value: T, about = ""): T {
    const key = `${entry.kind} ${about}`;
    const latest = this.get(key) ?? new Latest(value);
    this.set(key, latest);
    return latest.change(entry, value) as T;
  }
}
