// The first screen: the games, with the evenings round them. And a party to prepare.

import { dayAt, dayOf, hourOf } from "../../core/evening/views/schedule.ts";
import { Log } from "../../core/store/log.ts";
import type { Store } from "../../core/store/store.ts";
import { toApp, toEvening, toFirstGame, toNewGame } from "../../core/util/addresses.ts";
import { newId } from "../../core/util/random.ts";
import { Button } from "../../ui/button.tsx";
import { TextForm } from "../../ui/fields.tsx";
import { usualEveningName } from "../../ui/frame/evening_name.ts";
import { printed } from "../../ui/frame/laptop.tsx";
import { tidy } from "../../ui/frame/names.ts";
import { Page } from "../../ui/frame/page.tsx";
import { usePhone } from "../../ui/frame/phone.ts";
import { dayName, hourName, pack, t, tn } from "../../ui/language.ts";
import { draft, go, moveAfter, replace, up } from "../../ui/router.ts";
import { Row, Rows } from "../../ui/rows.tsx";
import { Empty, Section } from "../../ui/text.tsx";
import { HelpRow } from "../help/index.ts";
import { Guides } from "../learn/index.ts";
import { RehearsalRow } from "../planning/index.ts";
import { FirstSteps } from "../settings/index.ts";
import { TimerRow } from "../timer/index.ts";
import { currentEvening, isOpen } from "./current.ts";
import { Games } from "./games.tsx";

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
  const [day, hour] = [dayOf(evening), hourOf(evening)];
  return [day !== null && dayName(day, "medium"), hour !== null && hourName(hour), guests]
    .filter(Boolean).join(" · ");
}

/** Latest first. One with no date yet goes by the day on which it was made. */
function byDay(logs: Log[]): Log[] {
  return logs.map((log) => ({ log, day: dayOf(log.evening) ?? dayAt(log.evening.began) }))
    .sort((a, b) => b.day - a.day).map(({ log }) => log);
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
  const [logs, now] = [byDay(latestFirst(store)), store.now()];
  const current = currentEvening(logs, now);
  // A phone that only helps has nothing else to do here.
  const open = logs.filter(({ evening }) => !laptop.isHost || isOpen(evening, now));
  const playAt = (rules: string) => (current ? toNewGame(current, rules) : toFirstGame(rules));
  const start = pack.shared && <Button onTap={() => go(toApp("host"))}>{t("Start hosting")}
  </Button>;
  return (
    <Page title="Témoin" actions={!laptop.isHost && start} resumable>
      <Evenings title={t("Your evenings")} logs={open} />
      {!logs.length && !laptop.isHost && (
        <Empty
          title={t("Welcome")}
          text={t("This phone holds no evening now. A host can invite it again.")}
        />
      )}
      {pack.shared && <FirstSteps />}
      {laptop.isHost && <Games playAt={playAt} />}
      <Rows>
        <TimerRow />
        {laptop.isHost && (
          <Row
            title={t("Prepare a party")}
            detail={t("Guests, invitation, programme and printing")}
            icon="people"
            onTap={() => go<Draft>(toApp("new"), { id: newId() })}
          />
        )}
        <RehearsalRow />
        {(laptop.isHost || logs.some((log) => !log.isPart)) && <KitsRow />}
        <HelpRow />
      </Rows>
      <Evenings title={t("Past evenings")} logs={logs.filter((log) => !open.includes(log))} />
      {!laptop.isHost && <Guides />}
    </Page>
  );
}

function Evenings({ title, logs }: { title: string; logs: Log[] }) {
  const { laptop } = usePhone();
  if (!logs.length) return null;
  const isAlone = (log: Log) => laptop.link === "online" && laptop.leavesOut(log);
  return (
    <Section title={title}>
      <Rows>
        {logs.map((log) => (
          <Row
            key={log.id}
            title={log.evening.name}
            detail={isAlone(log) ? `${describe(log)} · ${t("On this phone only")}` : describe(log)}
            icon={log.evening.rehearsal ? "mask" : undefined}
            to={toEvening(log)}
          />
        ))}
      </Rows>
    </Section>
  );
}

export function NewEveningPage() {
  const { store } = usePhone();
  const create = async (typed: string) => {
    const { id = newId() } = draft<Draft>();
    const log = store.logs.get(id) ?? Log.blank(id);
    const saving = store.record(log, { id, kind: "evening", name: tidy(typed) });
    await moveAfter(saving, () => replace(toEvening({ id })));
  };
  return (
    <Page title={t("Prepare a party")} back={() => up(toApp())} busy>
      <TextForm
        label={t("Name of the evening")}
        action={t("Create")}
        value={usualEveningName(store.now())}
        onSubmit={create}
      />
      <p class="hint">{t("It is printed on your guests’ slips. You can change it later.")}</p>
    </Page>
  );
}
