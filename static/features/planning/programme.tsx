// The evening's programme: each round of tables, and the way to seat people at it.

import { MAX_ROUNDS, type Round } from "../../core/evening/programme.ts";
import { programmeOf, type Scheduled } from "../../core/evening/views/schedule.ts";
import type { Log } from "../../core/store/log.ts";
import { toEvening } from "../../core/util/addresses.ts";
import { Button } from "../../ui/button.tsx";
import { Page } from "../../ui/frame/page.tsx";
import { usePhone } from "../../ui/frame/phone.ts";
import { dayName, t } from "../../ui/language.ts";
import { back, go } from "../../ui/router.ts";
import { Row, Rows } from "../../ui/rows.tsx";
import { Notice, Section } from "../../ui/text.tsx";
import { tablesByGame } from "../seating/index.ts";
import { PrintAll } from "./bringing.tsx";
import { PartyPage } from "./party.tsx";
import { USUAL_PAUSE } from "./pause.tsx";
import { arrange, nextRound, propose } from "./proposal.ts";
import { type Editing, RoundTables } from "./round.tsx";
import { onTheList, save } from "./saving.ts";
import { SealedRow } from "./sealed.tsx";
import { headcount, roundName, spanOf } from "./words.ts";

export function ProgrammeRow({ log }: { log: Log }) {
  const { programme } = log.evening;
  return (
    <Row
      title={programme ? t("Programme") : t("Plan the evening")}
      detail={programme ? headcount(programme) : t("Games, what to bring and what to print")}
      icon="book"
      to={toEvening(log, programme ? "programme" : "plan")}
    />
  );
}

export function ProgrammePage({ log }: { log: Log }) {
  const { store } = usePhone();
  const programme = programmeOf(log.evening);
  if (!programme) return <PartyPage log={log} />;
  const { day } = log.evening.invitation;
  const when = [
    day !== null && dayName(day, "long"),
    spanOf(programme, { ...programme, start: 0 }),
  ];
  const { behind, rounds } = programme;
  const isPrepared = log.evening.prepared().length > 0;
  const edit = (editing: Editing) => () => go<Editing>(toEvening(log, "round"), editing);
  const card = (title: string, round: Round, index: number) => (
    <Section key={index} title={`${title} · ${spanOf(programme, round)}`}>
      {!round.pause && <RoundTables party={programme} games={round.games} tables={round.tables} />}
      <div class="buttons">
        <Button icon="pen" onTap={edit({ index, ...round })}>
          {t("Change")}
        </Button>
        {Object.keys(round.tables).length > 0 && !(index < 0 && isPrepared) && (
          <Button
            icon="people"
            onTap={() => seat(log, tablesByGame(round))}
          >
            {t("Seat everyone")}
          </Button>
        )}
      </div>
    </Section>
  );
  const actions = (
    <>
      <Button onTap={() => go(toEvening(log, "bring"))}>{t("What to bring")}</Button>
      <PrintAll log={log} />
    </>
  );
  return (
    <Page title={t("Programme")} back={() => back(toEvening(log))} actions={actions} resumable>
      <Rows>
        <Row
          title={headcount(programme)}
          detail={when.filter(Boolean).join(" · ")}
          icon="people"
          to={toEvening(log, "plan")}
        />
      </Rows>
      <Doubts log={log} programme={programme} />
      {behind.games.length > 0 && card(t("Beside the other games"), behind, -1)}
      {(behind.games.length > 0 || isPrepared) && (
        <Rows>
          <SealedRow log={log} />
        </Rows>
      )}
      {rounds.map((round, index) => card(roundName(rounds, index), round, index))}
      <Rows>
        {rounds.length < MAX_ROUNDS && (
          <>
            <Row
              title={t("Add a round of tables")}
              icon="plus"
              onTap={() => edit({ index: rounds.length, ...nextRound(programme) })()}
            />
            <Row
              title={t("Add a meal or a break")}
              icon="plus"
              onTap={edit({
                index: rounds.length,
                place: Math.floor(rounds.length / 2),
                games: [],
                pause: "meal",
                minutes: USUAL_PAUSE.meal,
              })}
            />
          </>
        )}
        {!behind.games.length && (
          <Row
            title={t("Add a game beside the others")}
            icon="plus"
            onTap={edit({ index: -1, games: [], minutes: 0 })}
          />
        )}
        <Row
          title={t("Remove the programme")}
          icon="bin"
          onTap={() => {
            back(toEvening(log));
            return save(store, log, null, t("The programme is removed."));
          }}
        />
      </Rows>
    </Page>
  );
}

/** A programme may be made before any name is typed. */
function seat(log: Log, games: string[]): void {
  if (log.evening.listed().length) go(toEvening(log, "seating"), { games });
  else go(toEvening(log, "guests"));
}

/** It keeps its own numbers, since the list may be half typed. */
function Doubts({ log, programme }: { log: Log; programme: Scheduled }) {
  const { store } = usePhone();
  const [list, { behind, rounds }] = [onTheList(log), programme];
  const differs = list.guests !== programme.guests || list.children > programme.children;
  const over = Math.max(...rounds.map(({ start, minutes }) => start + minutes)) - programme.minutes;
  const follow = () => {
    // The list may not say yet who the children are.
    const children = list.children || Math.min(programme.children, list.guests);
    const fitted = arrange({ ...programme, ...list, children }, behind.games, rounds);
    return save(store, log, fitted, t("The tables now fit your list."));
  };
  return (
    <>
      {list.guests > 1 && differs && (
        <Notice text={t("Your list has {guests}.", { guests: headcount(list) })}>
          <Button onTap={follow}>{t("Fit the tables to the list")}</Button>
        </Notice>
      )}
      {over > 0 && (
        <Notice text={t("These games end {minutes} min late.", { minutes: over })}>
          <Button
            onTap={() =>
              save(store, log, propose(programme, rounds), t("Here is a new programme."))}
          >
            {t("Propose a programme")}
          </Button>
        </Notice>
      )}
    </>
  );
}
