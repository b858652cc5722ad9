// Whether the table has ring tokens.

import type { Place } from "./screen.ts";

/** Null until someone says. A captain cannot answer for the evening: theirs stays on their phone. */
export function hasRings({ phone, log, evening }: Place): boolean | null {
  const own = log.isPart && phone.preferences.recall(`rings.${log.id}`);
  return own ? own === "true" : evening.rings;
}

export async function setRings({ phone, log }: Place, rings: boolean): Promise<void> {
  if (log.isPart) phone.preferences.choose(`rings.${log.id}`, `${rings}`);
  else await phone.store.record(log, { kind: "rings", rings });
}
