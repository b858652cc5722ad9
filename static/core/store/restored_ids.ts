// An evening that was deleted and restored has a new id, and is still the same evening.

import type { EntryJson } from "../evening/kinds.ts";
import type { Log } from "./log.ts";

const MOST_LIVES = 32;

/** The id under which a deleted evening lives again. The same everywhere, so it does so once. */
export function restoredId(id: string): string {
  return `${id.length < 40 ? id : id.slice(-8)}r`;
}

/** Whether these ids can be one evening's, before and after it was deleted and restored. */
function areRelated(one: string, other: string): boolean {
  let [afterOne, afterOther] = [one, other];
  for (let life = 0; life < MOST_LIVES; life++) {
    if (afterOne === other || afterOther === one) return true;
    [afterOne, afterOther] = [restoredId(afterOne), restoredId(afterOther)];
  }
  return false;
}

/** The evening that begins with this entry, under this id or another. */
export function sameEvening(
  id: string,
  first: EntryJson | undefined,
  among: Log[],
): Log | undefined {
  const same = among.filter((log) =>
    !log.header.deleted && areRelated(log.id, id) && log.entries()[0]?.id === first?.id
  );
  return same.sort((a, b) => b.confirmed.length - a.confirmed.length)[0];
}
