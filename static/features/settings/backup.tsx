// Opening a saved file.

import { attempt, Malformed, Refusal } from "../../core/rules/fields.ts";
import {
  MAX_MEGABYTES,
  readBackup,
  restore,
  revived,
  type Saved,
  strays,
} from "../../core/store/backup.ts";
import { FilePicker } from "../../ui/fields.tsx";
import { usePhone } from "../../ui/frame/phone.ts";
import { explain, listed, t, tn } from "../../ui/language.ts";
import { areYouSure, complain, toast } from "../../ui/messages.ts";

export function BackupPicker() {
  const { store, laptop } = usePhone();
  const open = async (file: File) => {
    if (file.size > MAX_MEGABYTES * 2 ** 20) {
      throw new Malformed("too_large", { limit: MAX_MEGABYTES });
    }
    const bytes = new Uint8Array(await file.arrayBuffer());
    const evenings = attempt(() => readBackup(parsed(bytes)));
    if (evenings instanceof Refusal) {
      return complain(t("Nothing was imported. {reason}", { reason: explain(evenings) }));
    }
    const [parts, declined]: Saved[][] = [strays(store, evenings), []];
    for (const saved of revived(store, evenings, laptop.summary.deleted)) {
      const text = t(
        "This evening was deleted. Opening the file brings it back on the laptop and on every paired phone.",
      );
      const title = t("Bring back “{name}”?", { name: saved.name });
      if (!(await areYouSure(title, text, t("Bring it back")))) declined.push(saved);
    }
    const kept = evenings.filter((saved) => !parts.includes(saved) && !declined.includes(saved));
    const added = await restore(store, kept, laptop.summary.deleted);
    toast(outcome(added, kept, declined, parts), { problem: parts.length > 0 });
  };
  return (
    <FilePicker
      label={t("Open a saved file")}
      accept=".json,application/json"
      onPick={open}
    />
  );
}

/** It names the evenings only if some were left out. */
function outcome(added: number, kept: Saved[], declined: Saved[], parts: Saved[]): string {
  const count = tn("{count} change added.", "{count} changes added.", added);
  if (!declined.length && !parts.length) return added ? count : t("All of it was here already.");
  const names = (evenings: Saved[]) => ({ names: listed(evenings.map(({ name }) => name)) });
  return [
    kept.length && t("Opened: {names}.", names(kept)),
    declined.length && t("Not brought back: {names}.", names(declined)),
    ...parts.map(({ name }) => explain({ code: "only_a_part", details: { name } })),
  ].filter(Boolean).join(" ");
}

/** Windows editors may save it again as UTF-16. */
function parsed(bytes: Uint8Array): unknown {
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0]] ?? "utf-8";
  try {
    return JSON.parse(new TextDecoder(encoding).decode(bytes));
  } catch {
    throw new Malformed("not_a_backup");
  }
}
