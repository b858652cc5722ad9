// The paired devices, and inviting another.

import { dated, t } from "../../language.js";
import { announce } from "../../store/store.js";
import { call } from "../../sync/api.js";
import { laptop, sync } from "../../sync/sync.js";
import { back, draft, replace, revise } from "../../ui/router.js";
import { view } from "../../ui/view.js";
import { button, empty, paragraph, primary } from "../parts/controls.js";

/** @typedef {import("../parts/frame.js").Page} Page */
/** @typedef {{id: string, label: string, paired_at: number, current: boolean}} Device */
/** @typedef {{link: string, code: string, qr: string}} Invitation */

/** @type {Device[]} */
let devices = [];
let listedAt = 0;
/** Kept out of the history, where its key would outlive the screen. @type {Invitation | null} */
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

/** @param {Invitation} shown */
function invitationCard({ link, code, qr }) {
  const drawing = new DOMParser().parseFromString(qr, "text/html").body.firstElementChild;
  return view("invitation", { qr: drawing, code, link });
}

/** @param {Device} device */
function deviceRow({ id, label, paired_at, current }) {
  const unpair = async () => {
    await call("DELETE", `devices/${id}`);
    invitation = null; // The laptop has cancelled it.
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

let invited = false;

/** What the laptop's own browser opens on, so that nobody needs the terminal. @returns {Page} */
export function laptopPage() {
  const renew = async () => {
    invitation = (await call("POST", "invitations")).body;
    announce();
  };
  // Once only: a code that renewed itself would let the room pair all evening.
  if (!invited && laptop.link === "online") {
    invited = true;
    renew().catch(() => {});
  }
  return {
    title: t("Pair your phone"),
    body: invitation ? invitationCard(invitation) : paragraph(t("One moment…"), "lead"),
    actions: [button(t("New code"), renew), primary(t("See my evenings"), () => replace("/"))],
  };
}
