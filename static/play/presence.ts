// Who goes home or turns up, and who is still at a table.

import type { Presence, StatusChange } from "../core/evening/kinds.ts";
import type { Evening } from "../core/evening/evening.ts";
import type { Guest } from "../core/evening/guests.ts";
import type { Table } from "../core/evening/table.ts";
import { fullNames, shortNames } from "../core/evening/views/names.ts";
import { rosterOf } from "../core/rules/roster.ts";

export function isHere({ guests }: Evening, guest: string): boolean {
  return guests.get(guest)?.status === "present";
}

/** The guests whose seats are still in the game. */
export function playing(table: Table): string[] {
  const { out } = table.result();
  return table.state.players.flatMap((seat) => (out.includes(seat) ? [] : table.holder(seat)));
}

/** Those of them who are not here. */
export function missingFrom(evening: Evening, table: Table): string[] {
  return playing(table).filter((guest) => !isHere(evening, guest));
}

/** Those who are at a game's table, in or out: each once, and nobody who has gone home. */
export function company(evening: Evening, table: Table): string[] {
  const seats = rosterOf(table.state)?.present ?? table.state.players;
  const holders = new Set(seats.map((seat) => table.holder(seat)));
  return [...holders].filter((guest) => isHere(evening, guest));
}

/** Only what changes. Before their step, a newcomer is as good as removed. */
export function changes(evening: Evening, home: string[], here: string[]): StatusChange[] {
  const change = (to: Presence) => (guest: string) => ({
    guest,
    from: evening.guests.get(guest)?.status ?? "removed",
    to,
  });
  return [
    ...home.filter((guest) => isHere(evening, guest)).map(change("absent")),
    ...here.filter((guest) => !isHere(evening, guest)).map(change("present")),
  ];
}

/** The guests who go by a typed name. Capitals never count, nor accents if they find nobody. */
export function called(evening: Evening, typed: string): string[] {
  const [full, short] = [fullNames(evening), shortNames(evening)];
  const lower = (name = "") => name.toLowerCase();
  const bare = (name = "") => lower(name).normalize("NFD").replace(/[\u0300-\u036f]/g, "");
  const among = (guests: Guest[], form: typeof lower) =>
    guests.filter(({ id, name }) =>
      [name, full.get(id), short.get(id)].some((known) => form(known) === form(typed))
    );
  const [listed, all] = [evening.listed(), [...evening.guests.values()]];
  const found = [among(listed, lower), among(listed, bare), among(all, lower)];
  return found.find((guests) => guests.length)?.map(({ id }) => id) ?? [];
}
