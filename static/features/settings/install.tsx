// From plain HTTP to an installed app: trust the laptop's root, move to HTTPS, install.

import { toApp, toEvening } from "../../core/util/addresses.ts";
import { Button } from "../../ui/button.tsx";
import { Finding } from "../../ui/finding.tsx";
import { Page } from "../../ui/frame/page.tsx";
import { type Phone, usePhone } from "../../ui/frame/phone.ts";
import { t } from "../../ui/language.ts";
import { back, go } from "../../ui/router.ts";
import { Row, Rows } from "../../ui/rows.tsx";
import { Notice } from "../../ui/text.tsx";
import { beginInstalling, hasBegun, INSTALL } from "./secure_address.ts";
import { isApple, TrustStep, WhatTrustMeans } from "./trust.tsx";

export function isInstalled(): boolean {
  return matchMedia("(display-mode: standalone)").matches;
}

function canInstall({ laptop }: Phone): boolean {
  return isSecureContext || (laptop.isHost && Boolean(laptop.summary.installable));
}

export function InstallRow() {
  const phone = usePhone();
  if (!canInstall(phone)) return null;
  return (
    <Row
      title={t("Install Témoin")}
      detail={t("On the home screen, with no need of a network")}
      icon="plus"
      to={toApp("install")}
    />
  );
}

/** Made once: either answer ends it. Over HTTPS, the app already reloads with no network. */
export function InstallOffer() {
  const phone = usePhone();
  const { laptop, preferences } = phone;
  const isDue = !isSecureContext && !preferences.recall(INSTALL) && laptop.link === "online";
  if (!isDue || !canInstall(phone)) return null;
  const close = () => preferences.choose(INSTALL, "offered");
  const accept = () => {
    close();
    go(toApp("install"));
  };
  return (
    <Notice text={t("Installed on this phone, the app always opens, even with no network.")}>
      <Button onTap={accept}>{t("Install Témoin")}</Button>
      <Button look="quiet" onTap={close}>{t("No, thanks")}</Button>
    </Notice>
  );
}

export function InstallPage() {
  const phone = usePhone();
  const { files, store, preferences, laptop: { summary: { secure } } } = phone;
  const log = store.logs.get(preferences.lastEvening);
  const leave = () => back(log && !log.header.deleted ? toEvening(log) : toApp());
  const isWaiting = !isSecureContext && hasBegun(phone);
  // A proxy's certificate, or the user's own, is trusted already.
  const needsTrust = isSecureContext
    ? location.port === String(secure?.port) && Boolean(secure?.fingerprint)
    : secure?.fingerprint !== "";
  // A certificate warning that was only clicked through allows no worker.
  const isRefused = isSecureContext && files.kept && !files.inWorker;
  const fingerprint = needsTrust && (isWaiting || isRefused) && secure?.fingerprint;
  const isOnHomeScreen = isInstalled() || files.wasInstalled;

  const actions = !isSecureContext
    ? !isWaiting && (
      <Button look="primary" onTap={() => beginInstalling(phone)}>{t("Start")}</Button>
    )
    : files.offer
    ? (
      <Button look="primary" icon="save" onTap={() => files.install()}>
        {t("Install Témoin")}
      </Button>
    )
    : files.inWorker && (
      <Button look={isOnHomeScreen ? "primary" : undefined} onTap={leave}>{t("Done")}</Button>
    );
  return (
    <Page title={t("Install Témoin")} back={leave} actions={actions}>
      {!isWaiting && (
        <p class="lead">
          {files.inWorker
            ? t("This phone has all of Témoin. It opens and reloads with no network.")
            : t("Installed on this phone, the app always opens, even with no network.")}
        </p>
      )}
      <Rows>
        {needsTrust && <TrustStep done={files.inWorker} explained={Boolean(fingerprint)} />}
        <Finding
          good={files.inWorker}
          title={t("Keep the app on this phone")}
          advice={isRefused
            ? t("This browser has refused. Try in Safari or Chrome, outside a private window.")
            : t("This happens by itself.")}
        />
        <Finding good={isOnHomeScreen} title={t("Put it on the home screen")}>
          {files.inWorker && !files.offer && <ByHand />}
        </Finding>
      </Rows>
      {fingerprint && <WhatTrustMeans fingerprint={fingerprint} />}
    </Page>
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
