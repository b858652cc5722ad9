// Which address paper should carry, and whether what was printed opens on this network.

import type { Evening } from "../../core/evening/evening.ts";
import type { Guest } from "../../core/evening/guests.ts";
import { dayAt, dayOf } from "../../core/evening/views/schedule.ts";
import type { Log } from "../../core/store/log.ts";
import type { Laptop } from "../../core/sync/sync.ts";
import { toEvening } from "../../core/util/addresses.ts";
import type { Tap } from "../../ui/button.tsx";
import { fromTheLaptop, printed } from "../../ui/frame/laptop.tsx";
import type { Phone } from "../../ui/frame/phone.ts";
import { language, pack } from "../../ui/language.ts";
import { go } from "../../ui/router.ts";

export interface Printing {
  job: "slips" | "door" | "programme";
}

/** Asks where the party is, then opens the sheet. A shared server is the same from anywhere. */
export function printWhere(laptop: Laptop, log: Log, job: Printing["job"]): Tap {
  if (pack.shared) return printed(laptop, `${log.id}/${job}`);
  return fromTheLaptop(laptop, () => go<Printing>(toEvening(log, "print"), { job }));
}

export function sheetOf(log: Log, job: Printing["job"], query: string): string {
  return `/print/${log.id}/${job}?lang=${language}&${query}`;
}

/** Until its day or its first game, the laptop may be at home, where the name need not work. */
export function isAtVenue(evening: Evening, now: number): boolean {
  return evening.running().length > 0 || (dayOf(evening) ?? Infinity) <= dayAt(now);
}

/** Whether a code with this address leads to the laptop here, as far as this phone knows. */
export function opensHere(address: string, { summary, nameFails }: Laptop): boolean {
  return !summary.address || address === summary.address ||
    (address === summary.name && !nameFails);
}

/** Guests whose slip may not open. The name can fail on this phone, and have worked on theirs. */
export function misprinted({ evening }: Log, laptop: Laptop, atVenue = true): Guest[] {
  return evening.listed().filter(({ id, token }) => {
    const address = evening.guests.printed.get(id);
    if (!address || opensHere(address, laptop)) return false;
    return address !== laptop.summary.name || (atVenue && !evening.door.scanned.has(token));
  });
}

/** One more slip, or a link to send, carries the name if the evening's other slips do. */
export function usesName({ evening }: Log, { laptop, store }: Phone): boolean {
  if (laptop.nameFails && isAtVenue(evening, store.now())) return false;
  return [...evening.guests.printed.values()].includes(laptop.summary.name);
}
