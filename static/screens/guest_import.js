// A pasted list or a file, shown for checking before anyone is added.

import { newId, newToken } from "../chance.js";
import { newName } from "../evening/entry.js";
import { attempt, Malformed, Refusal } from "../games/fields.js";
import { explain, t, tn } from "../language.js";
import { record } from "../store/store.js";
import { call } from "../sync/api.js";
import { laptop } from "../sync/sync.js";
import { toast } from "../ui/messages.js";
import { back, draft, go, replace, revise } from "../ui/router.js";
import { view } from "../ui/view.js";
import { chips, paragraph, primary, rows, section, toggled } from "./parts/controls.js";
import { tidy } from "./parts/names.js";

/** @typedef {import("../store/log.js").Log} Log */
/** @typedef {{name: string, flag: string, note: string}} Line */
/**
 * @typedef {object} Reading
 * @property {{key: string, heading: string, sample: string}[]} layouts
 * @property {string | null} layout Null if the name column is ambiguous.
 * @property {Line[]} lines
 * @property {string[]} remarks
 */

/** What was read last, to read it again another way. @type {Blob | null} */
let source = null;

/** @param {Blob} list @param {string} layout @param {number} patience @returns {Promise<Reading | null>} */
async function askTheLaptop(list, layout = "", patience = 15_000) {
  if (list.size > 2 ** 20) throw new Malformed("too_large", { limit: 1 });
  const query = layout && `?column=${encodeURIComponent(layout)}`;
  const { body } = await call("POST", `guest-lists${query}`, { body: list, patience });
  source = list;
  if (!body.error) return body;
  toast(body.error.message, { problem: true });
  return null;
}

/** With the laptop off: a name a line, or one line with commas. @param {string} text @returns {Reading} */
export function readHere(text) {
  const typed = text.split(/[\r\n\u2028]+/).filter((line) => line.trim());
  const items = typed.length === 1 ? typed[0].split(/[,;]/) : typed;
  const lines = items.flatMap((item) => {
    const cells = item.split("\t").filter((cell, _, all) => all.length < 2 || !/[\d@]/.test(cell));
    const name = tidy(cells.join(" ").replace(/^\s*([-*–]\s|•|\d+[.)]\s)/, ""));
    if (!name) return [];
    const checked = attempt(() => newName(name));
    if (checked instanceof Refusal) return { name, flag: "unfit", note: explain(checked) };
    const heading = /:$|^(first |last )?names?\b|^(pré)?noms?\b/i.test(name);
    return { name, flag: heading ? "doubtful" : "", note: heading ? t("Not a name?") : "" };
  });
  return { layouts: [], layout: "", lines, remarks: [] };
}

/** @param {Log} log @param {string} text */
export async function previewText(log, text) {
  const asked = laptop.link === "online" && askTheLaptop(new Blob([text]), "", 2000);
  show(log, asked ? await asked.catch(() => readHere(text)) : readHere(text));
}

/** @param {Log} log @param {File} file */
export async function previewFile(log, file) {
  if (laptop.link === "online") show(log, await askTheLaptop(file));
  else toast(t("This needs the laptop. Move closer to it, and try again."), { problem: true });
}

/** @param {Log} log @param {Reading | null} reading */
function show(log, reading, open = go) {
  const here = `/e/${log.id}/import`;
  if (!reading || (open === go && location.hash === `#${here}`)) return;
  const known = new Set(log.evening.listed().map((guest) => guest.name.toLowerCase()));
  const lines = reading.lines.map((line) => {
    const twice = known.has(line.name.toLowerCase());
    // Each has its id already, so a second tap on Add adds nobody.
    return {
      ...line,
      ...(twice && { flag: "known", note: t("Already on the list") }),
      id: newId(),
    };
  });
  const ticked = lines.filter(({ flag }) => ["", "declined", "duplicate"].includes(flag));
  open(here, { ...reading, lines, ticked: ticked.map(({ id }) => id) });
}

/** @param {Log} log @returns {import("./parts/frame.js").Page} */
export function importPage(log) {
  const close = () => back(`/e/${log.id}/guests`);
  /** @type {Omit<Reading, "lines"> & {lines: (Line & {id: string})[], ticked: string[]}} */
  const {
    layouts = [],
    layout,
    lines = [],
    remarks = [],
    ticked = [],
  } = /** @type {any} */ (draft());
  const page = { title: t("Check the list"), back: close, busy: true };
  const ways = layouts.flatMap(({ key, heading, sample }) => {
    const choose = async () =>
      source ? show(log, await askTheLaptop(source, key), replace) : close();
    return key === layout ? [] : { title: sample, detail: heading, tap: choose };
  });
  if (layout === null) {
    return {
      ...page,
      body: view("question", { question: t("Which are the guests’ names?"), choices: rows(ways) }),
    };
  }
  const choices = lines.map(({ id, name, flag, note }) => ({
    label: name,
    detail: note,
    pressed: ticked.includes(id),
    tap: () => (flag === "unfit" ? newName(name) : revise({ ticked: toggled(ticked, id) })),
  }));
  const add = async () => {
    const entries = lines
      .filter(({ id }) => ticked.includes(id))
      .flatMap(({ id, name, flag }) => [
        { id, kind: "guest", name, token: newToken() },
        ...(flag === "declined"
          ? [{ id: `${id}a`, kind: "status", guest: id, status: "absent" }]
          : []),
      ]);
    await record(log, ...entries);
    close();
  };
  return {
    ...page,
    body: [
      ...[t("Tap a name to leave it out, or to take it in."), ...remarks].map((text) =>
        paragraph(text, "hint"),
      ),
      chips(choices),
      ways.length > 0 && section(t("Or read it another way"), rows(ways)),
    ],
    actions: primary(tn("Add {count} guest", "Add {count} guests", ticked.length), add, {
      disabled: !ticked.length,
    }),
  };
}
