// Two phones that were apart may each have added the same guest. This phone's is not sent until
// the organiser has said whether they are one.

import type { EntryJson } from "../evening/kinds.ts";
import type { Evening } from "../evening/evening.ts";
import type { Pending } from "./disk.ts";

/** Marks each of `unsent` that adds a guest with the name of one of `others`, and returns those. */
export function meet(evening: Evening, unsent: Pending[], others: EntryJson[]): Pending[] {
  const nameOf = ({ id }: EntryJson) => {
    const guest = evening.guests.get(id);
    return guest?.status === "removed" ? undefined : guest && plain(guest.name);
  };
  const free = others.filter(nameOf);
  return unsent.filter((pending) => {
    const name = !pending.namesake && nameOf(pending.entry);
    const index = name ? free.findIndex((other) => nameOf(other) === name) : -1;
    if (index >= 0) pending.namesake = free.splice(index, 1)[0].id;
    return index >= 0;
  });
}

/** One host types "Zoé", and the other "zoe". */
function plain(name: string): string {
  return name.normalize("NFD").toLowerCase().replace(/[\p{M}\s.'’-]/gu, "");
}

/** Whether any of these ids is anywhere in an entry. */
export function mentions(value: unknown, ids: ReadonlySet<unknown>): boolean {
  if (typeof value !== "object" || !value) return ids.has(value);
  return Object.values(value).some((item) => mentions(item, ids));
}

/** The same entry, about another guest. */
export function withGuest(entry: EntryJson, from: string, to: string): EntryJson {
  return JSON.parse(JSON.stringify(entry), (_, value) => (value === from ? to : value));
}
