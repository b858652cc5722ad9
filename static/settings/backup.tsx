// Opening a saved file.

import { usePhone } from "../frame/phone.ts";
import { attempt, Malformed, Refusal } from "../games/fields.ts";
import { MAX_MEGABYTES, readBackup, restore, revived } from "../store/backup.ts";
import { FilePicker } from "../ui/fields.tsx";
import { explain, t, tn } from "../ui/language.ts";
import { areYouSure, complain, toast } from "../ui/messages.ts";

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
    for (const { name } of revived(store, evenings, laptop.summary.deleted)) {
      const text = t(
        "This evening was deleted. Opening the file brings it back on the laptop and on every paired phone.",
      );
      if (!(await areYouSure(t("Bring back “{name}”?", { name }), text, t("Bring it back")))) {
        return;
      }
    }
    const added = await restore(store, evenings, laptop.summary.deleted);
    toast(
      added
        ? tn("{count} entry added.", "{count} entries added.", added)
        : t("All of it was here already."),
    );
  };
  return (
    <FilePicker
      label={t("Open a saved file")}
      accept=".json,application/json"
      onPick={open}
    />
  );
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
