// Things to take home.

import { useContext } from "preact/hooks";
import { dayOf } from "../../core/evening/views/schedule.ts";
import type { Log } from "../../core/store/log.ts";
import { toEvening, toKeepsake } from "../../core/util/addresses.ts";
import { GameController } from "../../play/controller.ts";
import { Screens } from "../../play/screen.ts";
import { fileFrom, printed } from "../../ui/frame/laptop.tsx";
import { Page } from "../../ui/frame/page.tsx";
import { usePhone } from "../../ui/frame/phone.ts";
import { SaveRow } from "../../ui/frame/save_to_file.tsx";
import { Shareable } from "../../ui/images/shareable.tsx";
import { language, pack, t } from "../../ui/language.ts";
import { Names } from "../../ui/names.tsx";
import { back } from "../../ui/router.ts";
import { Row, Rows } from "../../ui/rows.tsx";
import { Empty, Section } from "../../ui/text.tsx";
import { type Album, albumOf, type Keepsake } from "./album.ts";

function useAlbum(log: Log): Album {
  const [phone, screens] = [usePhone(), useContext(Screens)];
  return albumOf(log.evening, (game) => new GameController(phone, log, game, screens[game.rules]));
}

export function KeepsakePage({ log, id }: { log: Log; id: string }) {
  const { highlights, certificates } = useAlbum(log);
  const keepsake = [...highlights, ...certificates].find((each) => each.id === id);
  return (
    <Page title={t("To share")} back={() => back(toEvening(log, "keepsakes"))}>
      {keepsake ? <Shareable {...keepsake.card()} rehearsal={log.evening.rehearsal} /> : (
        <Empty
          title={t("Nothing here")}
          text={t(
            "What this image showed has been undone or corrected. Go back to see the others.",
          )}
        />
      )}
    </Page>
  );
}

export function KeepsakesPage({ log }: { log: Log }) {
  const { laptop } = usePhone();
  const { highlights, certificates } = useAlbum(log);
  const day = [`day=${dayOf(log.evening) ?? ""}`];
  const languageNames = new Intl.DisplayNames(language, { type: "language" });
  const rows = (keepsakes: readonly Keepsake[]) => (
    <Rows>
      {keepsakes.map(({ id, title, detail, icon }) => (
        <Row
          key={id}
          title={title}
          detail={detail}
          icon={icon}
          to={toKeepsake(log, id)}
        />
      ))}
    </Rows>
  );
  return (
    <Page title={t("Keepsakes and files")} back={() => back(toEvening(log, "standings"))}>
      <Section title={t("Images to share")}>
        {highlights.length
          ? rows(highlights)
          : <p class="hint">{t("Once a game has been won, its podium is here to send.")}</p>}
      </Section>
      {certificates.length > 0 && (
        <Section title={t("Weddings to share")}>
          <Names of={certificates} name={({ title }) => title}>{rows}</Names>
        </Section>
      )}
      <Section title={t("To print or save")}>
        <Rows>
          {certificates.length > 0 && (
            <Row
              title={t("Wedding certificates")}
              icon="rings"
              onTap={printed(laptop, `${log.id}/certificates`, day)}
            />
          )}
          <Row
            title={t("The evening’s souvenir")}
            icon="crown"
            onTap={printed(laptop, `${log.id}/souvenir`, day)}
          />
        </Rows>
      </Section>
      <Section title={t("Your data")}>
        <Rows>
          <SaveRow title={t("Save to a file")} logs={[log]} />
          {Object.keys(pack.languages).map((code) => (
            <Row
              key={code}
              title={t("Scores as CSV")}
              detail={t("For Excel in {language}", { language: languageNames.of(code) ?? code })}
              icon="file"
              onTap={fileFrom(laptop, `${log.id}/scores.csv`, code)}
            />
          ))}
        </Rows>
      </Section>
    </Page>
  );
}
