// Before a table deals its own cards: what to take, and the way to the guide's steps.

import { toRules } from "../../core/util/addresses.ts";
import type { At } from "../../play/screen.ts";
import { t } from "../../ui/language.ts";
import { go } from "../../ui/router.ts";
import { Row, Rows } from "../../ui/rows.tsx";
import { Empty } from "../../ui/text.tsx";
import { spousesAt, wishesAt } from "./apart.ts";
import type { Amours, Event } from "./rules.ts";

/** "Dealing the cards", in the guide of every language. */
const DEALING = "section-3";

export function cardsToPrepare({ players, chosenLovers }: Amours): string {
  const count = { couples: Math.floor(players.length / 2) };
  const cards = chosenLovers
    ? t("You need the ring tokens, and the Love cards of {couples} couples.", count)
    : t("You need the ring tokens, and the Love and Betrayal cards of {couples} couples.", count);
  return players.length % 2 ? `${cards} ${t("Add one more character, for Cupid.")}` : cards;
}

export function RealCards({ place }: At<Amours, Event>) {
  const { game, table, evening, state } = place;
  return (
    <>
      <Empty title={t("Deal the cards")} text={cardsToPrepare(state)} />
      <Rows>
        {wishesAt(table, evening).length > 0 && (
          <Row
            title={t("A note for the host")}
            detail={t("Read it before you deal")}
            icon="lock"
            onTap={() => place.ask("couples")}
          />
        )}
        <Row
          title={t("How to deal, step by step")}
          detail={spousesAt(table, evening).length > 0 &&
            t("For those who start married, see “Arranged marriages” too")}
          icon="cards"
          onTap={() => go(toRules(game.rules, state.players.length), { section: DEALING })}
        />
      </Rows>
    </>
  );
}
