// A phone that held an evening knows every slip's token, which opens the roles dealt later too.

import type { Draft } from "../../core/evening/kinds.ts";
import type { Log } from "../../core/store/log.ts";
import { newToken } from "../../core/util/random.ts";
import type { Phone } from "../../ui/frame/phone.ts";
import { t, tn } from "../../ui/language.ts";
import { areYouSure, toast } from "../../ui/messages.ts";

/** Once that phone has lost its access, or it would be sent the new ones. */
export async function offerNewSlips({ store, laptop }: Phone, held: Log[]): Promise<void> {
  await laptop.sync(); // It may have just added a guest.
  const logs = held.filter(({ header, evening }) =>
    !header.deleted && !evening.rehearsal && evening.guests.size
  );
  if (!logs.length) return;
  const text = [
    t("That phone may have kept the guests’ links. They would show it the roles dealt from now on."),
    logs.length === 1
      ? t("If you replace them, each guest of “{name}” needs a new slip.", {
        name: logs[0].evening.name,
      })
      : tn(
        "If you replace them, each guest of {count} evening needs a new slip.",
        "If you replace them, each guest of {count} evenings needs a new slip.",
        logs.length,
      ),
  ];
  if (!(await areYouSure(t("Replace the slips too?"), text.join("\n"), t("Replace them")))) return;
  for (const log of logs) {
    const guests = [...log.evening.guests.keys()];
    await store.record(
      log,
      ...guests.map((guest): Draft => ({ kind: "slip", guest, token: newToken() })),
    );
  }
  const isSent = await laptop.sync() && logs.every((log) => !log.waiting().length);
  toast(
    isSent
      ? t("The old slips no longer work. Print or show the new ones.")
      : t("The old slips will stop working once this phone has sent the change."),
  );
}
