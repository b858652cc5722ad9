// The list of evenings, and a new one.

import { Log } from "../../core/store/log.ts";
import type { Store } from "../../core/store/store.ts";
import { toApp, toEvening } from "../../core/util/addresses.ts";
import { newId } from "../../core/util/random.ts";
import { Button } from "../../ui/button.tsx";
import { TextForm } from "../../ui/fields.tsx";
import { printed } from "../../ui/frame/laptop.tsx";
import { tidy } from "../../ui/frame/names.ts";
import { Page } from "../../ui/frame/page.tsx";
import { usePhone } from "../../ui/frame/phone.ts";
import { dated, pack, t, tn } from "../../ui/language.ts";
import { draft, go, moveAfter, replace, up } from "../../ui/router.ts";
import { Row, Rows } from "../../ui/rows.tsx";
import { Empty, Section } from "../../ui/text.tsx";
import { Guides } from "../learn/index.ts";
import { RehearsalRow } from "../planning/index.ts";
import { FirstSteps } from "../settings/index.ts";
import { TimerRow } from "../timer/index.ts";

/** Fixed as the form opens, so that a second tap makes no second evening. */
type Draft = { id: string };

export function latestFirst(store: Store): Log[] {
  return store.kept().filter((log) => !log.isTakenBack).sort((a, b) =>
    b.evening.began - a.evening.began
  );
}

export function describe({ evening }: Log): string {
  const guests = tn("{count} guest", "{count} guests", evening.listed().length);
  if (evening.rehearsal) return t("Pretend guests · not a real evening");
  return `${dated(evening.began, { dateStyle: "medium" })} · ${guests}`;
}

export function KitsRow() {
  const { laptop } = usePhone();
  return (
    <Row
      title={t("Print and play")}
      detail={t("Cards, tokens and rules cards")}
      icon="cards"
      onTap={printed(laptop, "")}
    />
  );
}

export function EveningsPage() {
  const { store, laptop } = usePhone();
  const logs = latestFirst(store);
  const isAlone = (log: Log) => laptop.link === "online" && laptop.leavesOut(log);
  const start = pack.shared && <Button onTap={() => go(toApp("host"))}>{t("Start hosting")}
  </Button>;
  const create = (
    <Button
      look="primary"
      icon="plus"
      onTap={() => go<Draft>(toApp("new"), { id: newId() })}
    >
      {t("New evening")}
    </Button>
  );
  return (
    <Page title="Témoin" actions={laptop.isHost ? create : start} resumable>
      {logs.length
        ? (
          <Section title={t("Your evenings")}>
            <Rows>
              {logs.map((log) => (
                <Row
                  key={log.id}
                  title={log.evening.name}
                  detail={isAlone(log)
                    ? `${describe(log)} · ${t("On this phone only")}`
                    : describe(log)}
                  icon={log.evening.rehearsal ? "mask" : undefined}
                  to={toEvening(log)}
                />
              ))}
            </Rows>
          </Section>
        )
        : (
          <Empty
            title={t("Welcome")}
            text={laptop.isHost
              ? t("Start an evening, add your guests, then choose a game.")
              : t("This phone holds no evening now. A host can invite it again.")}
          />
        )}
      {pack.shared && <FirstSteps />}
      <Rows>
        <RehearsalRow />
        <TimerRow />
        {(laptop.isHost || logs.some((log) => !log.isPart)) && <KitsRow />}
      </Rows>
      <Guides />
    </Page>
  );
}

export function NewEveningPage() {
  const { store } = usePhone();
  const date = dated(store.now(), { day: "numeric", month: "long" });
  const create = async (typed: string) => {
    const { id = newId() } = draft<Draft>();
    const log = store.logs.get(id) ?? Log.blank(id);
    const saving = store.record(log, { id, kind: "evening", name: tidy(typed) });
    await moveAfter(saving, () => replace(toEvening({ id })));
  };
  return (
    <Page title={t("New evening")} back={() => up(toApp())} busy>
      <TextForm
        label={t("Name of the evening")}
        action={t("Create")}
        value={t("Evening of {date}", { date })}
        onSubmit={create}
      />
      <p class="hint">{t("It is printed on your guests’ slips. You can change it later.")}</p>
    </Page>
  );
}
