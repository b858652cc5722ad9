// What is wrong with the deal, for the top of the game's screen.

import type { At, Place } from "../play/place.ts";
import { MovedNotice } from "../slips/address.tsx";
import { Button } from "../ui/button.tsx";
import { t } from "../ui/language.ts";
import { Notice } from "../ui/text.tsx";
import { pass } from "./pass.tsx";
import { isStranded, playersChanged } from "./status.ts";

export function DealAlerts({ place }: At) {
  const playing = !place.state.over;
  const redeal = playing && (
    <Button look="primary" onTap={() => place.deal()}>{t("Deal again")}</Button>
  );
  // Said only once an entry is recorded: before, it would give the secret away.
  const blamed = place.table.deal?.contradictedBy;
  const culprit = blamed && place.table.history().find(({ move }) => move.id === blamed);
  return (
    <>
      {culprit && (
        <Notice
          alarm
          text={t(
            "An entry contradicts the deal. The score stands, and guests still see the last roles that made sense.",
          )}
        >
          <Button onTap={() => place.correct(culprit)}>{t("Correct it")}</Button>
          {redeal}
        </Notice>
      )}
      {!culprit && isSpoilt(place) && (
        <Notice text={t("You went back past a reveal, so you know a secret of this deal.")}>
          {redeal}
        </Notice>
      )}
      {playing && playersChanged(place) && (
        <Notice alarm text={t("The players have changed since the deal.")}>{redeal}</Notice>
      )}
      {playing && place.evening.printed.size > 0 && isStranded(place) && (
        <Notice
          text={t(
            "This deal has not reached the guests’ phones. Move closer to the laptop, or pass this phone round.",
          )}
        >
          <Button onTap={() => pass(place)}>{t("Pass the phone")}</Button>
        </Notice>
      )}
      {playing && !place.game.seen.size && <MovedNotice log={place.log} />}
    </>
  );
}

function isSpoilt({ game, table }: Place): boolean {
  return game.notes.some(({ kind, step, deal }) =>
    ["reveal", "contradiction"].includes(kind) && game.undone.includes(step) &&
    deal === table.deal?.id
  );
}
