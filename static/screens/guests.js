// The guest list.

import { newToken } from "../chance.js";
import { newName } from "../evening/entry.js";
import { attempt, Refusal } from "../games/fields.js";
import { t, tn } from "../language.js";
import { phoneId } from "../store/preferences.js";
import { record } from "../store/store.js";
import { toast } from "../ui/messages.js";
import { back, replace, up } from "../ui/router.js";
import { view } from "../ui/view.js";
import { describe, evenings } from "./evenings.js";
import { previewFile, previewText, readHere } from "./guest_import.js";
import {
  button,
  chips,
  empty,
  paragraph,
  primary,
  rows,
  section,
  textForm,
} from "./parts/controls.js";
import { namer, tidy } from "./parts/names.js";
import { filePicker } from "./setup/files.js";
import { oneSlipRows } from "./slips.js";

/** @typedef {import("../store/log.js").Log} Log */
/** @typedef {import("./parts/frame.js").Page} Page */

/** Adds them all, or none. @param {Log} log @param {string[]} names */
async function addGuests(log, names) {
  const known = new Set(log.evening.listed().map((guest) => guest.name.toLowerCase()));
  const twice = names.find((name) => known.size === known.add(name.toLowerCase()).size);
  await record(log, ...names.map((name) => ({ kind: "guest", name, token: newToken() })));
  const added = tn("{count} guest added.", "{count} guests added.", names.length);
  const hint = twice && t("Two are called {name}: tap one to add an initial.", { name: twice });
  toast(hint ? `${added} ${hint}` : added);
}

/** @param {Log} log @returns {Page} */
export function guestsPage(log) {
  const here = `/e/${log.id}`;
  const { evening } = log;
  const name = namer(evening);
  const me = evening.hosts.get(phoneId());
  const guests = evening.listed();
  /** @type {import("../ui/view.js").Handlers["submit"]} */
  const submit = async ({ names: text }, form) => {
    if (readHere(text).lines.length > 1) return previewText(log, text);
    const adding = addGuests(log, [tidy(text)]);
    // At once, so that a second Enter finds nothing; a refusal leaves the text to be mended.
    if (log.evening.listed().length > guests.length) form.reset();
    await adding;
  };
  const lines = guests.map(({ id, status }) => ({
    title: name(id),
    detail: status === "absent" ? t("Absent") : id === me && t("That’s you"),
    to: `${here}/guests/${id}`,
  }));
  const removed = [...evening.guests.values()].filter((guest) => guest.status === "removed");
  const restore = removed.map(({ id }) => ({
    title: name(id),
    detail: t("Put back on the list"),
    icon: "undo",
    tap: () => record(log, { kind: "status", guest: id, status: "present" }),
  }));
  return {
    title: t("Guests"),
    back: () => up(here),
    body: [
      view("add-guests", { root: { submit } }),
      filePicker(t("Read a file"), ".txt,.csv,.tsv,.xlsx,text/*", (file) => previewFile(log, file)),
      rows([
        others(log).length > 0 && {
          title: t("Reuse another evening’s guests"),
          icon: "people",
          to: `${here}/reuse`,
        },
        guests.length > 0 && { title: t("Who has arrived?"), icon: "door", to: `${here}/arrivals` },
      ]),
      guests.length > 0 &&
        section(tn("{count} guest", "{count} guests", guests.length), rows(lines)),
      removed.length > 0 && section(t("Removed"), rows(restore)),
    ],
    actions: guests.length > 0 && primary(t("Choose a game"), () => replace(`${here}/new`)),
  };
}

/** @param {Log} log */
function others(log) {
  return evenings().filter((other) => other !== log && other.evening.listed().length);
}

/** @param {Log} log @returns {Page} */
export function reusePage(log) {
  const list = `/e/${log.id}/guests`;
  /** @param {Log} other */
  const copy = async (other) => {
    const already = log.evening.listed().map((guest) => guest.name);
    // Each guest here stands for one there, so two Chloés there are still two here.
    const missing = other.evening.listed().filter(({ name }) => {
      if (attempt(() => newName(name)) instanceof Refusal) return false;
      const index = already.indexOf(name);
      return index < 0 || !already.splice(index, 1);
    });
    if (missing.length)
      await addGuests(
        log,
        missing.map((guest) => guest.name),
      );
    else toast(t("They are all on the list already."));
    back(list);
  };
  const lines = others(log).map((other) => ({
    title: other.evening.name,
    detail: describe(other),
    tap: () => copy(other),
  }));
  return {
    title: t("Reuse a list"),
    back: () => up(list),
    body: lines.length
      ? [paragraph(t("Tap an evening to invite its guests again."), "lead"), rows(lines)]
      : empty(t("No other list"), t("Type or paste your guests’ names, and your own.")),
  };
}

/** @param {Log} log @param {string} id @returns {Page | null} */
export function guestPage(log, id) {
  const guest = log.evening.guests.get(id);
  if (!guest) return null;
  const list = `/e/${log.id}/guests`;
  const name = namer(log.evening)(id);
  /** @param {string} status */
  const setStatus = (status) => record(log, { kind: "status", guest: id, status });
  /** @param {string} typed */
  const rename = async (typed) => {
    await record(log, { kind: "rename", guest: id, name: tidy(typed) });
    back(list);
  };
  const remove = async () => {
    await setStatus("removed");
    back(list);
    toast(t("{name} is off the list.", { name }), { undo: () => setStatus(guest.status) });
  };
  return {
    title: name,
    back: () => up(list),
    body: [
      textForm(t("Name"), t("Rename"), guest.name, rename),
      section(t("Their slip"), rows(oneSlipRows(log, guest))),
      button(t("Remove from the list"), remove, { class: "danger", icon: "bin" }),
    ],
  };
}

/** @param {Log} log @returns {Page} */
export function arrivalsPage(log) {
  const name = namer(log.evening);
  const choices = log.evening.listed().map(({ id, status }) => ({
    label: name(id),
    detail: status === "present" ? t("Here") : t("Absent"),
    pressed: status === "present",
    tap: () =>
      record(log, {
        kind: "status",
        guest: id,
        status: status === "present" ? "absent" : "present",
      }),
  }));
  return {
    title: t("Who has arrived?"),
    back: () => up(`/e/${log.id}/guests`),
    body: [
      paragraph(
        t("New games start with those who are here. Tap someone to mark them here or absent."),
        "hint",
      ),
      chips(choices),
    ],
  };
}
