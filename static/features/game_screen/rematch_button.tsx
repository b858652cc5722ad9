// What a finished game offers next.

import { GAMES } from "../../core/rules/registry.ts";
import { toNewGame } from "../../core/util/addresses.ts";
import { company } from "../../play/presence.ts";
import type { At } from "../../play/screen.ts";
import { Button } from "../../ui/button.tsx";
import { t } from "../../ui/language.ts";
import { replace } from "../../ui/router.ts";
import { rematchOf } from "../seating/index.ts";

export function RematchButton({ place: { evening, game, table, log } }: At) {
  const players = company(evening, table);
  const free = players.filter((guest) => !log.busy.includes(guest));
  if (free.length < players.length && free.length < GAMES[game.rules].PLAYERS[0]) {
    return (
      <p class="verdict">
        {t("Your players are at other tables now. The host can invite you to one.")}
      </p>
    );
  }
  const rematch = () => replace(toNewGame(log, game.rules), rematchOf(evening, game));
  return <Button icon="redo" onTap={rematch}>{t("Rematch")}</Button>;
}
