// The ways to start, and the couples that the app draws.

import type { StepDraft } from "../../core/evening/kinds.ts";
import type { Pair } from "../../core/rules/fields.ts";
import { toggled } from "../../core/util/lists.ts";
import { shuffle } from "../../core/util/random.ts";
import { CouplesPage, CouplesRow } from "../../play/couples.tsx";
import { mayDeal } from "../../play/dealing/again.ts";
import { wayOf } from "../../play/dealing/way.ts";
import { closeEntry, EntryPage } from "../../play/entry.tsx";
import { adjust, type Drawn, type Opened, pick, picks } from "../../play/questions.ts";
import type { At, Place } from "../../play/screen.ts";
import { Private } from "../../play/warnings.tsx";
import { Button } from "../../ui/button.tsx";
import { Chip, Chips } from "../../ui/chips.tsx";
import { listed, t } from "../../ui/language.ts";
import { back, draft, go, moveAfter } from "../../ui/router.ts";
import { Row, Rows } from "../../ui/rows.tsx";
import { Empty, Question, Section } from "../../ui/text.tsx";
import { spousesAt, wishesAt } from "./apart.ts";
import { isAmong } from "./pairs.ts";
import { RealCards } from "./real_cards.tsx";
import type { Amours, Couples, Event } from "./rules.ts";
import { canDraw, clash, couplesAcross, drawSides, type Sides } from "./sides.ts";
import { tellClash, tellSides, tellUnkept, tellVariant } from "./wishes.tsx";

type Props = At<Amours, Event>;

/** The lovers come from a shuffle of their own, so the couples say nothing of them. */
export function dealLovers({ chosenLovers }: Amours, couples: number): StepDraft[] {
  return chosenLovers ? [] : [{ kind: "deal", order: shuffle(couples) }];
}

/** With chosen lovers there is no deal to tell that the real cards stayed in the box. */
export function withoutCards({ chosenLovers }: Amours): Pick<Couples, "cast"> {
  return chosenLovers ? { cast: true } : {};
}

/** `opened` has the step's id, if a page has fixed it. */
function dealAll(place: Place<Amours, Event>, sides: Sides, opened: { id?: string } = {}) {
  const { table, evening, state: { players } } = place;
  const pairs = couplesAcross(sides, players, wishesAt(table, evening), spousesAt(table, evening));
  const event: Couples = { type: "couples", pairs, ...withoutCards(place.state) };
  scrollTo(0, 0);
  return place.step({ ...opened, kind: "event", event }, ...dealLovers(place.state, pairs.length));
}

async function dealAndClose(place: Place<Amours, Event>, sides: Sides): Promise<void> {
  if (!(await mayDeal(place))) return;
  await moveAfter(dealAll(place, sides, { id: draft<Opened>().id }), () => closeEntry(place));
}

function among({ log, table, state }: Place<Amours, Event>) {
  return { log, guests: state.players.map((seat) => table.holder(seat)) };
}

export function WaysToStart({ place }: Props) {
  const text = place.state.chosenLovers
    ? t("The app can draw the couples. Everyone then chooses their own lover.")
    : t("The app can draw the couples and their secret lovers. You will see only the couples.");
  return (
    <>
      {wayOf(place) === "cards"
        ? <RealCards place={place} />
        : <Empty title={t("Who marries whom?")} text={text} />}
      <Rows>
        <CouplesRow {...among(place)} onTap={() => go(place.address("family"))} />
      </Rows>
    </>
  );
}

export function FamilyPage({ place }: Props) {
  const { table, evening, state } = place;
  const order = spousesAt(table, evening).flat();
  return (
    <CouplesPage {...among(place)} close={() => back(place.address())}>
      {!state.couples.length && wayOf(place) !== "cards" && (
        <Section title={t("Other ways to start")}>
          <Rows>
            <Row
              title={t("Sort the sides first")}
              detail={t("You choose sides A and B, and the app deals across them")}
              icon="people"
              onTap={() =>
                place.open("sides")}
            />
            <Row
              title={t("Arranged marriages")}
              detail={t("You choose the couples, and the app does the rest")}
              icon="rings"
              onTap={() => place.ask("couples", { arranged: true, order })}
            />
            <Row
              title={t("We use the real cards")}
              detail={wishesAt(table, evening).length
                ? t("Tap here before you deal: there is a note for the host")
                : t("Deal as the guide shows, then enter the couples")}
              icon="cards"
              onTap={() => place.ask("couples")}
            />
          </Rows>
        </Section>
      )}
    </CouplesPage>
  );
}

/** Draws the sides too. It stops only if the wishes cannot be kept throughout. */
export function DealButton({ place }: Props) {
  if (wayOf(place) === "cards") {
    return (
      <Button look="primary" icon="rings" onTap={() => place.ask("couples")}>
        {t("Enter the couples")}
      </Button>
    );
  }
  const deal = async () => {
    const { table, evening, state: { players, chosenLovers } } = place;
    const [wishes, spouses] = [wishesAt(table, evening), spousesAt(table, evening)];
    if (!canDraw(players, wishes, spouses) || (chosenLovers && wishes.length)) {
      return place.open("wishes");
    }
    if (await mayDeal(place)) await dealAll(place, drawSides(players, wishes, spouses));
  };
  return <Button look="primary" icon="cards" onTap={deal}>{t("Let the app deal")}</Button>;
}

export function WishesPage({ place }: Props) {
  return <EntryPage place={place} title={t("Before the deal")} draw={() => waiving(place)} />;
}

/** The host sets wishes aside, one at a time, until the others fit. */
function waiving(place: Place<Amours, Event>): Drawn {
  const { state, name } = place;
  const { waived = [] } = picks<{ waived: Pair[] }>();
  const wishes = wishesAt(place.table, place.evening).filter((wish) => !isAmong(wish, waived));
  const spouses = spousesAt(place.table, place.evening);
  const clashing = clash(wishes, (some) => canDraw(state.players, some, spouses));
  const lines = [...waived.map((wish) => tellUnkept(wish, name)), ...tellVariant(state)];
  if (!clashing.length) {
    const deal = () => dealAndClose(place, drawSides(state.players, wishes, spouses));
    return {
      body: <Private lines={lines} />,
      actions: <Button look="primary" icon="cards" onTap={deal}>{t("Let the app deal")}</Button>,
    };
  }
  const why = canDraw(state.players, clashing)
    ? t("Guests who are kept apart share a side, and those who start married cannot.")
    : t("Guests who are kept apart share a side, and no even sides fit these.");
  return {
    body: (
      <>
        <Private alarm lines={[tellClash(clashing, name), why, ...lines]} />
        <Question question={t("Which wish can give way, for this game only?")}>
          <Rows>
            {clashing.map((wish) => (
              <Row
                key={wish.join()}
                title={listed(wish.map(name))}
                onTap={() => pick({ waived: [...waived, wish] })}
              />
            ))}
          </Rows>
          <p class="hint">
            {t("Or cancel, remove this game, and start one with other players.")}
          </p>
        </Question>
      </>
    ),
  };
}

export function SidesPage({ place }: Props) {
  return <EntryPage place={place} title={t("The two sides")} draw={() => sides(place)} />;
}

function sides(place: Place<Amours, Event>): Drawn {
  const seats = place.state.players;
  const { sideA = [] } = picks<{ sideA: string[] }>();
  const sideB = seats.filter((seat) => !sideA.includes(seat));
  const [a, b] = [sideA.length, sideB.length];
  const even = Math.abs(a - b) <= 1;
  const split = wishesAt(place.table, place.evening)
    .filter(([one, other]) => even && sideA.includes(one) !== sideA.includes(other));
  const unwed = spousesAt(place.table, place.evening)
    .filter(([one, other]) => even && sideA.includes(one) === sideA.includes(other));
  const [fault] = [
    ...split.map((wish) => tellUnkept(wish, place.name)),
    ...unwed.map((pair) =>
      t("{names} are on the same side, so cannot start married.", {
        names: listed(pair.map(place.name)),
      })
    ),
  ];
  const deal = () => dealAndClose(place, [sideA, sideB]);
  return {
    body: (
      <>
        <p class="lead">
          {t("Tap those on side A, until the sides are even. Cupid comes from the larger one.")}
        </p>
        <Private lines={tellSides(place)} />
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
        <p class="verdict" aria-live="polite">
          {t("Side A: {a} · Side B: {b}", { a, b })}
          {fault && (
            <>
              <br />
              {fault}
            </>
          )}
        </p>
        <Button look="primary" onTap={even && deal}>
          {fault ? t("Deal anyway") : t("Let the app deal")}
        </Button>
      </>
    ),
  };
}
