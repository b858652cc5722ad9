// Starts the laptop's HTTPS, and moves this phone there as soon as it trusts the certificate.

import { Unreachable } from "../../core/sync/transport.ts";
import { toApp } from "../../core/util/addresses.ts";
import { answers } from "../../platform/network.ts";
import type { Phone } from "../../ui/frame/phone.ts";
import { complain } from "../../ui/messages.ts";
import { path } from "../../ui/router.ts";
import { nameToMoveTo } from "./lasting_name.ts";
import { moveTo } from "./transfer_link.ts";

/** The preference that holds the host's answer: "begun", "offered", or none yet. */
export const INSTALL = "install";

export function hasBegun({ laptop, preferences }: Phone): boolean {
  return preferences.recall(INSTALL) === "begun" && Boolean(laptop.summary.secure);
}

/** Under the laptop's lasting name if this phone reaches it, else under this address. */
export async function beginInstalling(phone: Phone): Promise<void> {
  const { laptop, preferences } = phone;
  const { installable, secure } = laptop.summary;
  const coversName = installable && secure?.fingerprint !== ""; // A user's own certificate does not.
  const origin = coversName ? await nameToMoveTo(phone) : "";
  const body = { host: new URL(origin || location.origin).hostname };
  const { error } = await laptop.call("POST", "https", { body, timeout: 20_000 });
  if (error) return complain(error.message);
  preferences.choose(INSTALL, "begun");
  await (origin ? moveTo(phone, origin, toApp("install")) : laptop.sync());
}

/**
 * Tries all the time on the install screen, and once elsewhere: the laptop's QR code, an old tab
 * and Back all lead to plain HTTP. It asks first, so that nobody meets a certificate warning.
 */
export function followHttps(phone: Phone, isBusy: () => boolean): void {
  if (isSecureContext) return;
  const { laptop } = phone;
  const mayMove = () => hasBegun(phone) && !isBusy() && !path().includes("/g/");
  let [tried, isTrying] = [false, false];
  addEventListener("pageshow", () => tried = false);

  laptop.synced.listen(async () => {
    if (isTrying || !mayMove() || (tried && path() !== toApp("install"))) return;
    tried = isTrying = true;
    try {
      const origin = `https://${location.hostname}:${laptop.summary.secure?.port}`;
      if (await answers(origin) && mayMove()) await moveTo(phone, origin, path());
    } catch (error) {
      if (!(error instanceof Unreachable)) throw error;
    } finally {
      isTrying = false;
    }
  });
}
