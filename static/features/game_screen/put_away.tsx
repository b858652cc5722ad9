// In place of a game that was put away, so that no phone goes on scoring it.

import { toEvening } from "../../core/util/addresses.ts";
import type { At } from "../../play/screen.ts";
import { Button } from "../../ui/button.tsx";
import { titleOf } from "../../ui/frame/names.ts";
import { Page } from "../../ui/frame/page.tsx";
import { t } from "../../ui/language.ts";
import { up } from "../../ui/router.ts";
import { Empty } from "../../ui/text.tsx";

export function PutAwayPage({ place }: At) {
  const { game, log } = place;
  const leave = () => up(toEvening(log));
  const bringBack = () => place.note({ kind: "shelve", shelved: false });
  return (
    <Page
      title={titleOf(game)}
      back={leave}
      actions={
        <>
          {!log.isPart && <Button icon="undo" onTap={bringBack}>{t("Bring it back")}</Button>}
          <Button look="primary" onTap={leave}>{t("Continue")}</Button>
        </>
      }
    >
      <Empty
        title={t("The game is removed.")}
        text={log.isPart
          ? t("It no longer counts. Only the host can bring it back.")
          : t("It no longer counts.")}
      />
    </Page>
  );
}
