// The way to everything that concerns this phone.

import { toApp } from "../../core/util/addresses.ts";
import { Languages } from "../../ui/frame/languages.tsx";
import { Page } from "../../ui/frame/page.tsx";
import { usePhone } from "../../ui/frame/phone.ts";
import { SaveRow } from "../../ui/frame/save_to_file.tsx";
import { pack, t } from "../../ui/language.ts";
import { back } from "../../ui/router.ts";
import { Row, Rows } from "../../ui/rows.tsx";
import { Section } from "../../ui/text.tsx";
import { HelpRow } from "../help/index.ts";
import { BackupPicker } from "./backup.tsx";
import { AccountRows } from "./hosting.tsx";
import { InstallRow } from "./install.tsx";
import { MovedRow } from "./moving.tsx";

export function SettingsPage() {
  const { store, laptop } = usePhone();
  const logs = store.kept();
  return (
    <Page title={t("Settings")} back={() => back(toApp())} corner={false}>
      <Rows>
        <HelpRow />
      </Rows>
      <Languages />
      <Section title={t("Phones and laptop")}>
        <Rows>
          {!laptop.isPaired
            ? <Row title={t("Pair this device")} icon="phone" to={toApp("pair")} />
            : (
              <>
                {laptop.isHost && (
                  <Row
                    title={t("Paired devices")}
                    detail={t("Add a phone that gets every evening, or unpair one")}
                    icon="phone"
                    to={toApp("devices")}
                  />
                )}
                <Row title={t("Type a pairing code")} icon="qr" to={toApp("pair")} />
                <InstallRow />
              </>
            )}
          <MovedRow />
        </Rows>
      </Section>
      <Section title={t("Your data")}>
        <Rows>{logs.length > 0 && <SaveRow title={t("Save every evening")} logs={logs} />}</Rows>
        {laptop.isHost && <BackupPicker />}
        {pack.shared && <AccountRows />}
      </Section>
    </Page>
  );
}
