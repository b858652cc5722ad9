// The ways to start, and the couples that the app draws.

import { shuffle } from "../../base/chance.ts";
import { toggled } from "../../base/lists.ts";
import { mayDeal } from "../../dealing/again.ts";
import type { Draft } from "../../evening/entry.ts";
import { closeEntry, EntryPage } from "../../play/entry.tsx";
import type { At, Place } from "../../play/place.ts";
import { adjust, type Drawn, type Opened, picks } from "../../play/questions.ts";
import { Button } from "../../ui/button.tsx";
import { Chip, Chips } from "../../ui/chips.tsx";
import { t } from "../../ui/language.ts";
import { draft } from "../../ui/router.ts";
import { Row, Rows } from "../../ui/rows.tsx";
import { Empty, Section } from "../../ui/text.tsx";
import { type Amours, type Couples, drawCouples, type Event } from "./rules.ts";

type Props = At<Amours, Event>;

/** The lovers come from a shuffle of their own, so the couples say nothing of them. */
export function dealLovers({ chosenLovers }: Amours, couples: number): Draft[] {
  return chosenLovers ? [] : [{ kind: "deal", order: shuffle(couples) }];
}

/** `opened` has the step's id, if a page has fixed it. */
function dealAll(place: Place<Amours, Event>, sideA: string[], opened: { id?: string } = {}) {
  const seats = place.state.players;
  const pairs = drawCouples(sideA, seats.filter((seat) => !sideA.includes(seat)), seats, shuffle);
  const event: Couples = { type: "couples", pairs };
  scrollTo(0, 0);
  return place.step({ ...opened, kind: "event", event }, ...dealLovers(place.state, pairs.length));
}

export function WaysToStart({ place }: Props) {
  const text = place.state.chosenLovers
    ? t("Témoin can draw the couples. Everyone then chooses their own lover.")
    : t("Témoin can draw the couples and their secret lovers. You will see only the couples.");
  return (
    <>
      <Empty title={t("Who marries whom?")} text={text} />
      <Section title={t("Other ways to start")}>
        <Rows>
          <Row
            title={t("Sort the sides first")}
            detail={t("You choose sides A and B, and Témoin deals across them")}
            icon="people"
            onTap={() => place.open("sides")}
          />
          <Row
            title={t("Arranged marriages")}
            detail={t("You choose the couples, and Témoin does the rest")}
            icon="rings"
            onTap={() => place.ask("couples", { arranged: true })}
          />
          <Row
            title={t("We use the real cards")}
            detail={t("Deal as the guide shows, then enter the couples")}
            icon="cards"
            onTap={() => place.ask("couples")}
          />
        </Rows>
      </Section>
    </>
  );
}

/** Draws the sides too. */
export function DealButton({ place }: Props) {
  const deal = async () => {
    if (!(await mayDeal(place))) return;
    const seats = place.state.players;
    const half = shuffle(seats.length).slice(0, Math.floor(seats.length / 2));
    await dealAll(place, half.map((index) => seats[index]));
  };
  return <Button look="primary" icon="cards" onTap={deal}>{t("Let Témoin deal")}</Button>;
}

export function SidesPage({ place }: Props) {
  return <EntryPage place={place} title={t("The two sides")} draw={() => sides(place)} />;
}

function sides(place: Place<Amours, Event>): Drawn {
  const seats = place.state.players;
  const { sideA = [] } = picks<{ sideA: string[] }>();
  const [a, b] = [sideA.length, seats.length - sideA.length];
  const deal = async () => {
    if (!(await mayDeal(place))) return;
    await dealAll(place, sideA, { id: draft<Opened>().id });
    closeEntry(place);
  };
  return {
    body: (
      <>
        <p class="lead">
          {t("Tap those on side A, until the sides are even. Cupid comes from the larger one.")}
        </p>
        <Chips>
          {seats.map((seat) => (
            <Chip
              key={seat}
              label={place.name(seat)}
              detail={sideA.includes(seat) ? t("Side A") : t("Side B")}
              pressed={sideA.includes(seat)}
              onTap={() => adjust({ sideA: toggled(sideA, seat) })}
            />
          ))}
        </Chips>
      </>
    ),
    actions: (
      <>
        <p class="verdict" aria-live="polite">{t("Side A: {a} · Side B: {b}", { a, b })}</p>
        <Button look="primary" onTap={Math.abs(a - b) <= 1 && deal}>{t("Let Témoin deal")}</Button>
      </>
    ),
  };
}
