// A game's lesson on the host's phone, which also turns it on the television.

import { useRef } from "preact/hooks";
import type { At } from "../../play/screen.ts";
import { useGivingBack } from "../../play/television.ts";
import { Button } from "../../ui/button.tsx";
import { LanguageButton } from "../../ui/frame/languages.tsx";
import { Page } from "../../ui/frame/page.tsx";
import { useEvents } from "../../ui/hooks.ts";
import { pack, t } from "../../ui/language.ts";
import { guarded } from "../../ui/messages.ts";
import { back, backTo, draft, revise } from "../../ui/router.ts";
import { Missing, useGuide } from "./cached_guides.tsx";
import { factsOf, type Slide, slidesFor } from "./slides.ts";
import { onTelevision, putUp, takeDown, TelevisionSwitch } from "./television.tsx";

type Draft = { step: number };

const PICTURES = new URL("lessons.svg", import.meta.url).pathname;
/** In pixels. Anything shorter is a tap. */
const SWIPE = 50;

export function LessonPage({ place }: At) {
  const { game, screen, phone } = place;
  const guide = useGuide(game.rules);
  const shown = onTelevision(place);
  const cast = shown?.cast ?? screen.dealOptions?.(phone) ?? {};
  const slides = slidesFor(guide?.lesson ?? [], factsOf(game, cast));
  const last = slides.length - 1;
  const step = Math.min(shown?.step ?? draft<Draft>().step ?? 0, last);
  const turn = guarded((by: number) => {
    if (!slides[step + by]) return;
    revise<Draft>({ step: step + by });
    return shown && putUp(place, cast, step + by);
  });

  useEvents(["keydown"], (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[(event as KeyboardEvent).key];
    if (by) turn(by);
  });
  useGivingBack(true, () => takeDown(place.now()));

  return (
    <Page
      title={pack.games[game.rules].title}
      back={() => back(place.address())}
      corner={<LanguageButton />}
      actions={last >= 0 && (
        <>
          <Button onTap={step > 0 && (() => turn(-1))}>{t("Previous")}</Button>
          {step < last
            ? <Button look="primary" onTap={() => turn(1)}>{t("Next")}</Button>
            : (
              <Button look="primary" onTap={() => backTo(place.address())}>
                {t("Let’s play")}
              </Button>
            )}
        </>
      )}
      busy
    >
      {last < 0 ? <Missing guide={guide} /> : (
        <>
          <TelevisionSwitch place={place} cast={cast} step={step} />
          <Stage rules={game.rules} slides={slides} step={step} turn={turn} />
        </>
      )}
    </Page>
  );
}

interface StageProps {
  rules: string;
  slides: Slide[];
  step: number;
  turn(by: number): void;
}

function Stage({ rules, slides, step, turn }: StageProps) {
  const { title, picture, text } = slides[step];
  const from = useRef<Touch | null>(null);
  const lift = ({ changedTouches: [to] }: TouchEvent) => {
    const { clientX, clientY } = from.current ?? to;
    const [across, down] = [clientX - to.clientX, clientY - to.clientY];
    if (Math.abs(across) > Math.max(SWIPE, Math.abs(down))) turn(Math.sign(across));
  };
  return (
    <div
      class="lesson"
      data-game={rules}
      aria-live="polite"
      onTouchStart={({ changedTouches }) => from.current = changedTouches[0]}
      onTouchEnd={lift}
    >
      <section key={step} class="slide">
        <svg class="slide-picture" viewBox="0 0 320 200" aria-hidden="true">
          <use href={`${PICTURES}#${picture}`} />
        </svg>
        <h2>{title}</h2>
        {/* Our own file: it holds no user's text. */}
        <p dangerouslySetInnerHTML={{ __html: text }} />
        <p class="slide-folio">
          <span>{step + 1} / {slides.length}</span>
        </p>
      </section>
    </div>
  );
}
