// A list that grows without being copied. Undo keeps every state, so copies would pile up.

/** A list and one more item. The empty list is `null`. */
export class Appended<T> {
  readonly length: number;

  constructor(readonly before: Appended<T> | null, readonly last: T) {
    this.length = (before?.length ?? 0) + 1;
  }
}

export function itemsOf<T>(list: Appended<T> | null): T[] {
  const items = [];
  for (let rest = list; rest; rest = rest.before) items.push(rest.last);
  return items.reverse();
}
