// The borrower's side: arriving by an invitation, a captain's tables, and handing them back.

import { useEffect } from "preact/hooks";
import type { Game } from "../../core/evening/game.ts";
import type { Log } from "../../core/store/log.ts";
import { toApp, toEvening, toGame } from "../../core/util/addresses.ts";
import { outcomeOf } from "../../play/outcome.ts";
import { RulesAndTimer } from "../../play/rules_and_timer.tsx";
import { Button } from "../../ui/button.tsx";
import { titleOf } from "../../ui/frame/names.ts";
import { NotFound, Page, Waiting } from "../../ui/frame/page.tsx";
import { usePhone } from "../../ui/frame/phone.ts";
import { t } from "../../ui/language.ts";
import { areYouSure } from "../../ui/messages.ts";
import { replace, up } from "../../ui/router.ts";
import { Row, Rows } from "../../ui/rows.tsx";
import { Section } from "../../ui/text.tsx";
import { endLoan } from "./delegations.ts";

/** Where an invitation leads, once its evening has come. */
export function LentPage({ id }: { id: string }) {
  const { store, laptop } = usePhone();
  const log = laptop.link === "unknown" ? undefined : store.logs.get(id);
  useEffect(() => {
    const game = log?.isPart && log.evening.running().at(-1);
    if (log) replace(game ? toGame({ id }, game) : toEvening({ id }));
  }, [log]);
  return log || laptop.link === "unknown" ? <Waiting /> : <NotFound />;
}

export function OwnTablesPage({ log }: { log: Log }) {
  return (
    <Page
      title={log.evening.name}
      back={() => up(toApp())}
      tools={<RulesAndTimer evening={log.evening} />}
      resumable
    >
      <Section title={t("Your table")}>
        <p class="hint">
          {t("You are captain: you deal, and you keep the score. To add a player, ask the host.")}
        </p>
        <Rows>
          {[...log.evening.games.values()].reverse().map((game) => (
            <Row
              key={game.id}
              title={titleOf(game)}
              detail={stateOf(log, game)}
              game={game.rules}
              icon={game.shelved ? "bin" : game.table.state.over && "crown"}
              to={toGame(log, game)}
            />
          ))}
        </Rows>
      </Section>
      <HandBack log={log} />
    </Page>
  );
}

function stateOf({ evening }: Log, game: Game): string {
  if (game.shelved) return t("The game is removed.");
  return game.table.state.over ? outcomeOf(evening, game) : t("Under way");
}

/** In place of deleting, which only the evening's host can do. */
export function HandBack({ log }: { log: Log }) {
  const phone = usePhone();
  const { store, laptop } = phone;
  const leave = async () => {
    await laptop.sync();
    const text = [
      t("It goes from this phone only. The host keeps all that was sent, and can invite you again."),
      ...(log.outbox.length
        ? [t("Unless you have saved a file, what was never sent is lost for good.")]
        : []),
    ];
    const title = t("Leave “{name}”?", { name: log.evening.name });
    if (!(await areYouSure(title, text.join("\n"), t("Leave")))) return;
    const isHeld = laptop.isPaired && (laptop.link !== "online" || !laptop.leavesOut(log));
    if (isHeld && !log.header.deleted) await endLoan(phone, log, laptop.summary.device ?? "");
    await store.forget(log);
    replace(toApp()); // From wherever they are by now: this evening's screens are gone.
  };
  return <Button look="danger" icon="door" onTap={leave}>{t("Leave this evening")}</Button>;
}
