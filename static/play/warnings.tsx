// What the host knows of guests, where it speaks against a seat.

import type { Table } from "../core/evening/table.ts";
import { classes } from "../ui/classes.ts";
import type { Namer } from "../ui/frame/names.ts";
import { pack, t } from "../ui/language.ts";
import { apartWarning, isTooYoung, twoTablesWarning } from "./elsewhere.ts";
import { playing } from "./presence.ts";
import type { Place } from "./screen.ts";

export function tellTooYoung(name: string, rules: string): string {
  const { title, age } = pack.games[rules];
  return t("{name} is a child, and {title} is for ages {age} and up.", { name, title, age });
}

/** About those who sit down, if the game comes to stand at `after`. */
export function seatWarnings(place: Place, after: Table, guestName: Namer): string[] {
  const { evening, table, screen: { pairing } } = place;
  const movers = playing(after).filter((guest) => !playing(table).includes(guest));
  const children = movers.filter((guest) => isTooYoung(evening, guest, table.rules));
  const risks = (pairing?.risks(after, evening, guestName) ?? [])
    .filter(({ guests }) => guests.some((guest) => movers.includes(guest)));
  return [
    ...children.map((guest) => tellTooYoung(guestName(guest), table.rules)),
    ...risks.map(({ text }) => text),
    pairing ? "" : apartWarning(evening, playing(after), movers),
    twoTablesWarning(evening, movers, table.rules, place.game),
  ].filter(Boolean);
}

/** Much of what the phone shows is read aloud. This must not be. */
export function Private({ lines, alarm }: { lines: string[]; alarm?: boolean }) {
  if (!lines.length) return null;
  return (
    <div class={classes("notice", alarm && "alarm")}>
      <p>
        <b>{t("For your eyes only")}</b>
      </p>
      {lines.map((line) => <p key={line}>{line}</p>)}
    </div>
  );
}
