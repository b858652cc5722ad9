// Pairing by a typed code: an app on the home screen is not what the camera opens.

import { toApp } from "../../core/util/addresses.ts";
import { TextForm } from "../../ui/fields.tsx";
import { Page } from "../../ui/frame/page.tsx";
import { usePhone } from "../../ui/frame/phone.ts";
import { t } from "../../ui/language.ts";
import { back, moveAfter, replace } from "../../ui/router.ts";
import { join } from "./joining.ts";

export function PairPage() {
  const phone = usePhone();
  const pair = async (code: string) => {
    // Nor is it what a link in a message opens, so a whole link may be pasted here.
    const [link] = code.match(/\/(pair|recover)\/[0-9a-z]+/) ?? [];
    if (link) return location.assign(link);
    await moveAfter(join(phone, "pair", { code }), (accepted) => accepted && replace(toApp()));
  };
  return (
    <Page title={t("Pair this device")} back={() => back(toApp())}>
      <p>
        {t(
          "Type the eight characters under the QR code, on the laptop or on a paired device.",
        )}
      </p>
      <TextForm label={t("Pairing code")} action={t("Pair this device")} onSubmit={pair} />
    </Page>
  );
}
