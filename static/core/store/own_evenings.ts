// What a phone would give away by joining another host.

import type { Store } from "./store.ts";

export function ownEvenings(store: Store): string[] {
  return store.living().filter((log) => !log.header.lent && !log.evening.rehearsal)
    .map(({ id }) => id);
}
