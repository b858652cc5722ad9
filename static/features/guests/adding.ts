// Adding guests whose names need no checking.

import type { Draft, Presence } from "../../core/evening/kinds.ts";
import type { Log } from "../../core/store/log.ts";
import type { Store } from "../../core/store/store.ts";
import { newId, newToken } from "../../core/util/random.ts";
import { t, tn } from "../../ui/language.ts";
import { guarded, toast } from "../../ui/messages.ts";

/** One word, or two with capitals. Typed, it is added at once: the Wi-Fi may be slow. */
export function isBareName(text: string): boolean {
  const typed = text.trim().normalize();
  return /^[\p{L}'’-]*$/u.test(typed) ||
    /^\p{Lu}[\p{L}'’-]+ \p{Lu}(\p{Ll}[\p{L}'’-]{3,}|\.?)$/u.test(typed);
}

/** Typing the name of a guest who was absent says that they are here. False for any other name. */
export function welcomeBack(store: Store, log: Log, name: string): boolean {
  const same = log.evening.listed().filter((guest) =>
    guest.name.toLowerCase() === name.toLowerCase()
  );
  if (same.length !== 1 || same[0].status !== "absent") return false;
  const guest = same[0].id;
  const mark = guarded((status: Presence) => store.record(log, { kind: "status", guest, status }));
  mark("present");
  const text = t("{name} was on the list, and is now here. For someone else, add an initial.", {
    name,
  });
  toast(text, { undo: () => mark("absent") });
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
