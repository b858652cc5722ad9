// The whole game once it is over: as a picture, in words, and with its affairs if the host asks.

import { toKeepsake } from "../../core/util/addresses.ts";
import type { At } from "../../play/screen.ts";
import { Button } from "../../ui/button.tsx";
import { SHARE } from "../../ui/images/shareable.tsx";
import { t } from "../../ui/language.ts";
import { areYouSure } from "../../ui/messages.ts";
import { Picture } from "../../ui/picture.tsx";
import { go } from "../../ui/router.ts";
import { PanelView } from "./panels.tsx";
import type { Amours, Event } from "./rules.ts";
import { hasStrip, stripOf } from "./strip.ts";

export function Tale({ place }: At<Amours, Event>) {
  if (!hasStrip(place)) return null;
  const { log, game, table } = place;
  const { premise, panels, words } = stripOf(place);
  const reveal = async () => {
    const text = t("This cannot be undone, and the story will say so.");
    if (await areYouSure(t("Reveal every role?"), text, t("Reveal"))) {
      await place.note({ kind: "reveal" });
    }
  };
  return (
    <Picture words={words}>
      <div class="buttons">
        {table.deal && !place.revealed() && (
          <Button icon="eye" onTap={reveal}>{t("Reveal who loved whom")}</Button>
        )}
        {!log.isPart && !game.shelved && (
          <Button
            icon={SHARE}
            onTap={() => go(toKeepsake(log, game.id))}
          >
            {t("Share the story")}
          </Button>
        )}
      </div>
      <p class="hint">{premise}</p>
      <div
        class="strip-panels"
        role="img"
        aria-label={t("Who was married to whom, event by event")}
      >
        {panels.map((panel, index) => <PanelView key={index} {...panel} />)}
      </div>
    </Picture>
  );
}
