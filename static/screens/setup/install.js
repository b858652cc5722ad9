// From plain HTTP to an installed app: trust the laptop's root, move to HTTPS, install.

import { t } from "../../language.js";
import { announce } from "../../store/store.js";
import { call } from "../../sync/api.js";
import { offline } from "../../sync/files.js";
import { laptop, sync } from "../../sync/sync.js";
import { toast } from "../../ui/messages.js";
import { back, draft, revise } from "../../ui/router.js";
import { view } from "../../ui/view.js";
import { chips, empty, notice, paragraph, primary } from "../parts/controls.js";
import { everyLog } from "./files.js";
import { carryTo } from "./moving.js";

/** The browser's own offer to install, kept until the organiser asks. @type {any} */
let offer = null;
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  offer = event;
  announce();
});

// An iPad calls itself a Mac.
const isApple = /iPhone|iPad|Mac/.test(navigator.userAgent);

/** @returns {import("../parts/frame.js").Page} */
export function installPage() {
  const page = { title: t("Install Témoin"), back: () => back("/settings") };
  if (isSecureContext) return { ...page, ...install() };
  const { secure } = laptop.summary;
  if (!secure) return { ...page, body: view("install-why") };
  const system = draft().system ?? (isApple ? "apple" : "android");
  const systems = Object.entries({ apple: "iPhone", android: "Android" }).map(([key, label]) => ({
    label,
    pressed: key === system,
    tap: () => revise({ system: key }),
  }));
  const trust = [
    chips(systems),
    view(`trust-${system}`),
    view("trust-meaning", { print: secure.fingerprint }),
  ];
  return {
    ...page,
    body: secure.fingerprint
      ? trust
      : paragraph(t("The laptop has a certificate of its own: there is nothing to set up.")),
    actions: primary(t("Check, and go on"), () => cross(secure.port)),
  };
}

/** Asks first, so that the organiser never meets a certificate warning. @param {number} port */
async function cross(port) {
  const origin = `https://${location.hostname}:${port}`;
  const options = { mode: /** @type {const} */ ("no-cors"), signal: AbortSignal.timeout(6000) };
  if (!(await fetch(`${origin}/manifest.webmanifest`, options).catch(() => null))) {
    const text = t(
      "This phone does not trust the laptop yet, or cannot reach it. Go through the steps again.",
    );
    return toast(text, { problem: true });
  }
  await sync();
  const { link } = (await call("POST", "invitations")).body;
  // The laptop has everything else, and will hand it to the new address.
  await carryTo(
    `${origin}${new URL(link).pathname}?carrying`,
    everyLog().filter((log) => log.outbox.length),
  );
}

function install() {
  const ready = offline.worker
    ? paragraph(t("This phone has all of Témoin. It opens and reloads with no network."), "lead")
    : notice(
        t("Not ready yet. If this stays, the phone does not fully trust the laptop’s certificate."),
      );
  if (matchMedia("(display-mode: standalone)").matches) {
    return { body: [empty(t("Installed"), t("Open it from your home screen.")), ready] };
  }
  const prompt = async () => {
    await offer.prompt();
    offer = null;
    announce();
  };
  return {
    body: [ready, !offer && view(isApple ? "install-apple" : "install-android")],
    actions: offer && primary(t("Install Témoin"), prompt, { icon: "save" }),
  };
}
