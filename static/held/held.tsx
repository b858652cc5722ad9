// Entries that could not be applied. Only the organiser decides what becomes of them.

import { useContext } from "preact/hooks";
import { namer } from "../frame/names.ts";
import { Page } from "../frame/page.tsx";
import { usePhone } from "../frame/phone.ts";
import { Refusal } from "../games/fields.ts";
import { Screens } from "../play/place.ts";
import { tellHeld, tellStep } from "../play/telling.ts";
import { type Held, linesOf, type Log } from "../store/log.ts";
import { Button } from "../ui/button.tsx";
import { explain, pack, t, tn } from "../ui/language.ts";
import { complain, toast } from "../ui/messages.ts";
import { back } from "../ui/router.ts";
import { Bullets, Empty, Section } from "../ui/text.tsx";

export function HeldPage() {
  const cases = usePhone().store.kept().flatMap((log) =>
    log.cover.deleted === "elsewhere"
      ? <Orphan key={log.id} log={log} />
      : log.held().map((held) => (
        <Clash key={`${log.id} ${held.pending[0].entry.id}`} log={log} held={held} />
      ))
  );
  const leave = () => back("/");
  return (
    <Page
      title={t("Entries to check")}
      back={leave}
      actions={!cases.length && <Button look="primary" onTap={leave}>{t("Continue")}</Button>}
    >
      {cases.length
        ? cases
        : <Empty title={t("All settled")} text={t("Nothing is waiting for a decision.")} />}
    </Page>
  );
}

function Clash({ log, held: { reason, pending } }: { log: Log; held: Held }) {
  const { store } = usePhone();
  const screens = useContext(Screens);
  const [guestName, entries] = [namer(log.evening), linesOf(pending)];
  const game = log.evening.games.get(String(entries[0].game));
  const teller = game && { screen: screens[game.rules], guestName };
  const order = [...log.evening.ids];
  const unseen = new Set(order.slice(order.indexOf(String(entries[0].after)) + 1));
  const theirs = game && reason.code === "clash"
    ? game.done.filter(({ entry }) => unseen.has(entry.id))
    : [];

  /** Keeps all but the first `dropped`, or changes nothing. */
  const settle = async (dropped: number) => {
    const [gone, kept] = [pending.slice(0, dropped), pending.slice(dropped)];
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
    toast(t("Discarded."), { undo: () => store.absorb(log.id, linesOf(gone)) });
  };
  return (
    <Section
      title={game ? `${log.evening.name} · ${pack.games[game.rules].title}` : log.evening.name}
    >
      <p>{explain(reason, guestName)}</p>
      {teller && theirs.length > 0 && (
        <>
          <p class="hint">{t("Already in the game:")}</p>
          <Bullets lines={theirs.map((step) => tellStep(teller, step))} />
        </>
      )}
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
  return (
    <Section title={log.evening.name}>
      <p>
        {tn(
          "This evening was deleted on another device, but {count} entry from this phone was never sent.",
          "This evening was deleted on another device, but {count} entries from this phone were never sent.",
          log.outbox.length,
        )}
      </p>
      <div class="buttons">
        <Button look="danger" onTap={() => store.erase(log, true)}>{t("Erase it here too")}</Button>
        <Button look="primary" onTap={() => store.adopt(log)}>{t("Keep the evening")}</Button>
      </div>
    </Section>
  );
}
