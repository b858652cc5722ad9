// Saving evenings to a file, and opening one.

import { attempt, Malformed, Refusal } from "../../games/fields.js";
import { explain, t, tn } from "../../language.js";
import { backupOf, MAX_MEGABYTES, readBackup, restore } from "../../store/backup.js";
import { logs } from "../../store/store.js";
import { laptop } from "../../sync/sync.js";
import { download } from "../../ui/download.js";
import { toast } from "../../ui/messages.js";
import { view } from "../../ui/view.js";

/** @typedef {import("../../store/log.js").Log} Log */

export function everyLog() {
  return [...logs.values()].filter((log) => log.cover.deleted !== "here");
}

/** @param {Log[]} chosen */
export function saveFile(chosen = everyLog()) {
  const name = chosen.length === 1 ? chosen[0].evening.name : t("Your evenings");
  const text = JSON.stringify(backupOf(chosen));
  if (new Blob([text]).size <= MAX_MEGABYTES * 2 ** 20) {
    return download(name, "json", text, "application/json");
  }
  const size = t("A saved file holds at most {limit} MB.", { limit: MAX_MEGABYTES });
  const way =
    chosen.length > 1
      ? t("Save each evening by itself, under “Keepsakes and files”.")
      : t("To keep this evening, copy Témoin’s data folder on the laptop.");
  toast(`${size} ${way}`, { problem: true });
}

/** @param {string} title @param {Log[]} [chosen] */
export function saveRow(title, chosen) {
  const detail = t(
    "The file holds the secrets of running games, and every slip. Keep it to yourself.",
  );
  return { title, detail, icon: "save", tap: () => saveFile(chosen) };
}

/** A button that asks for a file. @param {string} label @param {string} accept @param {(file: File) => unknown} use */
export function filePicker(label, accept, use) {
  /** @param {HTMLInputElement} field */
  const input = (field) => {
    const [file] = field.files ?? [];
    field.value = ""; // So that the same file can be chosen again.
    return file && use(file);
  };
  return view("file-picker", { label, field: { accept, input } });
}

export function backupPicker() {
  return filePicker(t("Open a saved file"), ".json,application/json", async (file) => {
    if (file.size > MAX_MEGABYTES * 2 ** 20)
      throw new Malformed("too_large", { limit: MAX_MEGABYTES });
    await openBackup(await textOf(file));
  });
}

/** Windows editors may save it again as UTF-16. @param {File} file */
async function textOf(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return new TextDecoder({ 255: "utf-16le", 254: "utf-16be" }[bytes[0]] ?? "utf-8").decode(bytes);
}

/** @param {string} text */
async function openBackup(text) {
  const evenings = attempt(() => readBackup(parsed(text)));
  if (evenings instanceof Refusal) {
    const reason = explain(evenings);
    return toast(t("Nothing was imported. {reason}", { reason }), { problem: true });
  }
  const added = await restore(evenings, laptop.summary.deleted);
  toast(
    added
      ? tn("{count} entry added.", "{count} entries added.", added)
      : t("All of it was here already."),
  );
}

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    throw new Malformed("not_a_backup");
  }
}
