// An evening of pretend guests, to try everything on.

import type { Draft } from "../../core/evening/kinds.ts";
import { Log } from "../../core/store/log.ts";
import { restoredId } from "../../core/store/restored_ids.ts";
import { toApp, toEvening } from "../../core/util/addresses.ts";
import { newId, newToken } from "../../core/util/random.ts";
import { Button } from "../../ui/button.tsx";
import { usePhone } from "../../ui/frame/phone.ts";
import { t } from "../../ui/language.ts";
import { toast } from "../../ui/messages.ts";
import { backTo, go, moveAfter } from "../../ui/router.ts";
import { Row } from "../../ui/rows.tsx";
import { Notice } from "../../ui/text.tsx";
import { propose, USUAL } from "./proposal.ts";

// Enough for any game, or for several tables at once.
const NAMES = "Alice Bruno Clara David Emma Farid Gloria Hector Iris Jonas Lina Marcel".split(" ");

/** One rehearsal at a time is enough. */
export function RehearsalRow() {
  const { store, laptop } = usePhone();
  const exists = () => store.living().some((log) => log.evening.rehearsal && !log.header.lent);
  const begin = async () => {
    if (exists()) return; // A second tap.
    const log = Log.blank(newId());
    const programme = propose({ ...USUAL, guests: NAMES.length, children: 0 });
    const saving = store.record(
      log,
      { id: log.id, kind: "evening", name: t("Rehearsal"), rehearsal: true },
      ...NAMES.map((name): Draft => ({ kind: "guest", name, token: newToken() })),
      { kind: "programme", programme: { ...programme, start: null } },
    );
    await moveAfter(saving, () => go(toEvening(log)));
  };
  return exists() || !laptop.isHost ? null : (
    <Row
      title={t("Try it with pretend guests")}
      detail={t("A rehearsal, which goes in one tap")}
      icon="mask"
      onTap={begin}
    />
  );
}

/** It asks nothing, so it can be taken back. `depth` counts the screens since the list. */
export function DeleteRehearsal({ log, depth }: { log: Log; depth: number }) {
  const { store, laptop } = usePhone();
  const remove = async () => {
    const entries = log.entries();
    const erasing = laptop.deleteEvening(log);
    backTo(toApp(), depth);
    await erasing;
    toast(t("The rehearsal is deleted."), {
      undo: () => store.absorb(restoredId(log.id), entries),
    });
  };
  if (log.header.lent) return null; // Only its host can.
  return <Button look="danger" icon="bin" onTap={remove}>{t("Delete the rehearsal")}</Button>;
}

export function RehearsalNotice({ log }: { log: Log }) {
  if (!log.evening.rehearsal) return null;
  return (
    <Notice text={t("Try anything, and play for everyone. Your real evenings stay as they are.")}>
      <DeleteRehearsal log={log} depth={1} />
    </Notice>
  );
}
