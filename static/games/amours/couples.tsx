// The starting couples, entered by hand: arranged by the organiser, or made by the real cards.

import type { Pair } from "../../core/rules/fields.ts";
import { toggled } from "../../core/util/lists.ts";
import { adjust, type Drawn, drawn, pick } from "../../play/questions.ts";
import type { Asking, Form } from "../../play/screen.ts";
import { Private } from "../../play/warnings.tsx";
import { Button } from "../../ui/button.tsx";
import { Chip, Chips } from "../../ui/chips.tsx";
import { listed, t } from "../../ui/language.ts";
import { Rows, RowText } from "../../ui/rows.tsx";
import { Notice } from "../../ui/text.tsx";
import { wishesAt } from "./apart.ts";
import { firstEvent } from "./company.ts";
import { laidOutAs, sameCouples } from "./pairs.ts";
import { cardsToPrepare } from "./real_cards.tsx";
import type { Amours, Couples, Event } from "./rules.ts";
import { across, clash, couplesFit, married, turnedToFit } from "./sides.ts";
import { dealLovers, withoutCards } from "./start.tsx";
import { tellClash, tellSides, tellUnkept, tellVariant } from "./wishes.tsx";

interface Picks {
  /** Whether the app then deals the lovers. */
  arranged: boolean;
  /** The seats as they were tapped: each two make a couple. */
  order: string[];
  pairs: Pair[];
}

type Pairing = Asking<Amours, Event, Picks>;

export const couples: Form<Amours, Event, Couples, Picks> = {
  title: () => t("The couples"),
  picks: ({ pairs }) => ({ order: pairs.flat() }),
  following: ({ state, picks: { arranged, pairs = [] } }) =>
    arranged ? dealLovers(state, pairs.length) : [],
  Adjust: (asking) => (
    <>
      <KeptApart {...asking} />
      <SameLovers {...asking} />
    </>
  ),
  *ask(asking) {
    const pairs = yield* drawn<Pair[]>({
      name: "pairs",
      label: t("The couples"),
      question: t("Tap two spouses, then the next two."),
      draw: () => pairing(asking),
      show: (answer) => String(answer.length),
    });
    const { place, state, picks, correcting } = asking;
    const cardless = correcting ? firstEvent(place.table)?.cast : picks.arranged;
    return { type: "couples", pairs: laidOut(asking, pairs), ...(cardless && withoutCards(state)) };
  },
};

/** The couples that are being corrected, if any. */
function recorded({ place }: Pairing): Pair[] {
  return place.table.after("couples").at(0)?.event.pairs ?? [];
}

/** Side A first, and turned round to keep guests apart. The same couples must keep their lovers. */
function laidOut(asking: Pairing, tapped: Pair[]): Pair[] {
  const { place: { table, evening }, state } = asking;
  const pairs = laidOutAs(tapped, recorded(asking));
  const settled = state.chosenLovers || sameCouples(tapped, recorded(asking));
  return settled ? pairs : turnedToFit(pairs, wishesAt(table, evening));
}

/** What these couples do to the wishes, before they are recorded. */
function KeptApart(asking: Pairing) {
  const { place: { table, evening, name }, state, picks: { arranged, pairs = [] } } = asking;
  const wishes = wishesAt(table, evening);
  if (!wishes.length || table.state.over || sameCouples(pairs, recorded(asking))) return null;
  const [laid, wed] = [laidOut(asking, pairs), married(pairs, wishes)];
  const others = state.chosenLovers ? [] : wishes.filter((wish) => !wed.includes(wish));
  const clashing = clash(others, (some) => couplesFit(pairs, some));
  const dealt = arranged || Boolean(table.deal);
  const faults = [
    ...wed.map((wish) =>
      t("{names} are to be kept apart, but would be married.", { names: listed(wish.map(name)) })
    ),
    ...(clashing.length ? [tellClash(clashing, name)] : []),
    ...(dealt ? across(laid, others).map((wish) => tellUnkept(wish, name)) : []),
  ];
  if (faults.length) {
    const advice = t("Tap “The couples” to change them, or record them as they are.");
    return <Private alarm lines={[...faults, advice]} />;
  }
  const firsts = laidOutAs(pairs, recorded(asking)).map(([a]) => a);
  const turned = laid.filter(([a]) => dealt && !firsts.includes(a)).map((pair) =>
    t("{names} swap sides, to keep guests apart.", { names: listed(pair.map(name)) })
  );
  return <Private lines={[...turned, ...tellVariant(state)]} />;
}

function SameLovers(asking: Pairing) {
  const { place, correcting, picks: { pairs = [] } } = asking;
  const isDealt = correcting && place.table.deal && !place.state.over;
  if (!isDealt || !sameCouples(pairs, recorded(asking))) return null;
  return <Notice text={t("These are the same couples, so everyone keeps their lover.")} />;
}

function pairing({ place, state, name, picks, correcting }: Pairing): Drawn {
  const { arranged, order = [] } = picks;
  const pairs = order.flatMap((seat, index): Pair[] => index % 2 ? [[order[index - 1], seat]] : []);
  const alone = state.players.filter((seat) => !pairs.flat().includes(seat));
  const done = alone.length < 2;
  const split = (pair: Pair) => adjust({ order: order.filter((seat) => !pair.includes(seat)) });
  const body = (
    <>
      {arranged && !state.chosenLovers && (
        <p class="hint">
          {t("Tap side A first in each couple: lovers are dealt across the sides.")}
        </p>
      )}
      {!arranged && !correcting && <p class="hint">{cardsToPrepare(state)}</p>}
      {!arranged && !correcting && !pairs.length && <Private lines={tellSides(place)} />}
      {!done && (
        <Chips>
          {alone.map((seat) => (
            <Chip
              key={seat}
              label={name(seat)}
              pressed={order.includes(seat)}
              onTap={() => adjust({ order: toggled(order, seat) })}
            />
          ))}
        </Chips>
      )}
      {alone.length === 1 && <p>{t("{name} is the Black Cupid.", { name: name(alone[0]) })}</p>}
      {pairs.length > 0 && (
        <Rows>
          {pairs.map((pair, index) => (
            <li key={index} class="row">
              <RowText title={pair.map(name).join(" & ")} />{" "}
              <span>
                <Button look="quiet" onTap={() => split(pair)}>{t("Split")}</Button>
              </span>
            </li>
          ))}
        </Rows>
      )}
    </>
  );
  const these = () => pick({ pairs });
  return { body, actions: <Button look="primary" onTap={done && these}>{t("Continue")}</Button> };
}
