// A single value that several phones may change: the change made last wins.

/** A change beats those that it `saw`. The others are ordered by `at`, then by arrival. @template T */
export class Latest {
  /** The winner is last. @type {{id: string, at: number, value: T}[]} */ changes = [];
  /** @type {Set<string>} */ replaced = new Set();

  /** @param {T} first */
  constructor(first) {
    this.value = first;
  }

  /**
   * Returns the value that stands, which may be an earlier entry's.
   * @param {import("./entry.js").Entry} entry @param {T} value
   */
  change({ id, at, saw }, value) {
    const { changes, replaced } = this;
    for (const seen of saw ?? []) replaced.add(seen);
    changes.splice(changes.findLastIndex((other) => other.at <= at) + 1, 0, { id, at, value });
    while (changes.length > 1 && replaced.has(changes[changes.length - 1].id)) changes.pop();
    this.value = changes[changes.length - 1].value;
    return this.value;
  }

  /** What a change made now has to beat, for its `saw`. Few enough to fit in an entry. */
  standing() {
    return this.changes.flatMap(({ id }) => (this.replaced.has(id) ? [] : id)).slice(-100);
  }
}
