// How to make a phone trust the laptop's root certificate.

import { Finding } from "../../ui/finding.tsx";
import { Icon } from "../../ui/icons.tsx";
import { t } from "../../ui/language.ts";

// An iPad calls itself a Mac.
export const isApple = /iPhone|iPad|Mac/.test(navigator.userAgent);
const forThisPhone = isApple ? onApple : onAndroid;

/** The phone says nothing of the steps taken in its settings, so they are ticked off as one. */
export function TrustStep({ done, explained }: { done: boolean; explained: boolean }) {
  return (
    <Finding
      good={done}
      title={t("Trust the laptop")}
      advice={!explained && t("Once, in this phone’s settings")}
    >
      {explained && <Instructions />}
    </Finding>
  );
}

function Instructions() {
  const { download, steps } = forThisPhone();
  return (
    <ol class="steps">
      <li>
        {download}{" "}
        <a class="button" href="/temoin-root.crt">
          <Icon name="save" />
          {t("Download the certificate")}
        </a>
      </li>
      {steps.map((step) => <li key={step}>{step}</li>)}
      <li>
        {t(
          "Come back here. If this step is not ticked, close the browser and open it again, then check the laptop’s firewall.",
        )}
      </li>
    </ol>
  );
}

export function WhatTrustMeans({ fingerprint }: { fingerprint: string }) {
  return (
    <div class="notice">
      <h2 class="rubric">{t("What this means")}</h2>
      <p>
        {t(
          "Your phone will believe this laptop about who a site is. The certificate is limited to local addresses, but not every phone enforces that: do this only with a laptop that you trust. Guests never need it.",
        )}
      </p>
      <p>{forThisPhone().removal}</p>
      <small>
        SHA-256 <span>{fingerprint}</span>
      </small>
    </div>
  );
}

function onApple() {
  return {
    download: t("In Safari, download the certificate, and tap Allow."),
    steps: [
      t("Open Settings, tap Profile Downloaded, then Install."),
      t("In Settings, General, About, Certificate Trust Settings, switch on “Temoin root”."),
    ],
    removal: t(
      "To remove it: Settings, General, VPN & Device Management, “Temoin root”, Remove Profile.",
    ),
  };
}

function onAndroid() {
  return {
    download: t("Download the certificate. If Android refuses to open it, close that message."),
    steps: [
      t("In Settings, search for “CA certificate”, and choose Install anyway."),
      t("Choose temoin-root.crt among your downloads."),
    ],
    removal: t(
      "To remove it: in Settings, search for “Trusted credentials”, open User, then “Temoin root”.",
    ),
  };
}
