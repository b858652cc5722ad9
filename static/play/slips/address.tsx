// Slips that were printed for an address which the laptop no longer has, or for another host.

import type { Guest } from "../../core/evening/guests.ts";
import type { Log } from "../../core/store/log.ts";
import type { Laptop } from "../../core/sync/sync.ts";
import { toEvening } from "../../core/util/addresses.ts";
import { Button } from "../../ui/button.tsx";
import type { Alert } from "../../ui/frame/alert_queue.ts";
import { AlertList } from "../../ui/frame/alerts.tsx";
import { fromTheLaptop, printed, QrCode } from "../../ui/frame/laptop.tsx";
import { Page } from "../../ui/frame/page.tsx";
import { type Phone, usePhone } from "../../ui/frame/phone.ts";
import { pack, t } from "../../ui/language.ts";
import { back, go, moveAfter } from "../../ui/router.ts";
import { Notice } from "../../ui/text.tsx";

export function misprinted({ evening }: Log, { summary: { address } }: Laptop): Guest[] {
  return evening.listed().filter(({ id }) =>
    address && (evening.guests.printed.get(id) ?? address) !== address
  );
}

export function MovedNotice({ log }: { log: Log }) {
  const alerts = movedAlerts(usePhone(), log);
  return alerts.length ? <AlertList alerts={alerts} /> : <ReissuedNotice log={log} />;
}

export function movedAlerts({ laptop, door }: Phone, log: Log): Alert[] {
  const stranded = misprinted(log, laptop);
  if (!stranded.length) return [];
  const show = () => go(toEvening(log, "door"));
  const rescue =
    () => (log.evening.door.isOpen ? show() : moveAfter(door.setOpen(log, true), show));
  const detail = t(
    "Slips were printed for {old}, where the laptop no longer is. Have those guests scan the welcome code instead, or open {address} and type the code on their slip.",
    {
      old: log.evening.guests.printed.get(stranded[0].id) ?? "",
      address: `${laptop.summary.address}${pack.shared ? "" : "/s"}`,
    },
  );
  const actions = (
    <>
      <Button icon="door" onTap={rescue}>
        {log.evening.door.isOpen ? t("The welcome code") : t("Open the door")}
      </Button>
      {pack.shared
        ? <Reprint log={log} />
        : (
          <Button icon="qr" onTap={fromTheLaptop(laptop, () => go(toEvening(log, "address")))}>
            {t("Show that address")}
          </Button>
        )}
    </>
  );
  const text = t("The slips have an old address.");
  return [{ id: `moved ${laptop.summary.address}`, text, detail, alarm: true, actions }];
}

/** Until a slip is handed out, or the host has read it. */
function ReissuedNotice({ log }: { log: Log }) {
  const { preferences } = usePhone();
  const { tokens: { reissued }, guests: { printed } } = log.evening;
  const read = `reissued.${log.id}`;
  if (!reissued || printed.size || preferences.recall(read) === `${reissued}`) return null;
  const text = t(
    "Another host has this evening here too, and keeps its slips. Your copy has new ones: print them again, and share the new welcome code and the television’s new link.",
  );
  return (
    <Notice alarm text={text}>
      <Reprint log={log} />
      <Button look="quiet" onTap={() => preferences.choose(read, `${reissued}`)}>
        {t("Later")}
      </Button>
    </Notice>
  );
}

function Reprint({ log }: { log: Log }) {
  const print = printed(usePhone().laptop, `${log.id}/slips`);
  return <Button icon="print" onTap={print}>{t("Print the slips")}</Button>;
}

export function AddressPage({ log }: { log: Log }) {
  const { laptop } = usePhone();
  return (
    <Page title={t("Show that address")} back={() => back(toEvening(log))}>
      <QrCode
        title={`${laptop.summary.address}/s`}
        source={`/print/${log.id}/address.svg`}
        text={t("Scan this, then type the code inside your slip.")}
      />
    </Page>
  );
}
