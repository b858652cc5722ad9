// Opening, in one tap, the games that were dealt ahead.

import type { Evening } from "../../core/evening/evening.ts";
import { dayAt } from "../../core/evening/views/schedule.ts";
import type { Log } from "../../core/store/log.ts";
import { toEvening, toGame } from "../../core/util/addresses.ts";
import { missingFrom } from "../../play/presence.ts";
import { phaseEntries } from "../../play/timing.ts";
import { Button } from "../../ui/button.tsx";
import { usePhone } from "../../ui/frame/phone.ts";
import { t } from "../../ui/language.ts";
import { toast } from "../../ui/messages.ts";
import { go, moveAfter, replace } from "../../ui/router.ts";

/** Whether a game is prepared, and its night may have come. */
export function isDue(evening: Evening, now: number): boolean {
  return evening.prepared().length > 0 && (evening.invitation.day ?? 0) <= dayAt(now);
}

export function OpenButton({ log, look }: { log: Log; look?: "primary" }) {
  const { store } = usePhone();
  const open = async () => {
    const games = log.evening.prepared();
    if (!games.length) return; // A second tap.
    const lacking = games.find(({ table }) => missingFrom(log.evening, table).length);
    const game = lacking ?? (games.length === 1 && games[0]);
    const first = game ? toGame(log, game) : toEvening(log, "room");
    await moveAfter(store.record(log, ...phaseEntries(games, "open")), () => go(first));
    const undo = () =>
      moveAfter(
        store.record(log, ...phaseEntries(games, "prepared")),
        () => replace(toEvening(log, "sealed")),
      );
    toast(t("The game is open. Hand out the sealed roles."), { undo });
  };
  return <Button look={look} icon="play" onTap={open}>{t("Open the game")}</Button>;
}
