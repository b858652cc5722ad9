// Getting each guest their QR slip: on paper, or from this phone's screen.

import type { Guest } from "../../core/evening/guests.ts";
import type { Log } from "../../core/store/log.ts";
import type { Laptop } from "../../core/sync/sync.ts";
import { toEvening } from "../../core/util/addresses.ts";
import { newId, newToken } from "../../core/util/random.ts";
import { Button } from "../../ui/button.tsx";
import { fromTheLaptop, needsTheLaptop, printed, QrCode } from "../../ui/frame/laptop.tsx";
import { namer } from "../../ui/frame/names.ts";
import { Page } from "../../ui/frame/page.tsx";
import { usePhone } from "../../ui/frame/phone.ts";
import { pack, t } from "../../ui/language.ts";
import { toast } from "../../ui/messages.ts";
import { back, draft, go, replace } from "../../ui/router.ts";
import { Row } from "../../ui/rows.tsx";
import { sendLink } from "../../ui/send_link.tsx";
import { Empty } from "../../ui/text.tsx";
import { printWhere, usesName } from "./where.ts";

interface Codes {
  queue: string[];
  /** New each time, or the browser would show a replaced code from memory. */
  showing: string;
}

function showCodes(laptop: Laptop, log: Log, guests: Guest[]) {
  const queue = guests.map(({ id }) => id);
  return fromTheLaptop(
    laptop,
    () => go<Codes>(toEvening(log, "codes"), { queue, showing: newId() }),
  );
}

export function SlipRows({ log }: { log: Log }) {
  const { laptop } = usePhone();
  if (log.isPart) return null;
  return (
    <>
      <Row
        title={t("Print the slips")}
        detail={t("One for each guest, with the QR code to their page")}
        icon="print"
        onTap={printWhere(laptop, log, "slips")}
      />
      <Row
        title={t("Show the codes here")}
        detail={t("With no printer, each guest scans this screen in turn")}
        icon="qr"
        onTap={showCodes(laptop, log, log.evening.present())}
      />
    </>
  );
}

export function OneSlipRows({ log, guest }: { log: Log; guest: Guest }) {
  const phone = usePhone();
  const { laptop, store } = phone;
  const give = (token: string) => store.record(log, { kind: "slip", guest: guest.id, token });
  const renew = async () => {
    await give(newToken());
    toast(t("The old slip no longer works. Print or show the new one."), {
      undo: () => give(guest.token),
    });
  };
  const byName = usesName(log, phone);
  // A phone's own address for a laptop may be one that guests' phones do not trust.
  const address = laptop.summary[byName ? "name" : "address"] ||
    (pack.shared ? location.origin : "");
  const send = async () => {
    const { evening } = log;
    const text = t("{name}, here is your own page for “{evening}”. Keep it to yourself.", {
      name: guest.name,
      evening: evening.name,
    });
    const isSent = await sendLink(`${address}/s/${guest.token}`, text);
    if (isSent && evening.guests.printed.get(guest.id) !== address) {
      await store.record(log, { kind: "printed", address, guests: [guest.id] });
    }
  };
  // The server may yet replace the token of a guest whom it does not have.
  const isKnown = log.confirmed.some(({ token }) => token === guest.token);
  return (
    <>
      <Row
        title={t("Send their link")}
        detail={t("By message. It opens on the party’s Wi-Fi.")}
        icon="arrow"
        onTap={isKnown && address ? send : needsTheLaptop}
      />
      <Row title={t("Show their code")} icon="qr" onTap={showCodes(laptop, log, [guest])} />
      <Row
        title={t("Print their slip")}
        icon="print"
        onTap={printed(laptop, `${log.id}/slips`, [
          `guest=${guest.id}`,
          ...byName ? ["where=elsewhere"] : [],
        ])}
      />
      <Row
        title={t("Replace their slip")}
        detail={t("If it is lost, or someone else has scanned it")}
        icon="swap"
        onTap={renew}
      />
    </>
  );
}

export function CodesPage({ log }: { log: Log }) {
  const close = () => back(toEvening(log));
  const { queue: [id, ...rest] = [], showing } = draft<Codes>();
  const name = namer(log.evening)(id);
  const known = log.evening.guests.has(id);
  const next = () => replace<Codes>(toEvening(log, "codes"), { showing, queue: rest });
  const action = known && rest.length
    ? <Button look="primary" onTap={next}>{t("Next guest")}</Button>
    : <Button look="primary" onTap={close}>{t("Done")}</Button>;
  return (
    <Page title={t("Guests’ codes")} back={close} actions={action} busy>
      {known
        ? (
          <QrCode
            title={name}
            source={`/print/${log.id}/code/${id}.svg?${showing}`}
            text={t("Only {name} may scan this.", { name })}
          />
        )
        : (
          <Empty
            title={t("That is everyone")}
            text={t("Each code works for the whole evening.")}
          />
        )}
    </Page>
  );
}
