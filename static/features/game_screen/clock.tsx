// A game's clock. It stores moments and never counts ticks, so sleep and reloads change nothing.

import { addTime, MINUTE, setClock } from "../../core/store/game_clocks.ts";
import { toApp } from "../../core/util/addresses.ts";
import type { At, Place } from "../../play/screen.ts";
import { awaitsPlay, isUnderWay, timePlayed } from "../../play/timing.ts";
import { Button } from "../../ui/button.tsx";
import { Chip, Chips } from "../../ui/chips.tsx";
import { Page } from "../../ui/frame/page.tsx";
import { digits, t } from "../../ui/language.ts";
import { toast } from "../../ui/messages.ts";
import { back, go } from "../../ui/router.ts";
import { Section, Ticking } from "../../ui/text.tsx";
import { AwakeHint, ClockFace } from "../timer/index.ts";

const LIMITS = [0, 30, 45, 60, 90, 120];

const elapsed = ({ phone, game }: Place): number => timePlayed(game, phone.store.now());

function remark(place: Place): string {
  const { limit, running } = place.game.clock;
  if (place.state.over) return t("Time played");
  const left = limit - Math.floor(elapsed(place) / 1000) * 1000;
  const budget = left > 0 ? t("{time} left", { time: digits(left) }) : t("Time is up");
  const paused = !running && elapsed(place) > 0 && t("Paused");
  return [paused, limit && budget].filter(Boolean).join(" · ") || t("No limit");
}

/** A limit on a game that is being played, and was never timed, counts from now. */
async function setLimit(place: Place, limit: number): Promise<void> {
  const { phone: { store }, game, state } = place;
  const starts = limit > 0 && !game.clock.at && isUnderWay(game.rules, state);
  const saving = setClock(store, place, { limit }); // The clock does not wait for the disk to start.
  await Promise.all([saving, starts && setClock(store, place.now(), { running: true })]);
}

/** For a game that was dealt before the party. */
async function reset(place: Place): Promise<void> {
  const { store } = place.phone;
  const { clock } = place.game;
  await setClock(store, place, { running: false, elapsed: 0 });
  const undo = () =>
    setClock(store, place.now(), { running: clock.running, elapsed: clock.reading(store.now()) });
  toast(t("The clock is back at zero."), { undo });
}

function StartOrPause({ place, look }: At & { look?: "tool" }) {
  const { running, elapsed: played } = place.game.clock;
  if (place.state.over) return null;
  return (
    <Button
      look={look}
      icon={running ? "pause" : "play"}
      steady
      onTap={() => setClock(place.phone.store, place, { running: !running })}
    >
      {running ? t("Pause") : played ? t("Resume") : t("Start the clock")}
    </Button>
  );
}

export function ClockStrip({ place }: At) {
  if (place.state.over && elapsed(place) < 1000) return null;
  return (
    <div class="clock-strip">
      <button type="button" class="clock-open" onClick={() => go(place.address("clock"))}>
        <span class="unseen">{t("Game clock")}</span>{" "}
        <span class="digits" role="timer">
          <Ticking text={() => digits(elapsed(place))} />
        </span>{" "}
        <small>
          <Ticking text={() => remark(place)} />
        </small>
      </button>
      <span>
        <StartOrPause place={place} look="tool" />
        <Button look="tool" icon="timer" onTap={() => go(toApp("timer"))}>{t("Timer")}</Button>
      </span>
    </div>
  );
}

export function ClockPage({ place }: At) {
  const { limit, running } = place.game.clock;
  const isUp = !place.state.over && limit > 0 && elapsed(place) >= limit;
  const close = () => back(place.address());
  const actions = (
    <>
      <StartOrPause place={place} />
      <Button look="primary" onTap={close}>{t("Back to the game")}</Button>
    </>
  );
  return (
    <Page title={t("Game clock")} back={close} actions={actions}>
      <ClockFace time={() => digits(elapsed(place))} remark={() => remark(place)} ended={isUp} />
      {!place.state.over && (awaitsPlay(place.game)
        ? <p class="hint">{t("It starts by itself when play goes on.")}</p>
        : place.game.clock.at > 0 && (
          <Button look="quiet" icon="undo" onTap={() => reset(place)}>
            {t("Reset the clock")}
          </Button>
        ))}
      {!place.state.over && (
        <Section title={t("Time limit")}>
          <Chips small>
            {LIMITS.map((minutes) => (
              <Chip
                key={minutes}
                label={minutes ? t("{minutes} min", { minutes }) : t("No limit")}
                pressed={limit === minutes * MINUTE}
                onTap={() => setLimit(place, minutes * MINUTE)}
              />
            ))}
          </Chips>
          {limit > 0 && (
            <Chips>
              {[5, 15].map((minutes) => (
                <Chip
                  key={minutes}
                  label={t("Add {minutes} min", { minutes })}
                  onTap={() => addTime(place.phone.store, place, minutes)}
                />
              ))}
            </Chips>
          )}
          <p class="hint">{t("When time is up the phone rings, and you choose when to stop.")}</p>
          {limit > 0 && <AwakeHint running={running && !isUp} />}
        </Section>
      )}
    </Page>
  );
}
