// Where else a guest is playing. They can be at one table, and in one game behind it.

import type { Evening } from "../core/evening/evening.ts";
import type { Game } from "../core/evening/game.ts";
import { namer, someOf, titleOf } from "../ui/frame/names.ts";
import { listed, pack, t, tn } from "../ui/language.ts";
import { playing } from "./presence.ts";

/** The running game that each guest is still in, among the tables or among the games behind them. */
export function engaged(evening: Evening, behind: boolean, but?: Game): Map<string, Game> {
  const games = evening.running()
    .filter((game) => game !== but && pack.games[game.rules].behind === behind);
  return new Map(games.flatMap((game) => playing(game.table).map((guest) => [guest, game])));
}

/** Whether this guest is a child, and the game not for children. */
export function isTooYoung({ guests }: Evening, guest: string, rules: string): boolean {
  return Boolean(guests.get(guest)?.child) && !pack.games[rules].for_children;
}

/** What to say before these guests sit down at a game, which is `at` if it has begun. Else "". */
export function twoTablesWarning(
  evening: Evening,
  guests: readonly string[],
  rules: string,
  at?: Game,
): string {
  const where = engaged(evening, pack.games[rules].behind, at);
  const busy = guests.filter((guest) => where.has(guest));
  if (!busy.length) return "";
  const games = new Set(busy.flatMap((guest) => where.get(guest) ?? []));
  return tn(
    "{names} would be at two tables at once: still playing {games}.",
    "{names} would be at two tables at once: they are still playing {games}.",
    busy.length,
    { names: someOf(busy.map(namer(evening))), games: someOf([...games].map(titleOf)) },
  );
}

/** For each wish that `arrivals` break. It names no reason, as guests look over the host's shoulder. */
export function apartWarning(
  evening: Evening,
  players: readonly string[],
  arrivals = players,
): string {
  return [...evening.guests.apart.values()]
    .filter((pair) => pair.every((guest) => players.includes(guest)))
    .filter((pair) => pair.some((guest) => arrivals.includes(guest)))
    .map((pair) =>
      t("Better at different tables: {names}.", { names: listed(pair.map(namer(evening))) })
    )
    .join(" ");
}

export function childWarning(evening: Evening, guests: readonly string[], rules: string): string {
  const children = guests.filter((guest) => isTooYoung(evening, guest, rules));
  if (!children.length) return "";
  const { title, age } = pack.games[rules];
  return tn(
    "{names} is a child, and {title} is for ages {age} and up.",
    "{names} are children, and {title} is for ages {age} and up.",
    children.length,
    { names: someOf(children.map(namer(evening))), title, age },
  );
}
