// On a shared server: becoming a host, the link that brings their evenings back, and leaving.

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Page } from "../frame/page.tsx";
import { type Phone, usePhone } from "../frame/phone.ts";
import { Button } from "../ui/button.tsx";
import { TextForm } from "../ui/fields.tsx";
import { language, t } from "../ui/language.ts";
import { areYouSure, complain, toast } from "../ui/messages.ts";
import { back, go, moveAfter, path, replace } from "../ui/router.ts";
import { Row, Rows } from "../ui/rows.tsx";
import { SendLink } from "../ui/sending.tsx";
import { Empty, Notice } from "../ui/text.tsx";
import { InstallRow, isInstalled } from "./install.tsx";

/** The server keeps only a hash of the link. Its `mark` tells whether this one still works. */
interface Recovery {
  recovery: string | null;
  mark: string;
}

export function HostPage({ children }: { children?: ComponentChildren }) {
  const { laptop, preferences } = usePhone();
  const [needsCode, setNeedsCode] = useState(false);
  const enrol = async (code?: string) => {
    const { body, error } = await laptop.call<Recovery>("POST", "hosts", { body: { code } });
    if (error?.code === "code_needed") return setNeedsCode(true);
    if (error) return complain(error.message);
    if (body?.recovery) {
      preferences.remember("recovery", JSON.stringify(body));
      preferences.remember("recovery-seen", "no");
    }
    await laptop.sync();
    return true;
  };
  const host = (code?: string) => moveAfter(enrol(code), (enrolled) => enrolled && replace("/"));
  const start = <Button look="primary" onTap={() => host()}>{t("Start hosting")}</Button>;
  return (
    <Page
      title="Témoin"
      back={path() === "/host" && (() => back("/")) || undefined}
      actions={!needsCode && start}
    >
      <Empty
        title={t("Host an evening of party games")}
        text={t(
          "Témoin teaches the rules, deals the secret roles and keeps the score. No account is needed.",
        )}
      >
        <p>{t("A guest? Scan the code on your own slip.")}</p>
      </Empty>
      {needsCode && (
        <>
          <p>{t("This server is for friends. Type the code that they were given.")}</p>
          <TextForm label={t("Code")} action={t("Start hosting")} onSubmit={host} />
        </>
      )}
      <Rows>
        <Row
          title={t("Already a host?")}
          detail={t("Paste your recovery link, or type a pairing code")}
          icon="phone"
          to="/pair"
        />
        <PrivacyRow />
      </Rows>
      {children}
    </Page>
  );
}

function PrivacyRow() {
  return <Row title={t("What this server keeps")} icon="eye" href={`/privacy?lang=${language}`} />;
}

/** For the list of evenings: what a new host has yet to do. */
export function FirstSteps() {
  const { laptop, preferences } = usePhone();
  if (!laptop.isHost) return null;
  return (
    <>
      {preferences.recall("recovery-seen") === "no" && (
        <Notice
          text={t(
            "There is no password. If you lose this phone, a link brings your evenings back.",
          )}
        >
          <Button onTap={() => go("/recovery")}>{t("Keep my recovery link")}</Button>
        </Notice>
      )}
      {isSecureContext && !isInstalled() && (
        <Rows>
          <InstallRow />
        </Rows>
      )}
    </>
  );
}

export function RecoveryPage() {
  const { laptop, preferences } = usePhone();
  const kept: Recovery | null = JSON.parse(preferences.recall("recovery") || "null");
  useEffect(() => {
    preferences.remember("recovery-seen", "yes");
    laptop.call<Recovery>("GET", "recovery").then(({ body }) => {
      if (body && body.mark !== kept?.mark) preferences.choose("recovery", "");
    }, () => {});
  }, []);
  const renew = async () => {
    const text = t(
      "The former link stops working. Phones that have used it stay paired, until you unpair them.",
    );
    if (!(await areYouSure(t("Replace the recovery link?"), text, t("Replace it")))) return;
    const { body } = await laptop.call<Recovery>("POST", "recovery");
    if (body) preferences.choose("recovery", JSON.stringify(body));
  };
  return (
    <Page title={t("Recovery link")} back={() => back("/")} corner={false}>
      <p>
        {t(
          "Open it on a new phone, and all your evenings are there. Send it to yourself, and to nobody else: whoever has it can read them, secrets included.",
        )}
      </p>
      {kept?.recovery
        ? (
          <div class="invitation">
            <small>{kept.recovery}</small>
            <SendLink link={kept.recovery} label={t("Send it to myself")} />
          </div>
        )
        : (
          <p class="hint">
            {t("Your link was made on another phone. If you have lost it, replace it.")}
          </p>
        )}
      <Button look="quiet" onTap={renew}>{t("Replace it")}</Button>
    </Page>
  );
}

export function AccountRows() {
  const phone = usePhone();
  const hosts = phone.laptop.isPaired && phone.laptop.isHost;
  return (
    <Rows>
      {hosts
        ? (
          <Row
            title={t("Recovery link")}
            detail={t("Brings your evenings to a new phone")}
            icon="lock"
            to="/recovery"
          />
        )
        : (
          <Row
            title={t("Start hosting")}
            detail={t("Evenings of your own")}
            icon="plus"
            to="/host"
          />
        )}
      <PrivacyRow />
      {hosts && <Row title={t("Erase all my data")} icon="bin" onTap={() => eraseAll(phone)} />}
    </Rows>
  );
}

async function eraseAll({ store, laptop, preferences }: Phone): Promise<void> {
  const text = [
    t("Your evenings go for good from the server and from this phone. Slips, invitations and your recovery link stop working."),
    t("Your other phones are unpaired, and keep their copies. Saved files are not touched."),
  ];
  if (!(await areYouSure(t("Erase all your data?"), text.join("\n"), t("Erase")))) return;
  const { error } = await laptop.call("DELETE", "hosts/me", { patience: 60_000 });
  if (error) return complain(error.message);
  for (const log of [...store.logs.values()]) if (!log.cover.lent) await store.forget(log);
  for (const name of ["recovery", "recovery-seen", "paired", "place"]) {
    preferences.remember(name, "");
  }
  await laptop.sync();
  replace("/");
  toast(t("All your data is erased."));
}
