// The screen of Amours et Trahisons.

import { hasRings, setRings } from "../../play/rings.ts";
import { type At, type Options, screenOf } from "../../play/screen.ts";
import { Button } from "../../ui/button.tsx";
import { t } from "../../ui/language.ts";
import { back, moveAfter } from "../../ui/router.ts";
import { Row, Toggle } from "../../ui/rows.tsx";
import { announcing } from "./announced.ts";
import { Board } from "./board.tsx";
import { couples } from "./couples.tsx";
import { cupid, divorce, leave, wedding } from "./forms.tsx";
import { IntroductionsChannel, IntroductionsPage } from "./introductions.tsx";
import { keepsakes } from "./keepsakes.ts";
import { orders } from "./order_text.ts";
import { Outcome } from "./outcome.tsx";
import { progress } from "./progress.ts";
import type { Amours, Event } from "./rules.ts";
import { DealButton, FamilyPage, SidesPage, WaysToStart, WishesPage } from "./start.tsx";
import { tell } from "./story.ts";
import { noteForTheHost, NotePage, pairing } from "./wishes.tsx";

declare module "../../core/util/addresses.ts" {
  interface OwnGamePages {
    family: true;
    sides: true;
    wishes: true;
    note: true;
    introductions: true;
  }
}

type Props = At<Amours, Event>;

export const screen = screenOf<Amours, Event>({
  Board: ({ place }) =>
    place.state.couples.length ? <Board place={place} /> : <WaysToStart place={place} />,
  Actions: ({ place }) =>
    place.state.couples.length ? <Events place={place} /> : <DealButton place={place} />,
  alerts: noteForTheHost,
  tell,
  announcing,
  orders,
  forms: { couples, wedding, divorce, cupid, leave },
  progress,
  Outcome,
  Options: Variants,
  Menu: RingsRow,
  PeopleMenu,
  Remote: IntroductionsChannel,
  pairing,
  keepsakes,
  pages: {
    family: FamilyPage,
    sides: SidesPage,
    wishes: WishesPage,
    note: NotePage,
    introductions: IntroductionsPage,
  },
});

function Events({ place }: Props) {
  return (
    <>
      <Button look="primary" icon="rings" class="tall" onTap={() => place.ask("wedding")}>
        {t("Wedding")}
      </Button>
      <Button icon="broken" class="tall" onTap={() => place.ask("divorce")}>{t("Divorce")}</Button>
      {place.state.cupidIsIn && (
        <Button icon="arrow" class="tall" onTap={() => place.ask("cupid")}>{t("Cupid")}</Button>
      )}
    </>
  );
}

function Variants({ chosen, change }: Options) {
  return (
    <>
      <Toggle
        title={t("Chosen lovers")}
        detail={t("Nothing secret is dealt: players choose their own lovers.")}
        on={chosen.flag("chosen_lovers", false)}
        onChange={(on) => change({ chosen_lovers: on })}
      />
      <Toggle
        title={t("Remarriages break ties")}
        detail={t("A house rule: the newest couple wins a tie, with or without a wedding.")}
        on={chosen.flag("remarriage_breaks_ties", false)}
        onChange={(on) => change({ remarriage_breaks_ties: on })}
      />
    </>
  );
}

/** For a table that has changed its mind. */
function RingsRow({ place }: Props) {
  const rings = hasRings(place);
  if (rings === null || place.state.over) return null;
  return (
    <Row
      title={rings ? t("Play without ring tokens") : t("Play with ring tokens")}
      detail={t("The app keeps the score either way")}
      icon="rings"
      onTap={() => moveAfter(setRings(place, !rings), () => back(place.address()))}
    />
  );
}

function PeopleMenu({ place }: Props) {
  if (place.game.phase !== "begun" || !place.state.couples.length || place.state.over) return null;
  return (
    <Row
      title={t("Someone leaves the game")}
      detail={t("They go home, and nobody takes their seat")}
      icon="door"
      onTap={() => place.ask("leave")}
    />
  );
}
