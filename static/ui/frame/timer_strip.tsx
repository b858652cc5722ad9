// Under the title of every screen: the countdown, and any game whose time is up.

import type { Countdown } from "../../core/store/countdown.ts";
import { addTime, limited, setClock } from "../../core/store/game_clocks.ts";
import { toApp, toGame } from "../../core/util/addresses.ts";
import { Button } from "../button.tsx";
import { classes } from "../classes.ts";
import { Icon } from "../icons.tsx";
import { digits, t } from "../language.ts";
import { go, path } from "../router.ts";
import { Ticking } from "../text.tsx";
import { titleOf } from "./names.ts";
import { usePhone } from "./phone.ts";

export function timeLeft({ left }: Countdown): string {
  return digits(Math.max(0, Math.ceil(left / 1000) * 1000));
}

export function timerRemark({ hasEnded, left, clock }: Countdown): string {
  if (hasEnded) return t("Ended {time} ago", { time: digits(-left) });
  return clock.limit && !clock.running ? t("Paused") : "";
}

export function TimeUpStrips() {
  const { store } = usePhone();
  const strips = limited(store).filter(({ left }) => left <= 0).map((timed) => {
    const page = toGame(timed.log, timed.game, "clock");
    return path() !== page && (
      <div key={timed.game.id} class="bar-timer">
        <div class="timer-strip time-up ended">
          <button type="button" class="clock-open" onClick={() => go(page)}>
            <b>{t("Time is up")}</b> <small>{titleOf(timed.game)}</small>
          </button>
          <span>
            <Button look="quiet" onTap={() => addTime(store, timed, 5)}>
              {`+ ${t("{minutes} min", { minutes: 5 })}`}
            </Button>
            <Button look="quiet" onTap={() => setClock(store, timed, { limit: 0 })}>
              {t("Turn off")}
            </Button>
          </span>
        </div>
      </div>
    );
  });
  return <>{strips}</>;
}

export function TimerStrip() {
  const { countdown } = usePhone();
  const { limit } = countdown.clock;
  if (!limit || path().startsWith("/timer")) return null;
  return (
    <div class="bar-timer">
      <div class={classes("timer-strip", countdown.hasEnded && "ended")}>
        <button type="button" class="clock-open" onClick={() => go(toApp("timer"))}>
          <span class="unseen">{t("Timer")}</span>{" "}
          <span class="digits">
            <Icon name="timer" />{" "}
            <span role="timer">
              <Ticking text={() => timeLeft(countdown)} />
            </span>
          </span>{" "}
          <small>
            <Ticking text={() => timerRemark(countdown)} />
          </small>
        </button>
        <span>
          <Button look="quiet" onTap={() => countdown.restart()}>{t("Restart")}</Button>
          {countdown.hasEnded && (
            <Button look="quiet" onTap={() => countdown.set(0)}>{t("Turn off")}</Button>
          )}
        </span>
      </div>
    </div>
  );
}
