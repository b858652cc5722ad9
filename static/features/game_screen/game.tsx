// The frame of every game: the clock, the last step, the game's own board, the story, and undo.

import { useEffect } from "preact/hooks";
import { endsWithSettlement, unsettle } from "../../core/conflicts/settling.ts";
import type { Step } from "../../core/evening/game.ts";
import { DEALERS } from "../../core/rules/registry.ts";
import { rosterOf } from "../../core/rules/roster.ts";
import { toEvening, toGame } from "../../core/util/addresses.ts";
import { Absentees } from "../../play/absentees.tsx";
import { DealAlerts } from "../../play/dealing/alerts.tsx";
import { DealPanel } from "../../play/dealing/panel.tsx";
import { company } from "../../play/presence.ts";
import { mayRedo, mayUndo, mayUnsettle } from "../../play/role_changes.ts";
import type { At } from "../../play/screen.ts";
import { toRedo, toUndo } from "../../play/steps.ts";
import { tellStep } from "../../play/telling.ts";
import { Button } from "../../ui/button.tsx";
import { titleOf } from "../../ui/frame/names.ts";
import { Page } from "../../ui/frame/page.tsx";
import { Ornament } from "../../ui/icons.tsx";
import { listed, t, tn } from "../../ui/language.ts";
import { Memo } from "../../ui/memo.ts";
import { say, toast } from "../../ui/messages.ts";
import { cameFrom, draft, go, replace, up } from "../../ui/router.ts";
import { GuideButton, LessonOffer } from "../learn/index.ts";
import { ClockStrip } from "./clock.tsx";
import { OnTheTable } from "./orders.tsx";
import { RematchButton } from "./rematch_button.tsx";
import { Story } from "./story.tsx";

export function GamePage({ place }: At) {
  const { evening, game, table, state, log, screen: { Board, Actions } } = place;
  const hasRoles = game.rules in DEALERS;
  const fold = [evening, evening.ids.size]; // It only grows, or is made afresh.
  const room = toEvening(log, "room");
  return (
    <Page
      title={titleOf(game)}
      back={() => up(cameFrom() === room ? room : toEvening(log))}
      corner={<GuideButton rules={game.rules} players={company(evening, table).length} />}
      actions={state.over ? <RematchButton place={place} /> : <Actions place={place} />}
      tools={<Tools place={place} />}
      resumable
      fromTop
    >
      <OtherGames place={place} />
      <ClockStrip place={place} />
      {hasRoles && <DealAlerts place={place} />}
      {state.over && <Result place={place} />}
      <LessonOffer place={place} />
      <Memo on={[...fold, log.header.settled, place.phone.preferences.changes]}>
        <OnTheTable place={place} />
      </Memo>
      {/* A game with a roster shows these itself, with its way of leaving. */}
      {!rosterOf(state) && <Absentees place={place} />}
      {hasRoles && <DealPanel place={place} />}
      <Board place={place} />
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

function Tools({ place }: At) {
  const { game } = place;
  const [done, undone] = [toUndo(game), toRedo(game)];
  const tell = (steps: Step[]) => steps.map((step) => tellStep(place, step)).join(" ");
  const take = (kind: "undo" | "redo", steps: Step[]) =>
    place.step(...steps.map(({ entry }) => ({ kind, target: entry.id })));
  const undo = async () => {
    if (endsWithSettlement(place.log, game)) {
      if (!await mayUnsettle(place.phone, place.log)) return;
      if (await unsettle(place.phone.store, place.log)) {
        return toast(t("Something recorded on this phone needs your decision."));
      }
    }
    if (!await mayUndo(place, done)) return;
    // Said at once, to be painted with the rest. A refusal replaces it.
    toast(t("Undone: {sentence}", { sentence: tell([...done].reverse()) }));
    await take("undo", done);
  };
  const redo = async () => {
    if (!await mayRedo(place, undone)) return;
    toast(t("Redone: {sentence}", { sentence: tell(undone) }));
    await take("redo", undone);
  };
  return (
    <>
      <Button
        look="tool"
        icon="undo"
        onTap={(done.length > 0 || endsWithSettlement(place.log, game)) && undo}
      >
        {t("Undo")}
      </Button>
      <Button look="tool" icon="redo" onTap={undone.length > 0 && redo}>{t("Redo")}</Button>
      {game.rules in DEALERS && (
        <Button
          look="tool"
          icon="mask"
          onTap={() => go(place.address("role"))}
        >
          {t("My role")}
        </Button>
      )}
      <Button look="tool" icon="more" onTap={() => go(place.address("menu"))}>{t("More")}</Button>
    </>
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
