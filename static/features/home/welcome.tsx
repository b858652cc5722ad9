// What a device sees until it is paired: the rules, and how to pair.

import { toApp } from "../../core/util/addresses.ts";
import { Page } from "../../ui/frame/page.tsx";
import { pack, t } from "../../ui/language.ts";
import { Row, Rows } from "../../ui/rows.tsx";
import { Empty } from "../../ui/text.tsx";
import { HelpRow } from "../help/index.ts";
import { Guides } from "../learn/index.ts";
import { HostPage } from "../settings/index.ts";

export function WelcomePage() {
  if (pack.shared) {
    return (
      <HostPage>
        <Rows>
          <HelpRow />
        </Rows>
        <Guides />
      </HostPage>
    );
  }
  return (
    <Page title="Témoin">
      <Empty
        title={t("Are you the host?")}
        text={t(
          "To pair this device, scan the QR code shown on the laptop, or on a phone that is already paired.",
        )}
      >
        <p>{t("A guest? Scan the code on your own slip.")}</p>
      </Empty>
      <Rows>
        <Row title={t("Type a pairing code")} icon="phone" to={toApp("pair")} />
        <HelpRow />
      </Rows>
      <Guides />
    </Page>
  );
}
