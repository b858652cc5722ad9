// On a shared server: becoming a host, what they have yet to do, and leaving.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { toApp } from "../../core/util/addresses.ts";
import { Button } from "../../ui/button.tsx";
import { TextForm } from "../../ui/fields.tsx";
import { Page } from "../../ui/frame/page.tsx";
import { type Phone, usePhone } from "../../ui/frame/phone.ts";
import { language, t } from "../../ui/language.ts";
import { areYouSure, complain, toast } from "../../ui/messages.ts";
import { back, go, moveAfter, path, replace } from "../../ui/router.ts";
import { Row, Rows } from "../../ui/rows.tsx";
import { Empty, Notice } from "../../ui/text.tsx";
import { InstallRow, isInstalled } from "./install.tsx";
import { join } from "./joining.ts";
import { type Recovery, useRecovery } from "./recovery.tsx";

export function HostPage({ children }: { children?: ComponentChildren }) {
  const { laptop, preferences } = usePhone();
  const [needsCode, setNeedsCode] = useState(false);
  const enrol = async (code?: string) => {
    const { body, error } = await laptop.call<Recovery>("POST", "hosts", { body: { code } });
    if (error?.code === "code_needed") return setNeedsCode(true);
    if (error) return complain(error.message);
    if (body?.recovery) preferences.remember("recovery", JSON.stringify(body));
    await laptop.sync();
    return true;
  };
  const host = (code?: string) =>
    moveAfter(enrol(code), (enrolled) => enrolled && replace(toApp()));
  const start = <Button look="primary" onTap={() => host()}>{t("Start hosting")}</Button>;
  return (
    <Page
      title="Témoin"
      back={path() === toApp("host") && (() => back(toApp())) || undefined}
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
          to={toApp("pair")}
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
  const phone = usePhone();
  const { laptop, preferences } = phone;
  const [status, refresh] = useRecovery();
  if (!laptop.isHost) return null;
  const isSplit = status?.split && !preferences.recall("split-later");
  return (
    <>
      {isSplit && (
        <Notice
          text={t(
            "This phone has the evenings of two hosts, so no recovery link brings them all back.",
          )}
        >
          <Button onTap={() => unite(phone).then(refresh)}>
            {t("Bring the evenings together")}
          </Button>
          <Button look="quiet" onTap={() => preferences.choose("split-later", "yes")}>
            {t("Later")}
          </Button>
        </Notice>
      )}
      {status && !status.kept && !isSplit && (
        <Notice
          text={t(
            "There is no password. If you lose this phone, a link brings your evenings back.",
          )}
        >
          <Button onTap={() => go(toApp("recovery"))}>{t("Keep my recovery link")}</Button>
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

async function unite(phone: Phone): Promise<void> {
  if (await join(phone, "hosts/join")) toast(t("This phone’s evenings all have the same host."));
}

export function AccountRows() {
  const phone = usePhone();
  const [status, refresh] = useRecovery();
  const hosts = phone.laptop.isPaired && phone.laptop.isHost;
  return (
    <Rows>
      {hosts
        ? (
          <Row
            title={t("Recovery link")}
            detail={t("Brings your evenings to a new phone")}
            icon="lock"
            to={toApp("recovery")}
          />
        )
        : (
          <Row
            title={t("Start hosting")}
            detail={t("Evenings of your own")}
            icon="plus"
            to={toApp("host")}
          />
        )}
      {status?.split && (
        <Row
          title={t("Bring the evenings together")}
          detail={t("This phone has the evenings of two hosts")}
          icon="swap"
          onTap={() => unite(phone).then(refresh)}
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
  const borrows = store.living().some((log) => log.header.lent);
  if (borrows) text.push(t("Another host’s evenings are on this phone too. They are not erased."));
  if (!(await areYouSure(t("Erase all your data?"), text.join("\n"), t("Erase")))) return;
  const { error } = await laptop.call("DELETE", "hosts/me", { timeout: 60_000 });
  if (error) return complain(error.message);
  for (const log of [...store.logs.values()]) if (!log.header.lent) await store.forget(log);
  for (const name of ["recovery", "paired", "place"]) {
    preferences.remember(name, "");
  }
  await laptop.sync();
  replace(toApp());
  toast(
    borrows
      ? t("Your data is erased, but not the other host’s evenings.")
      : t("All your data is erased."),
  );
}
