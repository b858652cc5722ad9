// Things to take home.

import { fileFrom, printed } from "../frame/laptop.tsx";
import { Page } from "../frame/page.tsx";
import { usePhone } from "../frame/phone.ts";
import { SaveRow } from "../frame/saving.tsx";
import type { Log } from "../store/log.ts";
import { language, pack, t } from "../ui/language.ts";
import { up } from "../ui/router.ts";
import { Row, Rows } from "../ui/rows.tsx";
import { Section } from "../ui/text.tsx";

export function KeepsakesPage({ log }: { log: Log }) {
  const { laptop } = usePhone();
  const tongues = new Intl.DisplayNames(language, { type: "language" });
  return (
    <Page title={t("Keepsakes and files")} back={() => up(`/e/${log.id}`)}>
      <Section title={t("To print or save")}>
        <Rows>
          <Row
            title={t("Wedding certificates")}
            icon="rings"
            onTap={printed(laptop, `${log.id}/certificates`)}
          />
          <Row
            title={t("The evening’s souvenir")}
            icon="crown"
            onTap={printed(laptop, `${log.id}/souvenir`)}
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
              detail={t("For Excel in {language}", { language: tongues.of(code) ?? code })}
              icon="file"
              onTap={fileFrom(laptop, `${log.id}/scores.csv`, code)}
            />
          ))}
        </Rows>
      </Section>
    </Page>
  );
}
