// Entries that could not be applied. Only the organiser decides what becomes of them.

import { useContext } from "preact/hooks";
import { clashOf } from "../../core/conflicts/clash.ts";
import { rematchesIn } from "../../core/conflicts/rematches.ts";
import { Refusal } from "../../core/rules/fields.ts";
import { type Conflict, entriesOf, type Log } from "../../core/store/log.ts";
import { toApp } from "../../core/util/addresses.ts";
import { mayKeep } from "../../play/role_changes.ts";
import { Screens } from "../../play/screen.ts";
import { tellHeld } from "../../play/telling.ts";
import { Button } from "../../ui/button.tsx";
import { namer, titleOf } from "../../ui/frame/names.ts";
import { Page } from "../../ui/frame/page.tsx";
import { usePhone } from "../../ui/frame/phone.ts";
import { saveFile } from "../../ui/frame/save_to_file.tsx";
import { explain, t, tn } from "../../ui/language.ts";
import { areYouSure, complain, toast } from "../../ui/messages.ts";
import { back } from "../../ui/router.ts";
import { Bullets, Empty, Section } from "../../ui/text.tsx";
import { ClashCase } from "./clash.tsx";
import { NamesakesCase } from "./namesakes.tsx";
import { RematchCase } from "./rematch.tsx";

export function ConflictsPage() {
  const cases = usePhone().store.kept().flatMap(casesOf);
  const leave = () => back(toApp());
  return (
    <Page
      title={t("Something to check")}
      back={leave}
      actions={!cases.length && <Button look="primary" onTap={leave}>{t("Continue")}</Button>}
    >
      {cases.length
        ? cases
        : <Empty title={t("All settled")} text={t("Nothing is waiting for a decision.")} />}
    </Page>
  );
}

function casesOf(log: Log) {
  if (log.header.deleted) return <Orphan key={log.id} log={log} />;
  // First, since entries that name one guest in two ways would not be seen to be the same.
  if (log.namesakes().length) return <NamesakesCase key={log.id} log={log} />;
  const rematches = rematchesIn(log);
  if (rematches) return <RematchCase key={rematches.mine.id} log={log} rematches={rematches} />;
  return log.conflicts().map((conflict) => {
    const [key, clash] = [`${log.id} ${conflict.pending[0].entry.id}`, clashOf(log, conflict)];
    return clash
      ? <ClashCase key={key} log={log} clash={clash} />
      : <Refused key={key} log={log} conflict={conflict} />;
  });
}

function Refused({ log, conflict: { reason, pending } }: { log: Log; conflict: Conflict }) {
  const phone = usePhone();
  const { store } = phone;
  const screens = useContext(Screens);
  const [guestName, entries] = [namer(log.evening), entriesOf(pending)];
  const game = log.evening.games.get(String(entries[0].game));
  const teller = game && { screen: screens[game.rules], guestName };

  /** Keeps all but the first `dropped`, or changes nothing. */
  const settle = async (dropped: number) => {
    const [gone, kept] = [pending.slice(0, dropped), pending.slice(dropped)];
    if (game && !await mayKeep({ phone, log, game }, entriesOf(kept))) return;
    try {
      if (kept.length) await store.keep(log, kept);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return complain(`${t("It no longer fits.")} ${explain(error, guestName)}`);
    }
    if (!gone.length) return;
    await store.discard(log, gone);
    if (game?.isChecked(game.table) && gone.some(({ entry }) => entry.event)) {
      await store.record(log, { kind: "withdraw", game: game.id });
    }
    toast(t("Discarded."), { undo: () => store.absorb(log.id, entriesOf(gone)) });
  };
  return (
    <Section
      title={game ? `${log.evening.name} · ${titleOf(game)}` : log.evening.name}
    >
      <p>{explain(reason, guestName)}</p>
      <p class="hint">{t("From this phone, not counted yet:")}</p>
      <Bullets lines={tellHeld(entries, game, teller)} />
      <div class="buttons">
        <Button onTap={() => settle(pending.length)}>{t("Discard")}</Button>
        {pending.length > 1 && (
          <Button onTap={() => settle(1)}>{t("Discard only the first")}</Button>
        )}
        <Button look="primary" onTap={() => settle(0)}>{t("Keep as well")}</Button>
      </div>
    </Section>
  );
}

function Orphan({ log }: { log: Log }) {
  const { store } = usePhone();
  const erase = async () => {
    const title = t("Erase “{name}” from this phone?", { name: log.evening.name });
    const text = t("Unless you have saved a file, what was never sent is lost for good.");
    if (await areYouSure(title, text, t("Erase"))) await store.forget(log);
  };
  return (
    <Section title={log.evening.name}>
      <p>
        {log.header.lent
          ? tn(
            "This evening was taken back or deleted, but {count} change from this phone was never sent. It goes through if you are invited again.",
            "This evening was taken back or deleted, but {count} changes from this phone were never sent. They go through if you are invited again.",
            log.outbox.length,
          )
          : tn(
            "This evening was deleted on another device, but {count} change from this phone was never sent.",
            "This evening was deleted on another device, but {count} changes from this phone were never sent.",
            log.outbox.length,
          )}
      </p>
      <p class="hint">
        {log.isTakenBack
          ? t("Nothing else is left on this phone. The host can open a file of it.")
          : t("A file keeps all of it for you, and brings nothing back on the other phones.")}
      </p>
      <div class="buttons">
        <Button look="danger" onTap={erase}>{t("Erase it here too")}</Button>
        <Button icon="save" onTap={() => saveFile([log])}>{t("Save to a file")}</Button>
      </div>
    </Section>
  );
}
