// Slips that were printed for an address which the laptop no longer has.

import type { Guest } from "../evening/evening.ts";
import { fromTheLaptop, QrCode } from "../frame/laptop.tsx";
import { Page } from "../frame/page.tsx";
import { usePhone } from "../frame/phone.ts";
import type { Log } from "../store/log.ts";
import type { Laptop } from "../sync/sync.ts";
import { Button } from "../ui/button.tsx";
import { t } from "../ui/language.ts";
import { back, go } from "../ui/router.ts";
import { Notice } from "../ui/text.tsx";

export function misprinted({ evening }: Log, { summary: { address } }: Laptop): Guest[] {
  return evening.listed().filter(({ id }) =>
    address && (evening.printed.get(id) ?? address) !== address
  );
}

export function MovedNotice({ log }: { log: Log }) {
  const { laptop, door } = usePhone();
  const stranded = misprinted(log, laptop);
  if (!stranded.length) return null;
  const rescue = async () => {
    if (!log.evening.doorOpen) await door.setOpen(log, true);
    go(`/e/${log.id}/door`);
  };
  const text = t(
    "Slips were printed for {old}, where the laptop no longer is. Have those guests scan the door’s code instead, or open {address} and type the code on their slip.",
    { old: log.evening.printed.get(stranded[0].id) ?? "", address: `${laptop.summary.address}/s` },
  );
  return (
    <Notice alarm text={text}>
      <Button icon="door" onTap={rescue}>
        {log.evening.doorOpen ? t("The door") : t("Open the door")}
      </Button>
      <Button icon="qr" onTap={fromTheLaptop(laptop, () => go(`/e/${log.id}/address`))}>
        {t("Show that address")}
      </Button>
    </Notice>
  );
}

export function AddressPage({ log }: { log: Log }) {
  const { laptop } = usePhone();
  return (
    <Page title={t("Show that address")} back={() => back(`/e/${log.id}`)}>
      <QrCode
        title={`${laptop.summary.address}/s`}
        source={`/print/${log.id}/address.svg`}
        text={t("Scan this, then type the code inside your slip.")}
      />
    </Page>
  );
}
