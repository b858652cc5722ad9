// All that is done before the party.

import type { Log } from "../../core/store/log.ts";
import { toEvening } from "../../core/util/addresses.ts";
import { SlipRows } from "../../play/slips/slips.tsx";
import { Page } from "../../ui/frame/page.tsx";
import { t } from "../../ui/language.ts";
import { back } from "../../ui/router.ts";
import { Row, Rows } from "../../ui/rows.tsx";
import { DoorRow } from "../door/index.ts";
import { InvitationRow, ProgrammeRow, SealedRow } from "../planning/index.ts";
import { InstallOffer } from "../settings/index.ts";
import { KitsRow } from "./evening_list.tsx";

export function PrepareRow({ log }: { log: Log }) {
  return (
    <Row
      title={t("Prepare")}
      detail={t("Programme, invitation, things to print")}
      icon="print"
      to={toEvening(log, "prepare")}
    />
  );
}

export function PreparePage({ log }: { log: Log }) {
  const hasGuests = log.evening.listed().length > 0;
  return (
    <Page title={t("Prepare")} back={() => back(toEvening(log))}>
      <InstallOffer />
      <Rows>
        <ProgrammeRow log={log} />
        <InvitationRow log={log} />
        <KitsRow />
      </Rows>
      <Rows>
        {hasGuests && <SlipRows log={log} />}
        <DoorRow log={log} />
        {hasGuests && <SealedRow log={log} />}
        {hasGuests && (
          <Row
            title={t("Before the party")}
            detail={t("A minute’s check")}
            icon="check"
            to={toEvening(log, "check")}
          />
        )}
      </Rows>
    </Page>
  );
}
