// A new address is a new origin, with empty storage. The logs go there in the link's fragment,
// which is never sent over the network.

import { chooseLanguage, language, pack, t } from "../../language.js";
import { backupOf, readBackup, restore } from "../../store/backup.js";
import { phoneId, remember } from "../../store/preferences.js";
import { announce } from "../../store/store.js";
import { laptop } from "../../sync/sync.js";
import { toast } from "../../ui/messages.js";
import { back, draft, replace } from "../../ui/router.js";
import {
  bullets,
  button,
  empty,
  paragraph,
  primary,
  rows,
  section,
  textForm,
} from "../parts/controls.js";
import { everyLog, saveRow } from "./files.js";

/** @typedef {import("../parts/frame.js").Page} Page */

const LONGEST = 1_500_000; // Chrome takes addresses of 2 MB.

export function movedRow() {
  const detail = t("Carry this phone’s evenings to its new address");
  return { title: t("Has the laptop moved?"), detail, icon: "swap", to: "/moved" };
}

/** @param {string} address Where the app is now. @param {import("../../store/log.js").Log[]} logs */
export async function carryTo(address, logs = everyLog()) {
  const json = JSON.stringify({ ...backupOf(logs), phone: phoneId(), language });
  const packed = new Blob([json]).stream().pipeThrough(new CompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const luggage = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  if (luggage.length <= LONGEST) location.assign(`${address}#/arrive?${luggage}`);
  else toast(t("This is too much for a link. Save it to a file instead."), { problem: true });
}

/** @returns {Page} */
export function movedPage() {
  /** @param {string} typed */
  const leave = (typed) => {
    const [, scheme, host, port] =
      typed.trim().match(/^(https?:\/\/)?([\w.-]+)(:\d+)?(\/.*)?$/i) ?? [];
    if (!host) return toast(t("Type the address as the terminal shows it."), { problem: true });
    const usual = location.protocol === "http:" ? `:${location.port}` : ":1901";
    const address = `${scheme ?? "http://"}${host}${port ?? usual}`.toLowerCase();
    if (address !== location.origin) return carryTo(`${address}/`);
    toast(t("This phone is already at that address."), { problem: true });
  };
  return {
    title: t("Has the laptop moved?"),
    back: () => back("/settings"),
    body: [
      paragraph(
        t(
          "On another network the laptop has another address, which its terminal shows. Type it here, and everything on this phone goes with you, unsent entries included.",
        ),
      ),
      textForm(t("The laptop’s new address"), t("Carry everything there"), "", leave),
      section(
        t("Or by file"),
        paragraph(
          t("Save a file here, scan the laptop’s new QR code, then open the file in Settings."),
          "hint",
        ),
        rows([saveRow(t("Save every evening"))]),
      ),
    ],
  };
}

/** What the draft's luggage holds, once it is unpacked. @type {{luggage: string, data?: any, evenings?: import("../../store/backup.js").Saved[] | null}} */
let unpacked = { luggage: "" };

/** @param {string} luggage */
async function unpack(luggage) {
  unpacked = { luggage };
  try {
    const bytes = Uint8Array.from(atob(luggage), (letter) => letter.charCodeAt(0));
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
    const data = await new Response(stream).json();
    unpacked = { luggage, data, evenings: readBackup(data) };
  } catch {
    unpacked = { luggage, evenings: null };
  }
  announce();
}

/** It waits for a tap, because any site could link here. @returns {Page | undefined} */
export function arrivePage() {
  const { luggage = "-" } = draft();
  if (unpacked.luggage !== luggage) unpack(luggage);
  const { data, evenings } = unpacked;
  if (evenings === undefined) return undefined;
  const page = { title: t("A new address"), busy: true };
  const skip = button(t("Cancel"), () => replace("/"));
  if (!evenings) {
    const text = t(
      "Nothing is lost: it is all still at the old address. Go back, and save it to a file.",
    );
    return { ...page, body: empty(t("The link was cut short"), text), actions: skip };
  }
  const settle = async () => {
    await restore(evenings, laptop.summary.deleted);
    if (/^[0-9a-z]{16}$/.test(data.phone)) remember("phone", data.phone);
    if (Object.hasOwn(pack.languages, data.language)) await chooseLanguage(data.language);
    replace(laptop.link === "unpaired" ? "/pair" : isSecureContext ? "/install" : "/");
  };
  return {
    ...page,
    body: [
      empty(
        t("Almost there"),
        t("This phone brings its settings, and whatever evenings are listed here."),
      ),
      bullets(evenings.map(({ name }) => name)),
    ],
    actions: [skip, primary(t("Continue here"), settle)],
  };
}
