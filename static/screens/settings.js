// The language, and the paired devices.

import { chooseLanguage, dated, language, pack, t } from "../language.js";
import { announce } from "../store/store.js";
import { call } from "../sync/api.js";
import { laptop, sync } from "../sync/sync.js";
import { back, draft, go, revise } from "../ui/router.js";
import { view } from "../ui/view.js";
import { button, chips, empty, paragraph, primary, rows, section } from "./parts/controls.js";
import { cornerButton } from "./parts/frame.js";

/** @typedef {import("./parts/frame.js").Page} Page */
/** @typedef {{id: string, label: string, paired_at: number, current: boolean}} Device */

/** @param {string} code */
async function switchTo(code) {
  await chooseLanguage(code);
  announce();
}

/** Switches to the next language, which it names. */
export function languageButton() {
  const codes = Object.keys(pack.languages);
  const next = codes[(codes.indexOf(language) + 1) % codes.length];
  return cornerButton(pack.languages[next], "globe", () => switchTo(next));
}

export function languageChips() {
  return chips(
    Object.entries(pack.languages).map(([code, label]) => ({
      label,
      pressed: code === language,
      tap: () => switchTo(code),
    })),
  );
}

/** @returns {Page} */
export function settingsPage() {
  const devices = {
    title: t("Paired devices"),
    detail: t("Add a co-host’s phone, or unpair one"),
    icon: "phone",
    tap: () => go("/devices"),
  };
  return {
    title: t("Settings"),
    back: () => back("/"),
    corner: [],
    body: [
      section(t("Language"), languageChips()),
      laptop.link !== "unpaired" && section(t("Phones and laptop"), rows([devices])),
    ],
  };
}

/** @type {Device[]} */
let devices = [];
let listedAt = 0;
/** Kept out of the history, where its key would outlive the screen. @type {{link: string, qr: string} | null} */
let invitation = null;

async function listDevices() {
  listedAt = performance.now();
  devices = (await call("GET", "devices").catch(() => ({ body: devices }))).body;
  announce();
  setTimeout(announce, 2100); // So that a phone appears as it pairs, while this screen is open.
}

/** @returns {Page} */
export function devicesPage() {
  const page = { title: t("Paired devices"), back: () => back("/settings"), corner: [] };
  if (laptop.link !== "online") {
    const text = t("The list is kept on the laptop. Move closer to it.");
    return { ...page, body: empty(t("Laptop out of reach"), text) };
  }
  if (!listedAt || performance.now() - listedAt > 2000) listDevices();
  const invite = async () => {
    invitation = (await call("POST", "invitations")).body;
    revise({ inviting: true });
  };
  const shown = draft().inviting ? invitation : null;
  return {
    ...page,
    body: [
      shown && invitationCard(shown),
      paragraph(t("These devices can run your evenings. Guests need no pairing."), "hint"),
      view("rows", { root: devices.map(deviceRow) }),
    ],
    actions: primary(t("Pair another device"), invite, { icon: "plus" }),
  };
}

/** @param {{link: string, qr: string}} shown */
function invitationCard({ link, qr }) {
  const code = new DOMParser().parseFromString(qr, "text/html").body.firstElementChild;
  return view("invitation", { qr: code, link });
}

/** @param {Device} device */
function deviceRow({ id, label, paired_at, current }) {
  const unpair = async () => {
    await call("DELETE", `devices/${id}`);
    await Promise.all([sync(), listDevices()]);
  };
  const date = dated(paired_at, { dateStyle: "medium", timeStyle: "short" });
  return view("row-with-action", {
    root: { "data-key": id },
    title: label,
    detail: current ? t("This device") : t("Paired on {date}", { date }),
    action: button(t("Unpair"), unpair, { class: "quiet" }),
  });
}
