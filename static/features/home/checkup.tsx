// A minute's check before the guests arrive.

import type { Log } from "../../core/store/log.ts";
import { toEvening } from "../../core/util/addresses.ts";
import { MovedNotice } from "../../play/slips/address.tsx";
import { misprinted, opensHere } from "../../play/slips/where.ts";
import { Finding } from "../../ui/finding.tsx";
import { QrCode, whyNoLaptop } from "../../ui/frame/laptop.tsx";
import { Page } from "../../ui/frame/page.tsx";
import { usePhone } from "../../ui/frame/phone.ts";
import { pack, t } from "../../ui/language.ts";
import { back, draft, revise } from "../../ui/router.ts";
import { Rows, Toggle } from "../../ui/rows.tsx";
import { InstallRow } from "../settings/index.ts";

type Ticks = { power: boolean; lid: boolean };

export function CheckupPage({ log }: { log: Log }) {
  const { laptop, files } = usePhone();
  const { power = false, lid = false } = draft<Ticks>();
  const online = laptop.link === "online";
  const reached = online && laptop.summary.reached;
  const printed = log.evening.listed().every(({ id }) => log.evening.guests.printed.has(id));
  return (
    <Page title={t("Before the party")} back={() => back(toEvening(log))}>
      {!pack.shared && (
        <>
          <Toggle
            title={t("The laptop is plugged in")}
            on={power}
            onChange={(power) => revise<Ticks>({ power })}
          />
          <Toggle
            title={t("Its lid stays open")}
            detail={t("Closing it stops Témoin.")}
            on={lid}
            onChange={(lid) => revise<Ticks>({ lid })}
          />
        </>
      )}
      <Rows>
        <Finding
          good={online}
          title={t("This phone reaches the laptop")}
          advice={laptop.isPaired
            ? t("Join the same Wi-Fi, and check that Témoin is running.")
            : whyNoLaptop(laptop)}
        />
        {files.inWorker ? <Finding good title={t("This phone can carry on without it")} /> : (
          <>
            <Finding
              good={false}
              title={t("Offline, this page must not be reloaded")}
              advice={t("If it happens, go back: nothing is lost.")}
            />
            <InstallRow />
          </>
        )}
        <Finding
          good={online && printed && !misprinted(log, laptop).length}
          title={t("Every slip is for this address")}
          advice={t("Print or show them here. Skip this if you deal another way.")}
        />
        {log.evening.door.poster && (
          <Finding
            good={online && opensHere(log.evening.door.poster, laptop)}
            title={t("The welcome code’s poster is for this address")}
            advice={t("Print it again here, or show its code on this phone.")}
          />
        )}
        {!pack.shared && (
          <Finding
            good={reached}
            title={t("A guest’s phone connects")}
            advice={t(
              "Have someone scan the code below. If it fails, try a phone’s hotspot, or let Témoin through the laptop’s firewall.",
            )}
          />
        )}
      </Rows>
      <MovedNotice log={log} atVenue />
      {online && !reached && (
        <QrCode source={`/print/${log.id}/address.svg`} text={`${laptop.summary.address}/s`} />
      )}
    </Page>
  );
}
