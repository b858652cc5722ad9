// Leaving for the laptop's new address, and arriving there.

import { useEffect, useState } from "preact/hooks";
import { moveIn } from "../../core/store/transfer.ts";
import { type Address, toApp } from "../../core/util/addresses.ts";
import { Button } from "../../ui/button.tsx";
import { TextForm } from "../../ui/fields.tsx";
import { chooseLanguage } from "../../ui/frame/languages.tsx";
import { Page } from "../../ui/frame/page.tsx";
import { type Phone, usePhone } from "../../ui/frame/phone.ts";
import { SaveRow } from "../../ui/frame/save_to_file.tsx";
import { pack, t, tn } from "../../ui/language.ts";
import { complain } from "../../ui/messages.ts";
import { back, draft, replace } from "../../ui/router.ts";
import { Row, Rows } from "../../ui/rows.tsx";
import { Bullets, Empty, Section } from "../../ui/text.tsx";
import { STAYS } from "./lasting_name.ts";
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

/** Settles in with no tap. False unless the laptop vouches for the link. */
async function arrive({ store, laptop, preferences }: Phone, arrival: Arrival): Promise<boolean> {
  const { move } = arrival;
  if (!move) return false;
  const isNew = !laptop.wasPaired;
  const answer = await laptop.call("POST", `moves/${encodeURIComponent(move.key)}`).catch(() =>
    null
  );
  if (answer?.status !== 204) return false;
  if (isNew) {
    for (const [name, value] of Object.entries(move.preferences)) preferences.remember(name, value);
  }
  await moveIn(store, arrival);
  chooseLanguage(preferences, arrival.language);
  await laptop.sync();
  replace(move.screen as Address);
  if (move.sheet?.startsWith("/print/")) location.assign(move.sheet);
  return true;
}

/** Any site could link here, so a link that the laptop does not know waits for a tap. */
export function ArrivePage() {
  const phone = usePhone();
  const { store, laptop, preferences } = phone;
  const { transfer: packed = "-" } = draft<{ transfer: string }>();
  /** Null if it cannot be unpacked. */
  const [transfer, setTransfer] = useState<Arrival | null>();
  useEffect(() => {
    unpack(packed).catch(() => null).then(async (arrival) => {
      if (!(arrival && await arrive(phone, arrival))) setTransfer(arrival);
    });
  }, [packed]);
  const page = { title: t("A new address"), busy: true };
  if (transfer === undefined) {
    return (
      <Page {...page}>
        <p class="lead">{t("One moment…")}</p>
      </Page>
    );
  }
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
    preferences.remember(STAYS, "yes");
    replace(
      laptop.link === "unpaired" ? toApp("pair") : toApp(),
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
