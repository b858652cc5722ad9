// How this evening's roles are given. A host says so: it is never inferred.

import { type Way, WAYS } from "../../core/evening/kinds.ts";
import type { Place } from "../screen.ts";

const memo = ({ log }: Place) => `way.${log.id}`;

/** Null until someone has been asked. */
export function wayOf(place: Place): Way | null {
  const own = place.log.isPart && place.phone.preferences.recall(memo(place));
  return WAYS.find((way) => way === own) ?? place.log.evening.way;
}

/** A captain chooses for their own table alone. */
export async function setWay(place: Place, way: Way): Promise<void> {
  const { log, phone: { store, preferences } } = place;
  if (log.isPart) preferences.choose(memo(place), way);
  else await store.record(log, { kind: "dealing", way });
}
