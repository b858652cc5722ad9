// What the host's screens do about events that guests announce from their own pages.

import { Arrivals } from "../core/conflicts/arrivals.ts";
import type { Game, Step } from "../core/evening/game.ts";
import type { Moved, Table } from "../core/evening/table.ts";
import type { Json } from "../core/rules/fields.ts";
import { t } from "../ui/language.ts";
import type { Change } from "./orders.ts";
import type { Place } from "./screen.ts";

/** For the story. Empty if nobody announced that move from their page. */
export function tellAnnouncer(
  { game, guestName }: Pick<Place, "game" | "guestName">,
  table: Moved,
): string {
  const guest = game.announcements.behind(table)?.entry.guest;
  return guest ? t("Announced by {name}.", { name: guestName(guest) }) : "";
}

/** Whether only guests' events have come since step `after`, and about none of a form's `picks`. */
export function leavesFormAlone({ game, screen }: Place, after = "", picks: Json = {}): boolean {
  const seats = screen.announcing?.concerned(picks) ?? [];
  const since = game.done.slice(game.done.findIndex(({ entry }) => entry.id === after) + 1);
  const isApart = (step: Step) => {
    const { table } = step;
    if (!isAnnouncedStep(game, step) || !table.previous) return false;
    const claim = game.announcements.behind(table as Moved)?.claim;
    const named = claim ? [claim.by, ...claim.awaited] : [];
    return ![...named, ...table.result().out].some((seat) => seats.includes(seat));
  };
  // An undo leaves no step behind, so each must be seen to follow the one before.
  const follows = ({ entry }: Step, index: number) =>
    entry.json.after === (since[index - 1]?.entry.id ?? after);
  return game.head === game.last.entry.id && since.every(follows) && since.every(isApart);
}

function isAnnouncedStep({ announcements }: Game, { entry, table }: Step): boolean {
  return entry.kind === "event" && Boolean(announcements.behind(table as Moved));
}

/**
 * Guests' pages give the orders for what guests record, so the host has them only while it is news.
 * After several such events, it is what each should hold. Null if there is nothing to show.
 */
export function sinceHostLooked({ game, phone }: Place, change: Change): Change | null {
  const { all, unread, repeated } = new Arrivals(phone.preferences, game);
  const { done, last, head } = game;
  if (repeated.includes(head)) return null; // This phone gave them for its own account of it.
  if (head !== last.entry.id || !all.includes(head) || !isAnnouncedStep(game, last)) return change;
  const known = done.findLastIndex(({ entry }) => !unread.includes(entry.id));
  const missed: Table[] = done.slice(known, -1).map(({ table }) => table);
  if (!missed.length) return null;
  return missed.length > 1 ? { ...change, earlier: [...change.earlier, ...missed] } : change;
}
