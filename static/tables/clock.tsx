// A game's clock. It stores moments and never counts ticks, so sleep and reloads change nothing.

import { Page } from "../frame/page.tsx";
import type { At, Place } from "../play/place.ts";
import { ClockFace } from "../timer/timer.tsx";
import { Button } from "../ui/button.tsx";
import { Chip, Chips } from "../ui/chips.tsx";
import { digits, t } from "../ui/language.ts";
import { back, go } from "../ui/router.ts";
import { Section, Ticking } from "../ui/text.tsx";

const MINUTE = 60_000;
const LIMITS = [0, 30, 45, 60, 90, 120];

/** The clock stops with the game. */
function elapsed({ phone, game, table }: Place): number {
  return game.clock.reading(table.state.over && table.move ? table.move.at : phone.store.now());
}

function remark(place: Place): string {
  const { limit, running } = place.game.clock;
  if (place.state.over) return t("Time played");
  const left = limit - Math.floor(elapsed(place) / 1000) * 1000;
  const budget = left > 0 ? t("{time} left", { time: digits(left) }) : t("Time is up");
  const paused = !running && elapsed(place) > 0 && t("Paused");
  return [paused, limit && budget].filter(Boolean).join(" · ") || t("No limit");
}

function set(place: Place, change: { running: boolean } | { limit: number }): Promise<void> {
  const [{ clock }, at] = [place.game, place.phone.store.now()];
  const standing = { running: clock.running, limit: clock.limit, elapsed: clock.reading(at) };
  const only = "limit" in change ? "limit" : "running";
  return place.note({ kind: "clock", at, ...standing, ...change, only });
}

function StartOrPause({ place, look }: At & { look?: "tool" }) {
  const { running, elapsed: played } = place.game.clock;
  if (place.state.over) return null;
  return (
    <Button
      look={look}
      icon={running ? "pause" : "play"}
      steady
      onTap={() => set(place, { running: !running })}
    >
      {running ? t("Pause") : played ? t("Resume") : t("Start the clock")}
    </Button>
  );
}

export function ClockStrip({ place }: At) {
  if (place.state.over && !elapsed(place)) return null;
  return (
    <div class="clock-strip">
      <button type="button" class="clock-open" onClick={() => go(`${place.path}/clock`)}>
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
        <Button look="tool" icon="timer" onTap={() => go("/timer")}>{t("Timer")}</Button>
      </span>
    </div>
  );
}

export function ClockPage({ place }: At) {
  const { limit } = place.game.clock;
  const close = () => back(place.path);
  // Counted from now once time is up, so that five more minutes are five minutes.
  const add = (minutes: number) =>
    set(place, { limit: Math.max(limit, elapsed(place)) + minutes * MINUTE });
  const actions = (
    <>
      <StartOrPause place={place} />
      <Button look="primary" onTap={close}>{t("Back to the game")}</Button>
    </>
  );
  return (
    <Page title={t("Game clock")} back={close} actions={actions}>
      <ClockFace time={() => digits(elapsed(place))} remark={() => remark(place)} />
      {!place.state.over && (
        <Section title={t("Time limit")}>
          <Chips small>
            {LIMITS.map((minutes) => (
              <Chip
                key={minutes}
                label={minutes ? t("{minutes} min", { minutes }) : t("No limit")}
                pressed={limit === minutes * MINUTE}
                onTap={() => set(place, { limit: minutes * MINUTE })}
              />
            ))}
          </Chips>
          {limit > 0 && (
            <Chips>
              {[5, 15].map((minutes) => (
                <Chip
                  key={minutes}
                  label={t("Add {minutes} min", { minutes })}
                  onTap={() => add(minutes)}
                />
              ))}
            </Chips>
          )}
          <p class="hint">{t("When time is up the clock says so, and you choose when to stop.")}</p>
        </Section>
      )}
    </Page>
  );
}
