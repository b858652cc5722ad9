// One evening: its games, its guests, and the way to all the rest.

import type { Game } from "../../core/evening/game.ts";
import type { Log } from "../../core/store/log.ts";
import { toApp, toEvening, toGame } from "../../core/util/addresses.ts";
import { outcomeOf } from "../../play/outcome.ts";
import { company } from "../../play/presence.ts";
import { MovedNotice } from "../../play/slips/address.tsx";
import { SlipRows } from "../../play/slips/slips.tsx";
import { Button } from "../../ui/button.tsx";
import { byTable, titleOf } from "../../ui/frame/names.ts";
import { Page } from "../../ui/frame/page.tsx";
import { usePhone } from "../../ui/frame/phone.ts";
import { t, tn } from "../../ui/language.ts";
import { FEW } from "../../ui/name_search.ts";
import { go, up } from "../../ui/router.ts";
import { Row, Rows } from "../../ui/rows.tsx";
import { Empty, Section } from "../../ui/text.tsx";
import { DoorRow } from "../door/index.ts";
import { FinaleRow } from "../finale/index.ts";
import { HelpersRow } from "../helpers/index.ts";
import { InvitationRow, ProgrammeRow, RehearsalNotice } from "../planning/index.ts";
import { RoomRows } from "../seating/index.ts";
import { MovedRow } from "../settings/index.ts";
import { BoardRow } from "../television/index.ts";
import { TimerRow } from "../timer/index.ts";
import { KitsRow } from "./evening_list.tsx";

export function EveningPage({ log }: { log: Log }) {
  const { laptop } = usePhone();
  const { evening } = log;
  const guests = evening.listed().length;
  const present = evening.present().length;
  const latest = evening.unshelved().reverse();
  const games = [
    ...byTable(evening.running().reverse()),
    ...latest.filter(({ table }) => table.state.over),
  ];
  const page = { title: evening.name, back: () => up(toApp()), resumable: true };
  const settings = (
    <Row title={t("Rename, save or delete")} icon="pen" to={toEvening(log, "settings")} />
  );
  if (!guests && !games.length) {
    return (
      <Page
        {...page}
        actions={
          <Button
            look="primary"
            icon="people"
            onTap={() => go(toEvening(log, "guests"))}
          >
            {t("Add guests")}
          </Button>
        }
      >
        <Empty
          title={t("Who is coming?")}
          text={t("Type or paste your guests’ names, and your own.")}
        />
        <Rows>
          <InvitationRow log={log} />
          <ProgrammeRow log={log} />
          <DoorRow log={log} />
          {settings}
        </Rows>
      </Page>
    );
  }
  return (
    <Page
      {...page}
      actions={
        <Button
          look="primary"
          icon="plus"
          onTap={() => go(toEvening(log, "new"))}
        >
          {t("New game")}
        </Button>
      }
    >
      <RehearsalNotice log={log} />
      <MovedNotice log={log} />
      <RoomRows log={log} />
      {games.length
        ? (
          <Section title={t("Games")}>
            <Rows>{games.map((game) => <GameRow key={game.id} log={log} game={game} />)}</Rows>
          </Section>
        )
        : <Empty title={t("All is ready")} text={t("Choose the first game of the evening.")} />}
      <Section title={t("The evening")}>
        <Rows>
          <Row
            title={t("Guests")}
            detail={present < guests
              ? t("Here: {present} of {guests}", { present, guests })
              : tn("{count} guest", "{count} guests", guests)}
            icon="people"
            to={toEvening(log, "guests")}
          />
          {evening.programme && <ProgrammeRow log={log} />}
          {games.length > 0 && (
            <Row title={t("Standings")} icon="crown" to={toEvening(log, "standings")} />
          )}
          <FinaleRow log={log} />
          <TimerRow />
          <BoardRow log={log} />
          <DoorRow log={log} />
          {(guests > FEW || evening.running().length > 1) && <HelpersRow log={log} />}
          {laptop.link === "offline" && <MovedRow />}
        </Rows>
      </Section>
      <Section title={t("To prepare")}>
        <Rows>
          {!evening.programme && <ProgrammeRow log={log} />}
          <InvitationRow log={log} />
          <SlipRows log={log} />
          <KitsRow />
          <Row
            title={t("Before the party")}
            detail={t("A minute’s check")}
            icon="check"
            to={toEvening(log, "check")}
          />
        </Rows>
      </Section>
      <Section title={t("Afterwards")}>
        <Rows>
          <Row title={t("Keepsakes and files")} icon="save" to={toEvening(log, "keepsakes")} />
          {settings}
        </Rows>
      </Section>
    </Page>
  );
}

function GameRow({ log, game }: { log: Log; game: Game }) {
  const { id, rules, table } = game;
  const { over } = table.state;
  const playing = tn(
    "Under way · {count} player",
    "Under way · {count} players",
    company(log.evening, table).length,
  );
  return (
    <Row
      title={titleOf(game)}
      detail={over ? outcomeOf(log.evening, game) : playing}
      game={rules}
      icon={over && "crown"}
      to={toGame(log, { id })}
    />
  );
}
