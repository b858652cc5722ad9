// The finale, as the host leads it: the stage, and what turns it.

import { useLayoutEffect } from "preact/hooks";
import { type Cue, cues, hasFinale } from "../../core/evening/views/finale.ts";
import type { Log } from "../../core/store/log.ts";
import { toEvening } from "../../core/util/addresses.ts";
import { useGivingBack } from "../../play/television.ts";
import { Button } from "../../ui/button.tsx";
import { titleOf } from "../../ui/frame/names.ts";
import { Page } from "../../ui/frame/page.tsx";
import { usePhone } from "../../ui/frame/phone.ts";
import { listed, t } from "../../ui/language.ts";
import { back, draft, go, moveAfter } from "../../ui/router.ts";
import { Row, Rows, Toggle } from "../../ui/rows.tsx";
import { Empty, Notice, Section } from "../../ui/text.tsx";
import { isOnAir, type Progress, type Prompted, Prompter, putUp, takeDown } from "./prompter.ts";
import { Seal, SealRows } from "./seals.tsx";
import { Stage } from "./stage.tsx";

export function FinaleRow({ log }: { log: Log }) {
  if (!hasFinale(log.evening)) return null;
  const detail = isOnAir(log) ? t("On the television now") : t("Winners, awards and the podium");
  return <Row title={t("The finale")} detail={detail} icon="play" to={toEvening(log, "finale")} />;
}

/** For the remote. A finale that is already up keeps its step. */
export function FinaleChannel({ log }: { log: Log }) {
  const { store } = usePhone();
  if (!hasFinale(log.evening)) return null;
  const leading = !isOnAir(log);
  const open = () => go<Progress>(toEvening(log, "finale"), { leading });
  const start = () => moveAfter(putUp(store, log, cues(log.evening)[0]), open);
  return <Row title={t("The finale")} icon="play" onTap={leading ? start : open} />;
}

export function FinalePage({ log }: { log: Log }) {
  const { store } = usePhone();
  const prompter = new Prompter(store, log);
  useGivingBack(Boolean(draft<Progress>().leading), () => takeDown(store, log));
  const cue = prompter.cues.at(prompter.at);
  const page = { title: t("The finale"), back: () => back(toEvening(log)) };
  const key = `${cue?.subject} ${cue?.step}`; // Each cue makes its entrance.
  useLayoutEffect(() => scrollTo(0, 0), [key]);
  if (!cue) {
    return (
      <Page {...page}>
        <Empty
          title={t("No game is over yet.")}
          text={t("Come back at the end of the evening, for the winners and the podium.")}
        />
      </Page>
    );
  }
  const running = listed(log.evening.running().map(titleOf));
  return (
    <Page {...page} actions={<Turns prompter={prompter} />} busy>
      {!prompter.at && running && (
        <Notice
          text={t("Still under way, so not in the standings: {games}.", { games: running })}
        />
      )}
      <div aria-live="polite">
        <Stage key={key} evening={log.evening} cue={cue} rising={prompter.at === 1} />
      </div>
      <SealRows prompter={prompter} />
      <Wings prompter={prompter} />
    </Page>
  );
}

/** Under the thumb. */
function Turns({ prompter }: Prompted) {
  const { at, onAir, log } = prompter;
  const [previous, cue, next] = [-1, 0, 1].map((by) => prompter.cues[at + by]);
  if (!previous && log.evening.television.token && !onAir) {
    return (
      <>
        <Button onTap={() => prompter.goTo(next)}>{t("On this phone")}</Button>
        <Button look="primary" icon="board" onTap={() => prompter.air(true)}>
          {t("On the television")}
        </Button>
      </>
    );
  }
  const finish = () => {
    const leave = () => back(toEvening(log));
    return onAir ? moveAfter(prompter.air(false), leave) : leave();
  };
  return (
    <>
      <Seal prompter={prompter} />
      {previous && <Button onTap={() => prompter.goTo(previous)}>{t("Previous")}</Button>}
      <Button look="primary" steady onTap={next ? () => prompter.goTo(next) : finish}>
        {next ? prompt(cue, next) : t("Finish")}
      </Button>
    </>
  );
}

function prompt(cue: Cue, next: Cue): string {
  if (cue.act === "opening") return t("Raise the curtain");
  if (cue.subject === "lovers") return next.romance ? t("Next") : t("Keep the secret");
  return cue.mood === "hushed" ? t("Announce") : t("Next");
}

/** Below the stage: the television, and a way to each act. */
function Wings({ prompter }: Prompted) {
  const { laptop } = usePhone();
  const { onAir, log } = prompter;
  const acts = {
    winners: t("Winners"),
    awards: t("Awards"),
    podium: t("Podium"),
    lovers: t("Who loved whom?"),
    closing: t("Curtain"),
  };
  const cutOff = onAir && laptop.link === "offline";
  return (
    <>
      <Section title={t("Skip to")}>
        <div class="buttons">
          {Object.entries(acts).map(([act, label]) => {
            const first = prompter.cues.find((cue) => cue.act === act);
            return first && <Button key={act} onTap={() => prompter.goTo(first)}>{label}</Button>;
          })}
        </div>
      </Section>
      {log.evening.television.token && (
        <Toggle
          title={t("Show it on the television")}
          detail={cutOff && t("It cannot follow while this phone is offline.")}
          on={onAir}
          onChange={(on) => prompter.air(on)}
        />
      )}
      <Rows>
        <Row title={t("Keepsakes and files")} icon="save" to={toEvening(log, "keepsakes")} />
      </Rows>
    </>
  );
}
