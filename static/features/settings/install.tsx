// From plain HTTP to an installed app: trust the laptop's root, move to HTTPS, install.

import { toApp } from "../../core/util/addresses.ts";
import { Button } from "../../ui/button.tsx";
import { Page } from "../../ui/frame/page.tsx";
import { type Phone, usePhone } from "../../ui/frame/phone.ts";
import { pack, t } from "../../ui/language.ts";
import { complain } from "../../ui/messages.ts";
import { back } from "../../ui/router.ts";
import { Row } from "../../ui/rows.tsx";
import { Empty, Notice } from "../../ui/text.tsx";
import { invite } from "./pairing_link.tsx";
import { carryTo } from "./transfer_link.ts";
import { isApple, Trust } from "./trust.tsx";

export function isInstalled(): boolean {
  return matchMedia("(display-mode: standalone)").matches;
}

export function InstallRow() {
  const { laptop } = usePhone();
  // Moving to the laptop's HTTPS takes an invitation, which only a host can make.
  if (!isSecureContext && (pack.shared || !laptop.isHost)) return null;
  return (
    <Row
      title={t("Install Témoin")}
      detail={t("On the home screen, with no need of a network")}
      icon="plus"
      to={toApp("install")}
    />
  );
}

export function InstallPage() {
  const phone = usePhone();
  const { files, laptop: { summary: { secure } } } = phone;
  const page = { title: t("Install Témoin"), back: () => back(toApp("settings")) };
  if (isSecureContext) {
    const installed = isInstalled();
    const install = (
      <Button look="primary" icon="save" onTap={() => files.install()}>
        {t("Install Témoin")}
      </Button>
    );
    return (
      <Page {...page} actions={!installed && files.offer && install}>
        {installed && <Empty title={t("Installed")} text={t("Open it from your home screen.")} />}
        {files.inWorker
          ? (
            <p class="lead">
              {t("This phone has all of Témoin. It opens and reloads with no network.")}
            </p>
          )
          : (
            <Notice
              text={t(
                "Not ready yet. If this stays, the phone does not fully trust the laptop’s certificate.",
              )}
            />
          )}
        {!installed && !files.offer && <ByHand />}
      </Page>
    );
  }
  if (!secure) {
    return (
      <Page {...page}>
        <Why />
      </Page>
    );
  }
  return (
    <Page
      {...page}
      actions={
        <Button
          look="primary"
          onTap={() => cross(phone, secure.port)}
        >
          {t("Check, and go on")}
        </Button>
      }
    >
      {secure.fingerprint
        ? <Trust fingerprint={secure.fingerprint} />
        : <p>{t("The laptop has a certificate of its own: there is nothing to set up.")}</p>}
    </Page>
  );
}

function Why() {
  if (pack.shared) return <p>{t("Installing needs an address that starts with https.")}</p>;
  return (
    <Empty
      title={t("You do not have to")}
      text={t(
        "As it is, Témoin goes on working out of the laptop’s range. Just do not reload the page there.",
      )}
    >
      <p>
        {t(
          "Installed, it also reloads with no network, and most phones keep the screen on while a timer runs. For that, start Témoin on the laptop with this command, then come back here.",
        )}
      </p>
      <p>
        <code>temoin --https</code>
      </p>
    </Empty>
  );
}

function ByHand() {
  if (!isApple) return <p>{t("In the browser’s menu, tap Install app, or Add to Home screen.")}</p>;
  return (
    <ol class="steps">
      <li>{t("In Safari, tap Share, then Add to Home Screen.")}</li>
      <li>
        {t("Open Témoin from the home screen, near the laptop. If it asks, type a pairing code.")}
      </li>
    </ol>
  );
}

/** Asks first, so that the organiser never meets a certificate warning. */
async function cross(phone: Phone, port: number): Promise<void> {
  const origin = `https://${location.hostname}:${port}`;
  const options = { mode: "no-cors", signal: AbortSignal.timeout(6000) } as const;
  if (!(await fetch(`${origin}/manifest.webmanifest`, options).catch(() => null))) {
    return complain(
      t("This phone does not trust the laptop yet, or cannot reach it. Go through the steps again."),
    );
  }
  await phone.laptop.sync();
  const { link } = await invite(phone.laptop);
  // The laptop has everything else, and will hand it to the new address.
  const unsent = phone.store.kept().filter((log) => log.outbox.length);
  await carryTo(`${origin}${new URL(link).pathname}?carrying`, phone, unsent);
}
