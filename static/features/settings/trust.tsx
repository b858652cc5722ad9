// How to make a phone trust the laptop's root certificate.

import { Chip, Chips } from "../../ui/chips.tsx";
import { Icon } from "../../ui/icons.tsx";
import { t } from "../../ui/language.ts";
import { draft, revise } from "../../ui/router.ts";

// An iPad calls itself a Mac.
export const isApple = /iPhone|iPad|Mac/.test(navigator.userAgent);

type Draft = { system: "apple" | "android" };

export function Trust({ fingerprint }: { fingerprint: string }) {
  const { system = isApple ? "apple" : "android" } = draft<Draft>();
  const { download, steps, removal } = system === "apple" ? onApple() : onAndroid();
  return (
    <>
      <Chips>
        <Chip
          label="iPhone"
          pressed={system === "apple"}
          onTap={() => revise<Draft>({ system: "apple" })}
        />
        <Chip
          label="Android"
          pressed={system === "android"}
          onTap={() => revise<Draft>({ system: "android" })}
        />
      </Chips>
      <div class="stack close">
        <ol class="steps">
          <li>
            {download}{" "}
            <a class="button" href="/temoin-root.crt">
              <Icon name="save" />
              {t("Download the certificate")}
            </a>
          </li>
          {steps.map((step) => <li key={step}>{step}</li>)}
          <li>{t("Come back here, and check.")}</li>
        </ol>
        <p class="hint">{removal}</p>
      </div>
      <div class="notice">
        <h2 class="rubric">{t("What this means")}</h2>
        <p>
          {t(
            "Your phone will believe this laptop about who a site is. The certificate is limited to local addresses, but not every phone enforces that: do this only with a laptop that you trust. Guests never need it.",
          )}
        </p>
        <small>
          SHA-256 <span>{fingerprint}</span>
        </small>
      </div>
    </>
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
