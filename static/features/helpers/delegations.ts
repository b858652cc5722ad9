// Who has been lent an evening, or one of its tables. Only the laptop knows.

import { useEffect, useState } from "preact/hooks";
import type { Game } from "../../core/evening/game.ts";
import type { Log } from "../../core/store/log.ts";
import { Unreachable } from "../../core/sync/transport.ts";
import { type Phone, usePhone } from "../../ui/frame/phone.ts";
import { useInterval } from "../../ui/hooks.ts";
import { pack } from "../../ui/language.ts";

export interface Borrower {
  device: string;
  label: string;
  /** The game to which a captain was invited. Null for a co-host. */
  game: string | null;
  current: boolean;
}

/** None while the laptop is out of reach, since the list could be stale. */
export function useBorrowers(log: Log): [Borrower[], refresh: () => Promise<void>] {
  const { laptop } = usePhone();
  const [borrowers, setBorrowers] = useState<Borrower[]>([]);
  const online = laptop.link === "online" && log.id in laptop.summary.evenings;
  const refresh = async () => {
    if (!online || document.hidden) return;
    const answer = await laptop.call<Borrower[]>("GET", `evenings/${log.id}/loans`).catch(() =>
      null
    );
    if (answer?.body) setBorrowers(answer.body);
  };
  useEffect(() => void refresh(), [online]);
  useInterval(2500, refresh); // So that a captain appears as they scan.
  return [online ? borrowers : [], refresh];
}

export function hasCaptains({ rules }: Game): boolean {
  return !pack.games[rules].behind;
}

/** Those who were invited to this game, or to one of which it is a rematch. */
export function captainsOf(log: Log, game: Game, borrowers: Borrower[]): Borrower[] {
  const series = new Set([game.id]);
  for (const { id, rematchOf, rules } of [...log.evening.games.values()].reverse()) {
    if (!series.has(id)) continue;
    if (rules === game.rules) series.add(rematchOf);
    else series.delete(id);
  }
  return borrowers.filter((each) => each.game && series.has(each.game));
}

export async function endLoan({ laptop }: Phone, log: Log, device: string, game?: string | null) {
  const path = `evenings/${log.id}/loans/${device}${game ? `?game=${game}` : ""}`;
  const { error } = await laptop.call("DELETE", path);
  if (error) throw new Unreachable("failing", error.message);
}
