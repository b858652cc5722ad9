// A game before it begins: how roles are given, who has seen theirs, and the lesson.

import type { Game } from "../../core/evening/game.ts";
import type { Way } from "../../core/evening/kinds.ts";
import { toApp, toEvening, toGame } from "../../core/util/addresses.ts";
import { gameAlerts } from "../../play/alerts.ts";
import { chooseAndDeal, isOnScreen, WayQuestion, WayRow } from "../../play/dealing/choice.tsx";
import { isInked } from "../../play/dealing/known.ts";
import { ByHand, DealRoundButton } from "../../play/dealing/offer.tsx";
import { pass } from "../../play/dealing/pass.tsx";
import { audience, dealerOf, inkSheet, unseen } from "../../play/dealing/status.ts";
import { PaperTicks, Ticks } from "../../play/dealing/ticks.tsx";
import { setWay, wayOf } from "../../play/dealing/way.ts";
import { PassRow, SealedRolesRow } from "../../play/dealing/ways.tsx";
import { company, missingFrom } from "../../play/presence.ts";
import type { At, Place } from "../../play/screen.ts";
import { beginningEntries, isSetUp, waitingWith } from "../../play/timing.ts";
import { Button } from "../../ui/button.tsx";
import { titleOf } from "../../ui/frame/names.ts";
import { Page } from "../../ui/frame/page.tsx";
import { t, tn } from "../../ui/language.ts";
import { cameFrom, go, moveAfter, replace, up } from "../../ui/router.ts";
import { Row, Rows } from "../../ui/rows.tsx";
import { WelcomeCode } from "../door/index.ts";
import { GuideButton, LessonRow } from "../learn/index.ts";
import { Missing, MissingRow } from "../planning/index.ts";
import { Tools } from "./tools.tsx";

export function ReadyPage({ place }: At) {
  const { evening, game, table, log } = place;
  const room = toEvening(log, "room");
  const asks = !wayOf(place) && game.done.length === 1;
  return (
    <Page
      key={`${asks} ${isSetUp(game)}`} // Each is read from its top.
      title={titleOf(game)}
      back={() => up(cameFrom() === room ? room : toEvening(log))}
      corner={<GuideButton rules={game.rules} players={company(evening, table).length} />}
      alerts={gameAlerts(place)}
      actions={!asks && <Actions place={place} />}
      tools={!asks && <Tools place={place} />}
      resumable
      fromTop
    >
      {asks
        ? <WayQuestion place={place} onChoose={(way) => answer(place, way)} />
        : <Waiting place={place} />}
    </Page>
  );
}

/** With real cards and a deal each round, nobody has anything to look at here. */
function answer(place: Place, way: Way): Promise<unknown> {
  if (!dealerOf(place).EACH_ROUND) return setWay(place, way);
  if (way === "cards") return Promise.all([setWay(place, way), begin(place, [place.game])]);
  return place.screen.dealOptions ? setWay(place, way) : chooseAndDeal(place, way);
}

function begin({ phone, log }: Place, games: Game[]): Promise<void> {
  return phone.store.record(log, ...games.flatMap(beginningEntries));
}

function Waiting({ place }: At) {
  const { game, table, screen: { Board, Prepare, dealOptions } } = place;
  const [way, { EACH_ROUND }] = [wayOf(place), dealerOf(place)];
  const hasRoles = audience(place).length > 0 && (Boolean(table.deal) || way !== "cards");
  const onPaper = way === "paper" && !EACH_ROUND;
  return (
    <>
      {!EACH_ROUND && <Missing place={place} />}
      {way === "phones" && isSetUp(game) && <WelcomeCode log={place.log} />}
      {!isSetUp(game) && <Board place={place} />}
      {hasRoles && (onPaper ? <PaperTicks place={place} /> : <Ticks place={place} />)}
      {EACH_ROUND && !table.deal &&
        (isOnScreen(way)
          ? dealOptions && Prepare && <Prepare place={place} />
          : <ByHand place={place} />)}
      <Rows>
        {hasRoles && onPaper && hasPrinted(place) && <SealedRolesRow place={place} />}
        {hasRoles && way !== "pass" && unseen(place).length > 0 && <PassRow place={place} />}
        <LessonRow place={place} open={go} />
      </Rows>
      {isSetUp(game) && !EACH_ROUND && <Board place={place} />}
      <Rows>
        {isSetUp(game) && waitingWith(place.evening, game).length > 1 && (
          <Row
            title={t("Begin this game only")}
            icon="play"
            onTap={() => begin(place, [game])}
          />
        )}
        {isSetUp(game) && !EACH_ROUND && <MissingRow log={place.log} />}
        <WayRow place={place} />
        <Row title={t("Timer")} icon="timer" to={toApp("timer")} />
      </Rows>
    </>
  );
}

function hasPrinted({ game, table }: Place): boolean {
  return isInked(game, table.deal?.id ?? "");
}

function Actions({ place }: At) {
  const [{ game, table, screen }, way] = [place, wayOf(place)];
  const { EACH_ROUND } = dealerOf(place);
  if (!isSetUp(game)) return <screen.Actions place={place} />;
  if (EACH_ROUND && !table.deal && isOnScreen(way)) {
    return <DealRoundButton place={place} look="primary" />;
  }
  const due = unseen(place).length > 0;
  const passing = due && way === "pass";
  const printing = due && way === "paper" && !EACH_ROUND && !hasPrinted(place);
  return (
    <>
      {passing && <Button look="primary" onTap={() => pass(place)}>{t("Pass the phone")}</Button>}
      {printing && <Button look="primary" onTap={inkSheet(place)}>{t("Print sealed roles")}
      </Button>}
      <Onward place={place} look={passing || printing ? undefined : "primary"} />
    </>
  );
}

/** Games that one room plays together are set up in turn, then begin with one tap. */
function Onward({ place, look }: At & { look?: "primary" }) {
  const { evening, game, log } = place;
  const games = waitingWith(evening, game);
  // Once play has begun, an empty seat could only be left, which puts its lover out.
  const lacks = ({ table }: Game) => missingFrom(evening, table).length > 0;
  const next = games.find((other) => !isSetUp(other)) ?? (!lacks(game) && games.find(lacks));
  if (next) {
    return (
      <Button look={look} icon="next" onTap={() => replace(toGame(log, next))}>
        {t("Next: {table}", { table: next.tableName || titleOf(next) })}
      </Button>
    );
  }
  if (games.length === 1) {
    return <Button look={look} onTap={() => begin(place, games)}>{t("Begin play")}</Button>;
  }
  const beginAll = () => moveAfter(begin(place, games), () => up(toEvening(log, "room")));
  return (
    <Button look={look} onTap={beginAll}>
      {tn("Begin {count} game", "Begin {count} games", games.length)}
    </Button>
  );
}
