// Leaving for the laptop's new address, and arriving there.

import { useEffect, useState } from "preact/hooks";
import { moveIn } from "../../core/store/transfer.ts";
import { toApp } from "../../core/util/addresses.ts";
import { Button } from "../../ui/button.tsx";
import { TextForm } from "../../ui/fields.tsx";
import { chooseLanguage } from "../../ui/frame/languages.tsx";
import { Page, Waiting } from "../../ui/frame/page.tsx";
import { usePhone } from "../../ui/frame/phone.ts";
import { SaveRow } from "../../ui/frame/save_to_file.tsx";
import { pack, t, tn } from "../../ui/language.ts";
import { complain } from "../../ui/messages.ts";
import { back, draft, replace } from "../../ui/router.ts";
import { Row, Rows } from "../../ui/rows.tsx";
import { Bullets, Empty, Section } from "../../ui/text.tsx";
import { type Arrival, carryTo, unpack } from "./transfer_link.ts";

export function MovedRow() {
  if (pack.shared) return null;
  return (
    <Row
      title={t("Has the laptop moved?")}
      detail={t("Carry this phone’s evenings to its new address")}
      icon="swap"
      to={toApp("moved")}
    />
  );
}

export function MovedPage() {
  const phone = usePhone();
  const leave = (typed: string) => {
    const [, scheme, host, port] = typed.trim().match(/^(https?:\/\/)?([\w.-]+)(:\d+)?(\/.*)?$/i) ??
      [];
    if (!host) return complain(t("Type the address as the laptop shows it."));
    const usual = location.protocol === "http:" ? `:${location.port}` : ":1901";
    const address = `${scheme ?? "http://"}${host}${port ?? usual}`.toLowerCase();
    if (address !== location.origin) return carryTo(`${address}/`, phone, phone.store.kept());
    complain(t("This phone is already at that address."));
  };
  return (
    <Page title={t("Has the laptop moved?")} back={() => back(toApp("settings"))}>
      <p>
        {t(
          "On another network the laptop has another address, shown when Témoin starts. Type it here, and everything on this phone goes with you.",
        )}
      </p>
      <TextForm
        label={t("The laptop’s new address")}
        action={t("Carry everything there")}
        onSubmit={leave}
      />
      <Section title={t("Or by file")}>
        <p class="hint">
          {t("Save a file here, scan the laptop’s new QR code, then open the file in Settings.")}
        </p>
        {phone.store.deletions().length > 0 && (
          <p class="hint">
            {t("A file carries no deletion: you would have to delete those evenings again.")}
          </p>
        )}
        <Rows>
          <SaveRow title={t("Save every evening")} logs={phone.store.kept()} />
        </Rows>
      </Section>
    </Page>
  );
}

/** It waits for a tap, because any site could link here. */
export function ArrivePage() {
  const { store, laptop, preferences } = usePhone();
  const { transfer: packed = "-" } = draft<{ transfer: string }>();
  /** Null if it cannot be unpacked. */
  const [transfer, setTransfer] = useState<Arrival | null>();
  useEffect(() => void unpack(packed).catch(() => null).then(setTransfer), [packed]);
  if (transfer === undefined) return <Waiting />;
  const page = { title: t("A new address"), busy: true };
  const skip = <Button onTap={() => replace(toApp())}>{t("Cancel")}</Button>;
  if (!transfer) {
    const text = t(
      "Nothing is lost: it is all still at the old address. Go back, and save it to a file.",
    );
    return (
      <Page {...page} actions={skip}>
        <Empty title={t("The link was cut short")} text={text} />
      </Page>
    );
  }
  const settle = async () => {
    await moveIn(store, transfer);
    if (/^[0-9a-z]{16}$/.test(transfer.phoneId)) preferences.remember("phone", transfer.phoneId);
    chooseLanguage(preferences, transfer.language);
    replace(
      laptop.link === "unpaired" ? toApp("pair") : isSecureContext ? toApp("install") : toApp(),
    );
  };
  return (
    <Page
      {...page}
      actions={
        <>
          {skip}
          <Button look="primary" onTap={settle}>{t("Continue here")}</Button>
        </>
      }
    >
      <Empty
        title={t("Almost there")}
        text={t("This phone brings its settings, and whatever evenings are listed here.")}
      />
      <Bullets lines={transfer.evenings.map(({ name }) => name)} />
      {transfer.deletions.length > 0 && (
        <p>
          {tn(
            "{count} evening that you deleted will be deleted here too.",
            "{count} evenings that you deleted will be deleted here too.",
            transfer.deletions.length,
          )}
        </p>
      )}
    </Page>
  );
}
