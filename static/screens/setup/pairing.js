// Pairing by a typed code: an app on the home screen is not what the camera opens.

import { t } from "../../language.js";
import { call } from "../../sync/api.js";
import { sync } from "../../sync/sync.js";
import { toast } from "../../ui/messages.js";
import { back, replace } from "../../ui/router.js";
import { paragraph, textForm } from "../parts/controls.js";

function codeForm() {
  return textForm(t("Pairing code"), t("Pair this device"), "", async (code) => {
    const { body } = await call("POST", "pair", { body: { code } });
    if (body?.error) return toast(body.error.message, { problem: true });
    await sync();
    replace("/");
  });
}

/** @returns {import("../parts/frame.js").Page} */
export function pairPage() {
  const text = t(
    "Type the eight characters under the QR code, in the laptop’s terminal or on a paired device.",
  );
  return {
    title: t("Pair this device"),
    back: () => back("/"),
    body: [paragraph(text), codeForm()],
  };
}
