// The list of evenings, and a new one.

import { newId } from "../chance.js";
import { dated, t, tn } from "../language.js";
import { Log } from "../store/log.js";
import { logs, record } from "../store/store.js";
import { now } from "../store/time.js";
import { draft, go, replace, up } from "../ui/router.js";
import { empty, paragraph, primary, rows, section, textForm } from "./parts/controls.js";
import { guideRows, kitsRow, timerRow } from "./parts/links.js";
import { tidy } from "./parts/names.js";

/** @typedef {import("./parts/frame.js").Page} Page */

/** The latest first. */
export function evenings() {
  const living = [...logs.values()].filter((log) => log.cover.deleted !== "here");
  return living.sort((a, b) => b.evening.began - a.evening.began);
}

/** @param {Log} log */
export function describe({ evening }) {
  const guests = tn("{count} guest", "{count} guests", evening.listed().length);
  return `${dated(evening.began, { dateStyle: "medium" })} · ${guests}`;
}

/** @returns {Page} */
export function eveningsPage() {
  const lines = evenings().map((log) => ({
    title: log.evening.name,
    detail: describe(log),
    to: `/e/${log.id}`,
  }));
  return {
    title: "Témoin",
    resumable: true,
    body: [
      lines.length
        ? section(t("Your evenings"), rows(lines))
        : empty(t("Welcome"), t("Start an evening, add your guests, then choose a game.")),
      rows([timerRow(), kitsRow()]),
      section(t("The rules"), guideRows()),
    ],
    actions: primary(t("New evening"), () => go("/new", { id: newId() }), { icon: "plus" }),
  };
}

/** @returns {Page} */
export function newEveningPage() {
  const date = dated(now(), { day: "numeric", month: "long" });
  /** @param {string} typed */
  const create = async (typed) => {
    const id = draft().id ?? newId();
    const log = logs.get(id) ?? Log.blank(id);
    await record(log, { id, kind: "evening", name: tidy(typed) });
    replace(`/e/${id}`);
  };
  return {
    title: t("New evening"),
    back: () => up("/"),
    busy: true,
    body: [
      textForm(t("Name of the evening"), t("Create"), t("Evening of {date}", { date }), create),
      paragraph(t("It is printed on your guests’ slips. You can change it later."), "hint"),
    ],
  };
}
