// Getting each guest their QR slip: on paper, or from this phone's screen.

import { newId, newToken } from "../chance.js";
import { t } from "../language.js";
import { record } from "../store/store.js";
import { laptop } from "../sync/sync.js";
import { toast } from "../ui/messages.js";
import { back, draft, go, replace } from "../ui/router.js";
import { view } from "../ui/view.js";
import { button, empty, notice, primary } from "./parts/controls.js";
import { fromTheLaptop, printed } from "./parts/links.js";
import { namer } from "./parts/names.js";

/** @typedef {import("../store/log.js").Log} Log */

/** @param {Log} log @param {string[]} queue */
function showCodes(log, queue) {
  return fromTheLaptop(() => go(`/e/${log.id}/codes`, { queue, showing: newId() }));
}

/** @param {Log} log */
export function slipRows(log) {
  const present = log.evening.listed().filter((guest) => guest.status === "present");
  return [
    {
      title: t("Print the slips"),
      detail: t("One place card a guest, with the QR code to their role"),
      icon: "print",
      tap: printed(`${log.id}/slips`),
    },
    {
      title: t("Show the codes here"),
      detail: t("With no printer, each guest scans this screen in turn"),
      icon: "qr",
      tap: showCodes(
        log,
        present.map(({ id }) => id),
      ),
    },
  ];
}

/** @param {Log} log @param {import("../evening/evening.js").Guest} guest */
export function oneSlipRows(log, { id, token }) {
  /** @param {string} given */
  const give = (given) => record(log, { kind: "slip", guest: id, token: given });
  const renew = async () => {
    await give(newToken());
    toast(t("The old slip no longer works. Print or show the new one."), {
      undo: () => give(token),
    });
  };
  return [
    { title: t("Show their code"), icon: "qr", tap: showCodes(log, [id]) },
    {
      title: t("Print their slip"),
      icon: "print",
      tap: printed(`${log.id}/slips`, [`guest=${id}`]),
    },
    {
      title: t("Replace their slip"),
      detail: t("If it is lost, or someone else has scanned it"),
      icon: "swap",
      tap: renew,
    },
  ];
}

/** The guests whose codes name an address that the laptop no longer has. @param {Log} log */
export function misprinted({ evening }) {
  const { address } = laptop.summary;
  return evening
    .listed()
    .filter(({ id }) => address && (evening.printed.get(id) ?? address) !== address);
}

/** @param {Log} log */
export function movedNotice(log) {
  const [first] = misprinted(log);
  if (!first) return null;
  const text = t(
    "Slips were printed for {old}, where the laptop no longer is. Print them again, or ask guests to open {address} and type the code on their slip.",
    { old: log.evening.printed.get(first.id) ?? "", address: `${laptop.summary.address}/s` },
  );
  const show = fromTheLaptop(() => go(`/e/${log.id}/address`));
  return notice(text, button(t("Show that address"), show, { icon: "qr" }), "alarm");
}

/** @param {Log} log @returns {import("./parts/frame.js").Page} */
export function addressPage(log) {
  const body = view("guest-code", {
    name: `${laptop.summary.address}/s`,
    qr: { src: `/print/${log.id}/address.svg` },
    text: t("Scan this, then type the code inside your slip."),
  });
  return { title: t("Show that address"), back: () => back(`/e/${log.id}`), body };
}

/** @param {Log} log @returns {import("./parts/frame.js").Page} */
export function codesPage(log) {
  const close = () => back(`/e/${log.id}`);
  const page = { title: t("Guests’ codes"), back: close, busy: true };
  const [id, ...rest] = draft().queue ?? [];
  const guest = log.evening.guests.get(id);
  if (!guest) {
    const body = empty(t("That is everyone"), t("Each code works for the whole evening."));
    return { ...page, body, actions: primary(t("Done"), close) };
  }
  const name = namer(log.evening)(id);
  const body = view("guest-code", {
    name,
    // A new address each time, or the browser would show a replaced code from memory.
    qr: { src: `/print/${log.id}/code/${id}.svg?${draft().showing}` },
    text: t("Only {name} may scan this.", { name }),
  });
  const next = () => replace(`/e/${log.id}/codes`, { ...draft(), queue: rest });
  return {
    ...page,
    body,
    actions: rest.length ? primary(t("Next guest"), next) : primary(t("Done"), close),
  };
}
