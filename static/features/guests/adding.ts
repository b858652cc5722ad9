// Adding guests whose names need no checking.

import type { Draft, Presence } from "../../core/evening/kinds.ts";
import type { Log } from "../../core/store/log.ts";
import type { Store } from "../../core/store/store.ts";
import { newId, newToken } from "../../core/util/random.ts";
import { t, tn } from "../../ui/language.ts";
import { guarded, toast } from "../../ui/messages.ts";
import { isOneName } from "./doubts.ts";

/** One word, or two with capitals. Typed, it is added at once: the Wi-Fi may be slow. */
export function isBareName(text: string): boolean {
  const typed = text.trim().normalize();
  if (typed && !isOneName(typed)) return false;
  return /^[\p{L}'’-]*$/u.test(typed) ||
    /^\p{Lu}[\p{L}'’-]+ \p{Lu}(\p{Ll}[\p{L}'’-]{3,}|\.?)$/u.test(typed);
}

/** Typing the name of an absent or removed guest says that they are here. Else false. */
export function welcomeBack(store: Store, log: Log, name: string): boolean {
  const all = [...log.evening.guests.values()].filter((guest) =>
    guest.name.toLowerCase() === name.toLowerCase()
  );
  const listed = all.filter(({ status }) => status !== "removed");
  const same = listed.length ? listed : all;
  if (same.length !== 1 || same[0].status === "present") return false;
  const { id: guest, status: former } = same[0];
  const mark = guarded((status: Presence) => store.record(log, { kind: "status", guest, status }));
  mark("present");
  const text = t("{name} was on the list, and is now here. For someone else, add an initial.", {
    name,
  });
  toast(text, { undo: () => mark(former) });
  return true;
}

/** Adds them all, or none. */
export async function addGuests(
  store: Store,
  log: Log,
  names: string[],
  children: string[] = [],
): Promise<void> {
  const known = new Set(log.evening.listed().map((guest) => guest.name.toLowerCase()));
  const twice = names.find((name) => known.size === known.add(name.toLowerCase()).size);
  const entries = names.flatMap((name): Draft | Draft[] => {
    const guest = { id: newId(), kind: "guest", name, token: newToken() } as const;
    return children.includes(name)
      ? [guest, { kind: "child", guest: guest.id, child: true }]
      : guest;
  });
  await store.record(log, ...entries);
  const added = tn("{count} guest added.", "{count} guests added.", names.length);
  const hint = twice && t("Two are called {name}: tap one to add an initial.", { name: twice });
  toast(hint ? `${added} ${hint}` : added);
}
