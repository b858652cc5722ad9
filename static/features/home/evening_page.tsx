// One evening's home. For one table, it fits the screen.

import type { Log } from "../../core/store/log.ts";
import { toApp, toEvening, toGame } from "../../core/util/addresses.ts";
import { RulesAndTimer } from "../../play/rules_and_timer.tsx";
import { MovedNotice } from "../../play/slips/address.tsx";
import { Button } from "../../ui/button.tsx";
import { Page } from "../../ui/frame/page.tsx";
import { usePhone } from "../../ui/frame/phone.ts";
import { t, tn } from "../../ui/language.ts";
import { go, up } from "../../ui/router.ts";
import { Row, Rows } from "../../ui/rows.tsx";
import { Empty } from "../../ui/text.tsx";
import { FinaleRow } from "../finale/index.ts";
import { isDue, OpenButton, ProgrammeRow, RehearsalNotice, SealedRow } from "../planning/index.ts";
import { isCrowded, RoomRow, SeatingRow } from "../seating/index.ts";
import { MovedRow } from "../settings/index.ts";
import { BoardRow } from "../television/index.ts";
import { CurrentGames, isRoomOnCard } from "./card.tsx";
import { PrepareRow } from "./prepare.tsx";

export function EveningPage({ log }: { log: Log }) {
  const { evening } = log;
  const isEmpty = !evening.listed().length && !evening.unshelved().length;
  const actions = isEmpty
    ? (
      <Button look="primary" icon="people" onTap={() => go(toEvening(log, "guests"))}>
        {t("Add guests")}
      </Button>
    )
    : <GameButtons log={log} />;
  const tools = (
    <>
      <RulesAndTimer evening={evening} />
      <Button look="tool" icon="more" onTap={() => go(toEvening(log, "settings"))}>
        {t("More")}
      </Button>
    </>
  );
  return (
    <Page
      title={evening.name}
      back={() => up(toApp())}
      actions={actions}
      tools={tools}
      resumable
    >
      {isEmpty ? <NoGuests log={log} /> : <Overview log={log} />}
    </Page>
  );
}

function GameButtons({ log }: { log: Log }) {
  const { store } = usePhone();
  const [game, ...others] = log.evening.running();
  const start = () => go(toEvening(log, "new"));
  if (isDue(log.evening, store.now())) {
    return (
      <>
        <Button onTap={start}>{t("New game")}</Button>
        <OpenButton log={log} look="primary" />
      </>
    );
  }
  if (!game || others.length) {
    return <Button look="primary" icon="plus" onTap={start}>{t("New game")}</Button>;
  }
  return (
    <>
      <Button onTap={start}>{t("New game")}</Button>
      <Button look="primary" onTap={() => go(toGame(log, game))}>{t("Continue")}</Button>
    </>
  );
}

function NoGuests({ log }: { log: Log }) {
  return (
    <>
      <Empty
        title={t("Who is coming?")}
        text={t("Type or paste your guests’ names, and your own.")}
      />
      <Rows>
        {log.evening.programme && <ProgrammeRow log={log} />}
        <PrepareRow log={log} />
      </Rows>
    </>
  );
}

function Overview({ log }: { log: Log }) {
  const { laptop } = usePhone();
  const { evening } = log;
  const games = evening.unshelved();
  return (
    <>
      <RehearsalNotice log={log} />
      <MovedNotice log={log} />
      <CurrentGames log={log} />
      <Rows>
        {isCrowded(evening) && (
          <>
            {games.length > 0 && !isRoomOnCard(evening) && <RoomRow log={log} />}
            <SeatingRow log={log} />
          </>
        )}
        {evening.prepared().length > 0 && <SealedRow log={log} />}
        {evening.programme && <ProgrammeRow log={log} />}
        <GuestsRow log={log} />
        <Row
          title={t("Scores")}
          detail={t("Standings, finished games, keepsakes")}
          icon="crown"
          to={toEvening(log, "standings")}
        />
        {!evening.running().length && <FinaleRow log={log} />}
        {games.every(({ phase }) => phase !== "begun") && <PrepareRow log={log} />}
        <BoardRow log={log} />
        {laptop.link === "offline" && <MovedRow />}
      </Rows>
    </>
  );
}

function GuestsRow({ log }: { log: Log }) {
  const [guests, present] = [log.evening.listed().length, log.evening.present().length];
  return (
    <Row
      title={t("Guests")}
      detail={present < guests
        ? t("Here: {present} of {guests}", { present, guests })
        : tn("{count} guest", "{count} guests", guests)}
      icon="people"
      to={toEvening(log, "guests")}
    />
  );
}
