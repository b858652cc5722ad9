// The round of introductions, led from the phone: a prologue, each couple in turn, then everyone.

import type { At, Place } from "../../play/screen.ts";
import { useGivingBack } from "../../play/television.ts";
import { Button } from "../../ui/button.tsx";
import { titleOf } from "../../ui/frame/names.ts";
import { NotFound, Page } from "../../ui/frame/page.tsx";
import { t } from "../../ui/language.ts";
import { say } from "../../ui/messages.ts";
import { back, backTo, draft, go, moveAfter, revise } from "../../ui/router.ts";
import { Row, Rows, Toggle } from "../../ui/rows.tsx";
import { householdsOf, isOnAir, SCENE } from "./company.ts";
import { ball, Company, Couple, Prologue } from "./placards.tsx";
import type { Amours, Event } from "./rules.ts";

type Props = At<Amours, Event>;

interface Round {
  step: number;
  /** This phone has turned the television, and so gives it back. */
  leading: boolean;
}

const hasBoard = ({ evening, log }: Place) => Boolean(evening.television.token) && !log.isPart;
const memo = ({ game }: Place) => `introduced.${game.id}`;

/** With no step, the board follows the evening again. */
function televise({ phone, log, game }: Place, step?: number): Promise<void> {
  const show = step === undefined ? { scene: "" } : { scene: SCENE, subject: game.id, step };
  return phone.store.record(log, { kind: "show", ...show });
}

/** Offered above the couples until the round is led or play begins, and kept below them after. */
export function IntroductionsRow({ place, above }: Props & { above?: boolean }) {
  const { state, game, phone, evening } = place;
  const households = householdsOf(game, ball());
  const due = !state.turns && !state.over && !phone.preferences.recall(memo(place));
  if (!households || due !== Boolean(above)) return null;
  const open = async () => {
    const leading = due && hasBoard(place) && !isOnAir(evening, game);
    if (leading) await televise(place, 0);
    go<Round>(place.address(SCENE), { step: due ? 0 : households.length + 1, leading });
  };
  return (
    <Rows>
      <Row
        title={due ? t("Make the introductions") : t("Who is who")}
        detail={due ? t("Optional: cities and characters") : t("Cities and characters")}
        icon="people"
        onTap={open}
      />
    </Rows>
  );
}

/** For the remote. With the real cards there is no cast to introduce. */
export function IntroductionsChannel({ place }: Props) {
  const { evening, game } = place;
  if (!householdsOf(game, ball())) return null;
  const leading = !isOnAir(evening, game);
  const open = () => go<Round>(place.address(SCENE), { leading });
  return (
    <Row
      title={t("The introductions")}
      detail={titleOf(game)}
      icon="rings"
      onTap={() => leading ? moveAfter(televise(place, 0), open) : open()}
    />
  );
}

export function IntroductionsPage({ place }: Props) {
  const { evening, game, phone } = place;
  const [households, onAir] = [householdsOf(game, ball()), isOnAir(evening, game)];
  useGivingBack(Boolean(draft<Round>().leading), () => {
    const now = place.now();
    return isOnAir(now.evening, now.game) && televise(now);
  });
  if (!households) return <NotFound />;
  const last = households.length + 1;
  const step = Math.min(last, onAir ? evening.television.show.step : draft<Round>().step ?? 0);
  const turnTo = async (to: number, televised = onAir) => {
    if (to === last) phone.preferences.choose(memo(place), "yes");
    revise<Round>({ step: to, leading: televised });
    scrollTo(0, 0);
    say(to === last ? t("Who is who") : households[to - 1]?.home.name ?? ball().title);
    if (televised || onAir) await televise(place, televised ? to : undefined);
  };
  const play = () => backTo(place.address());
  const actions = (
    <>
      {step === last
        ? <Button icon="redo" onTap={() => turnTo(0)}>{t("From the start")}</Button>
        : step
        ? <Button icon="back" onTap={() => turnTo(step - 1)}>{t("Previous")}</Button>
        : <Button onTap={() => turnTo(last)}>{t("Skip to the list")}</Button>}
      <Button look="primary" steady onTap={step === last ? play : () => turnTo(step + 1)}>
        {step === last ? t("To the game") : t("Next")}
      </Button>
    </>
  );
  return (
    <Page title={t("The introductions")} back={() => back(place.address())} actions={actions}>
      {step === last
        ? <Company households={households} name={place.name} />
        : step
        ? <Couple key={step} households={households} step={step} name={place.name} />
        : <Prologue households={households} />}
      {hasBoard(place) && (
        <Toggle
          title={t("Show it on the television")}
          on={onAir}
          onChange={(on) => turnTo(step, on)}
        />
      )}
    </Page>
  );
}
