// What the host is told about guests to keep apart. Others see the game's own screen, so it names
// nobody: names are on pages that the host opens.

import type { Pair } from "../../core/rules/fields.ts";
import { dealAgain } from "../../play/dealing/again.ts";
import type { At, Pairing, Place } from "../../play/screen.ts";
import { Private } from "../../play/warnings.tsx";
import { Button } from "../../ui/button.tsx";
import type { Alert } from "../../ui/frame/alert_queue.ts";
import { Page } from "../../ui/frame/page.tsx";
import { listed, t } from "../../ui/language.ts";
import { back, go, moveAfter } from "../../ui/router.ts";
import { Empty } from "../../ui/text.tsx";
import { type Danger, dangers, nextDeal, wishesAt } from "./apart.ts";
import type { Amours, Event } from "./rules.ts";
import { clash, groups, sidesFit, type Wishes } from "./sides.ts";

type Props = At<Amours, Event>;
type Name = (seat: string) => string;

export const pairing: Pairing<Amours, Event> = {
  risks: (table, evening, guestName) =>
    dangers(table, evening).map(({ wish, danger }) => {
      const guests = wish.map((seat) => table.holder(seat));
      return { guests, text: tellDanger(danger, listed(guests.map(guestName))) };
    }),
  nextDeal({ table, evening, name }) {
    const { fields, unkept } = nextDeal(table, evening);
    return { fields, warnings: unkept.map((wish) => tellUnkept(wish, name)) };
  },
};

function tellDanger(danger: Danger, names: string): string {
  return {
    married: t("{names} are to be kept apart, but are married in this game.", { names }),
    across: t(
      "{names} are to be kept apart, but are on opposite sides: they could be lovers, now or later.",
      { names },
    ),
    cards: t(
      "{names} are to be kept apart. With real cards, that holds only if they are on the same side.",
      { names },
    ),
    chosen: t(
      "{names} are to be kept apart. With chosen lovers, that holds for the starting couples only.",
      { names },
    ),
  }[danger];
}

export function tellUnkept(wish: Pair, name: Name): string {
  return t("This deal may not keep {names} apart.", { names: listed(wish.map(name)) });
}

export function tellClash(wishes: Wishes, name: Name): string {
  const pairs = wishes.map((wish) => listed(wish.map(name))).join(" · ");
  return t("These wishes cannot all hold: {pairs}.", { pairs });
}

export function tellVariant({ chosenLovers }: Amours): string[] {
  return chosenLovers
    ? [t("With chosen lovers, guests are kept apart in the starting couples only.")]
    : [];
}

/** For a host who makes the sides by hand. */
export function tellSides({ table, evening, state, name }: Place<Amours, Event>): string[] {
  const wishes = wishesAt(table, evening);
  if (!wishes.length) return [];
  const clashing = clash(wishes, (some) => sidesFit(state.players, some));
  const lines = clashing.length
    ? [
      tellClash(clashing, name),
      t("No even sides keep them all. Split the pair that matters least."),
    ]
    : [];
  const together = groups(state.players, wishes).filter(({ length }) => length > 1).map((group) =>
    t("To be kept apart, these must share a side: {names}.", { names: listed(group.map(name)) })
  );
  return [...together, ...lines, ...tellVariant(state)];
}

/** Those that the host can see to. The others were said before the game began. */
function troubles({ table, evening }: Place<Amours, Event>) {
  return dangers(table, evening).filter(({ danger }) => ["married", "across"].includes(danger));
}

export function noteForTheHost(place: Place<Amours, Event>): Alert[] {
  const about = troubles(place).map(({ wish }) => wish.map((seat) => place.table.holder(seat)));
  if (!about.length) return [];
  return [{
    id: `apart ${about}`,
    text: t("There is a note for the host, to read in private."),
    actions: (
      <Button icon="lock" onTap={() => go(place.address("note"))}>{t("Read the note")}</Button>
    ),
  }];
}

export function NotePage({ place }: Props) {
  const { table, evening, name } = place;
  const close = () => back(place.address());
  const found = troubles(place);
  const { unkept } = nextDeal(table, evening);
  const mends = Boolean(table.deal) && unkept.length < found.length;
  const redeal = () =>
    moveAfter(dealAgain(place), () => place.now().head !== place.head && close());
  const [start] = table.after("couples");
  return (
    <Page
      title={t("A note for the host")}
      back={close}
      actions={mends && (
        <Button look="primary" icon="cards" onTap={redeal}>{t("Deal again")}</Button>
      )}
    >
      {found.length
        ? (
          <>
            <Private
              alarm
              lines={found.map(({ wish, danger }) => tellDanger(danger, listed(wish.map(name))))}
            />
            <p>
              {mends && !unkept.length
                ? t(
                  "A new deal puts them on the same side. The couples and the rings stay as they are.",
                )
                : t(
                  "A new deal cannot keep them all apart. Change the couples or a player, or play on.",
                )}
            </p>
            <div class="buttons">
              {!place.state.turns && (
                <Button onTap={() => place.correct(start)}>{t("Change the couples")}</Button>
              )}
              <Button onTap={() => place.open("seat")}>{t("Someone takes over a seat")}</Button>
            </div>
          </>
        )
        : <Empty title={t("Nothing to add")} text={t("This note no longer applies.")} />}
    </Page>
  );
}
