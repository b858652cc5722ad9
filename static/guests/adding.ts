// Adding guests whose names need no checking.

import { newToken } from "../base/chance.ts";
import type { Log } from "../store/log.ts";
import type { Store } from "../store/store.ts";
import { t, tn } from "../ui/language.ts";
import { toast } from "../ui/messages.ts";

/** Adds them all, or none. */
export async function addGuests(store: Store, log: Log, names: string[]): Promise<void> {
  const known = new Set(log.evening.listed().map((guest) => guest.name.toLowerCase()));
  const twice = names.find((name) => known.size === known.add(name.toLowerCase()).size);
  await store.record(log, ...names.map((name) => ({ kind: "guest", name, token: newToken() })));
  const added = tn("{count} guest added.", "{count} guests added.", names.length);
  const hint = twice && t("Two are called {name}: tap one to add an initial.", { name: twice });
  toast(hint ? `${added} ${hint}` : added);
}
