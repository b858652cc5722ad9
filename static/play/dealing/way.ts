// How this evening's roles are given. A host says so: it is never inferred.

import { type Way, WAYS } from "../../core/evening/kinds.ts";
import type { Place } from "../screen.ts";

type Context = Pick<Place, "phone" | "log">;

const memo = ({ log }: Context) => `way.${log.id}`;

/** Null until someone has been asked. */
export function wayOf(place: Context): Way | null {
  const own = place.log.isPart && place.phone.preferences.recall(memo(place));
  return WAYS.find((way) => way === own) ?? place.log.evening.way;
}

/** Guests may be opening their pages, and this phone is too far from the laptop to hear of it. */
export function missesLooks(place: Context): boolean {
  const havePages = wayOf(place) === "phones" || place.log.evening.guests.printed.size > 0;
  return havePages && place.phone.laptop.link !== "online";
}

/** A captain chooses for their own table alone. */
export async function setWay(place: Place, way: Way): Promise<void> {
  const { log, phone: { store, preferences } } = place;
  if (log.isPart) preferences.choose(memo(place), way);
  else await store.record(log, { kind: "dealing", way });
}
