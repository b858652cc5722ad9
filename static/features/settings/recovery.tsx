// The link that brings a host's evenings to a new phone. The server keeps only its hash.

import { useEffect, useState } from "preact/hooks";
import { toApp } from "../../core/util/addresses.ts";
import { Button } from "../../ui/button.tsx";
import { whyNoLaptop } from "../../ui/frame/laptop.tsx";
import { Page } from "../../ui/frame/page.tsx";
import { usePhone } from "../../ui/frame/phone.ts";
import { useInterval } from "../../ui/hooks.ts";
import { t } from "../../ui/language.ts";
import { areYouSure, complain, guarded } from "../../ui/messages.ts";
import { back } from "../../ui/router.ts";
import { sendLink } from "../../ui/send_link.tsx";
import { Notice } from "../../ui/text.tsx";

export interface Recovery {
  recovery: string | null;
  /** Tells whether this link is still the one that works. */
  mark: string;
}

interface Status {
  /** Empty if there is no link. */
  mark: string;
  kept: boolean;
  /** This phone also has all of another host's evenings, which the link does not bring back. */
  split: boolean;
}

/** Undefined unless the server says so now: another phone may have replaced the link. */
export function useRecovery(): [Status | undefined, refresh: () => Promise<void>] {
  const { laptop } = usePhone();
  const [status, setStatus] = useState<Status>();
  const online = laptop.link === "online" && laptop.isHost;
  const refresh = async () => {
    const answer = online ? await laptop.call<Status>("GET", "recovery").catch(() => null) : null;
    setStatus(answer?.body ?? undefined);
  };
  useEffect(() => void refresh(), [online]);
  return [online ? status : undefined, refresh];
}

export function RecoveryPage() {
  const { laptop, preferences } = usePhone();
  const [status, refresh] = useRecovery();
  useInterval(5000, refresh); // Another phone may replace it meanwhile.
  const made: Recovery | null = JSON.parse(preferences.recall("recovery") || "null");
  const link = status && made?.mark === status.mark && made.recovery;
  const make = async () => {
    const { body } = await laptop.call<Recovery>("POST", "recovery");
    if (body) preferences.remember("recovery", JSON.stringify(body));
    await refresh();
  };
  useEffect(() => void (status?.mark === "" && guarded(make)()), [status?.mark]);
  const renew = async () => {
    const text = t(
      "The former link stops working. Phones that have used it stay paired, until you unpair them.",
    );
    if (await areYouSure(t("Replace the recovery link?"), text, t("Replace it"))) await make();
  };
  const keep = async () => {
    const { error } = await laptop.call("POST", "recovery/kept", { body: { mark: status?.mark } });
    if (error) complain(error.message);
    await refresh();
  };
  return (
    <Page title={t("Recovery link")} back={() => back(toApp())} corner={false}>
      {status?.split && (
        <Notice
          text={t(
            "This phone has the evenings of two hosts, so no recovery link brings them all back.",
          )}
        />
      )}
      {link ? <RecoveryLink link={link} onSent={keep} /> : status?.mark
        ? (
          <p>
            {t(
              "Your link was made on another phone or browser. If you do not have it, replace it.",
            )}
          </p>
        )
        : laptop.link === "online" || laptop.link === "unknown"
        ? <p class="lead">{t("One moment…")}</p>
        : <Notice text={whyNoLaptop(laptop)} />}
      {status?.mark && (
        <>
          {!status.kept && <Button onTap={keep}>{t("I have kept it")}</Button>}
          <Button look="quiet" onTap={renew}>{t("Replace it")}</Button>
        </>
      )}
    </Page>
  );
}

export function RecoveryLink({ link, onSent }: { link: string; onSent?(): unknown }) {
  const send = async () => await sendLink(link) && onSent?.();
  return (
    <>
      <p>
        {t(
          "Open it on a new phone, and all your evenings are there. Send it to yourself, and to nobody else: whoever has it can read them, secrets included.",
        )}
      </p>
      <div class="invitation">
        <small>{link}</small>
        <Button look="primary" icon="arrow" onTap={send}>{t("Send it to myself")}</Button>
      </div>
    </>
  );
}
