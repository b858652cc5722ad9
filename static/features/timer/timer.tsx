// Setting the countdown, and its face for the whole room.

import { toApp } from "../../core/util/addresses.ts";
import { Button } from "../../ui/button.tsx";
import { Chip, Chips } from "../../ui/chips.tsx";
import { classes } from "../../ui/classes.ts";
import { Page, useArrival } from "../../ui/frame/page.tsx";
import { usePhone } from "../../ui/frame/phone.ts";
import { timeLeft, timerRemark } from "../../ui/frame/timer_strip.tsx";
import { t } from "../../ui/language.ts";
import { back, go } from "../../ui/router.ts";
import { Row } from "../../ui/rows.tsx";
import { Section, Ticking } from "../../ui/text.tsx";
import { AwakeHint } from "./awake.tsx";

const PRESETS = [15, 30, 60, 120, 180, 300, 600, 900, 1800];

function duration(seconds: number): string {
  return seconds < 60
    ? t("{seconds} s", { seconds })
    : t("{minutes} min", { minutes: seconds / 60 });
}

export function TimerRow() {
  return (
    <Row title={t("Timer")} detail={t("For a round or a turn")} icon="timer" to={toApp("timer")} />
  );
}

export function ClockFace(
  { time, remark, ended }: { time(): string; remark(): string; ended: boolean },
) {
  return (
    <div class={classes("clock-face", ended && "ended")}>
      <p class="digits" role="timer">
        <Ticking text={time} />
      </p>
      <p>
        <Ticking text={remark} />
      </p>
    </div>
  );
}

function PauseOrRestart() {
  const { countdown } = usePhone();
  const { running } = countdown.clock;
  if (countdown.hasEnded) {
    return (
      <Button
        look="primary"
        icon="undo"
        onTap={() => countdown.restart()}
      >
        {t("Restart")}
      </Button>
    );
  }
  return (
    <Button
      look="primary"
      icon={running ? "pause" : "play"}
      onTap={() => countdown.pauseOrResume()}
    >
      {running ? t("Pause") : t("Resume")}
    </Button>
  );
}

export function TimerPage() {
  const { countdown } = usePhone();
  const { limit, running } = countdown.clock;
  const fill = () => {
    document.documentElement.requestFullscreen?.().catch(() => {}); // iPhones have no such mode.
    go(toApp("timer/face"));
  };
  return (
    <Page
      title={t("Timer")}
      back={() => back(toApp())}
      corner={<Button look="tool" icon="expand" onTap={fill}>{t("Full screen")}</Button>}
      actions={limit > 0 && (
        <>
          <PauseOrRestart />
          <Button onTap={() => countdown.set(0)}>{t("Turn off")}</Button>
        </>
      )}
    >
      <ClockFace
        time={() => timeLeft(countdown)}
        remark={() => timerRemark(countdown)}
        ended={countdown.hasEnded}
      />
      <Section title={t("Tap to start")}>
        <Chips small>
          {PRESETS.map((seconds) => (
            <Chip
              key={seconds}
              label={duration(seconds)}
              pressed={countdown.length === seconds * 1000}
              onTap={() => countdown.set(seconds * 1000)}
            />
          ))}
        </Chips>
        {limit > 0 && (
          <Chips>
            {[30, 60].map((seconds) => (
              <Chip
                key={seconds}
                label={`+ ${duration(seconds)}`}
                onTap={() => countdown.add(seconds * 1000)}
              />
            ))}
          </Chips>
        )}
      </Section>
      <AwakeHint running={running && !countdown.hasEnded} />
    </Page>
  );
}

export function FacePage() {
  const { countdown } = usePhone();
  const heading = useArrival({ title: t("Timer") });
  const leave = () => {
    if (document.fullscreenElement) document.exitFullscreen();
    back(toApp("timer"));
  };
  return (
    <main class="bare" data-busy>
      <div
        class={classes(
          "timer-face",
          countdown.hasEnded && "ended",
          countdown.left >= 599_000 && "long",
        )}
      >
        <h1 class="unseen" tabindex={-1} ref={heading}>{t("Timer")}</h1>
        <div>
          <p class="digits" role="timer">
            <Ticking text={() => timeLeft(countdown)} />
          </p>
          <p class="sentence">
            <Ticking text={() => timerRemark(countdown)} />
          </p>
        </div>
        <div class="buttons">
          <Button icon="back" onTap={leave}>{t("Back")}</Button>
          {countdown.clock.limit > 0 && <PauseOrRestart />}
        </div>
      </div>
    </main>
  );
}
