// The one notice for slips that do not lead to the laptop here, or are another host's.

import type { Log } from "../../core/store/log.ts";
import { toEvening } from "../../core/util/addresses.ts";
import { Button } from "../../ui/button.tsx";
import type { Alert } from "../../ui/frame/alert_queue.ts";
import { AlertList } from "../../ui/frame/alerts.tsx";
import { type Phone, usePhone } from "../../ui/frame/phone.ts";
import { pack, t } from "../../ui/language.ts";
import { go, moveAfter } from "../../ui/router.ts";
import { Notice } from "../../ui/text.tsx";
import { isAtVenue, misprinted, printWhere } from "./where.ts";

export function MovedNotice({ log, atVenue }: { log: Log; atVenue?: true }) {
  const alerts = movedAlerts(usePhone(), log, atVenue);
  return alerts.length ? <AlertList alerts={alerts} /> : <ReissuedNotice log={log} />;
}

export function movedAlerts(
  { laptop, door, store }: Phone,
  log: Log,
  atVenue = isAtVenue(log.evening, store.now()),
): Alert[] {
  if (!misprinted(log, laptop, atVenue).length) return [];
  const show = () => go(toEvening(log, "door"));
  const rescue =
    () => (log.evening.door.isOpen ? show() : moveAfter(door.setOpen(log, true), show));
  return [{
    id: `moved ${laptop.summary.address}`,
    text: pack.shared
      ? t("The slips have an old address.")
      : t("The slips may not open on this Wi-Fi."),
    detail: t("Have guests scan the welcome code instead."),
    actions: (
      <>
        <Button icon="door" onTap={rescue}>{t("Show the welcome code")}</Button>
        {pack.shared && <Reprint log={log} />}
      </>
    ),
  }];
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
  const print = printWhere(usePhone().laptop, log, "slips");
  return <Button icon="print" onTap={print}>{t("Print the slips")}</Button>;
}
