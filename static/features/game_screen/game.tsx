// The frame of every game: the clock, the last step, the game's own board, the story, and undo.

import { useEffect } from "preact/hooks";
import { DEALERS } from "../../core/rules/registry.ts";
import { toEvening, toGame } from "../../core/util/addresses.ts";
import { gameAlerts } from "../../play/alerts.ts";
import { DealPanel } from "../../play/dealing/panel.tsx";
import { company } from "../../play/presence.ts";
import type { At } from "../../play/screen.ts";
import { Button } from "../../ui/button.tsx";
import { titleOf } from "../../ui/frame/names.ts";
import { Page } from "../../ui/frame/page.tsx";
import { Ornament } from "../../ui/icons.tsx";
import { listed, t, tn } from "../../ui/language.ts";
import { Memo } from "../../ui/memo.ts";
import { say } from "../../ui/messages.ts";
import { cameFrom, draft, replace, up } from "../../ui/router.ts";
import { GuideButton, LessonOffer } from "../learn/index.ts";
import { ClockStrip } from "./clock.tsx";
import { OnTheTable } from "./orders.tsx";
import { RematchButton } from "./rematch_button.tsx";
import { Story } from "./story.tsx";
import { Tools } from "./tools.tsx";

export function GamePage({ place }: At) {
  const { evening, game, table, state, log, screen: { Board, Actions } } = place;
  const dealer = DEALERS[game.rules];
  const fold = [evening, evening.ids.size]; // It only grows, or is made afresh.
  const room = toEvening(log, "room");
  return (
    <Page
      title={titleOf(game)}
      back={() => up(cameFrom() === room ? room : toEvening(log))}
      corner={<GuideButton rules={game.rules} players={company(evening, table).length} />}
      alerts={gameAlerts(place)}
      actions={state.over ? <RematchButton place={place} /> : <Actions place={place} />}
      tools={<Tools place={place} />}
      resumable
      fromTop
    >
      <OtherGames place={place} />
      <ClockStrip place={place} />
      {state.over && <Result place={place} />}
      <LessonOffer place={place} />
      <Memo on={[...fold, log.header.settled, place.phone.preferences.changes]}>
        <OnTheTable place={place} />
      </Memo>
      {dealer?.EACH_ROUND && <DealPanel place={place} />}
      <Board place={place} />
      {dealer && !dealer.EACH_ROUND && <DealPanel place={place} />}
      <Memo on={[...fold, JSON.stringify(draft())]}>
        <Story place={place} />
      </Memo>
    </Page>
  );
}

/** One game may go on behind the others, so switching is one tap. Past a few, it is by the room. */
function OtherGames({ place: { evening, game, log } }: At) {
  const others = evening.running().filter((other) => other !== game);
  if (!others.length) return null;
  return (
    <div class="buttons other-games">
      {others.length > 2
        ? <Button icon="swap" onTap={() => up(toEvening(log, "room"))}>{t("The room")}</Button>
        : others.map((other) => (
          <span key={other.id} class="buttons" data-game={other.rules}>
            <Button
              icon="swap"
              onTap={() => replace(toGame(log, other))}
            >
              {titleOf(other)}
            </Button>
          </span>
        ))}
    </div>
  );
}

function Result({ place }: At) {
  const { winners } = place.table.result();
  const names = listed(winners.map(place.name));
  const title = winners.length
    ? tn("{names} wins!", "{names} win!", winners.length, { names })
    : t("Nobody wins.");
  useEffect(() => say(title), [title]);
  const { Outcome } = place.screen;
  return (
    <section class="plate">
      <Ornament />
      <h2>{title}</h2>
      {!winners.length && <div class="stack close">{t("Nothing was played.")}</div>}
      {winners.length > 0 && Outcome && (
        <div class="stack close">
          <Outcome place={place} />
        </div>
      )}
    </section>
  );
}
