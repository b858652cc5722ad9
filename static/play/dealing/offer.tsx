// A round that has no roles yet: one tap deals them, or the steps say how to.

import { Button } from "../../ui/button.tsx";
import { Chip, Chips } from "../../ui/chips.tsx";
import { t } from "../../ui/language.ts";
import { Row, Rows } from "../../ui/rows.tsx";
import { Section } from "../../ui/text.tsx";
import type { At } from "../screen.ts";
import { chooseAndDeal, dealRound, isOnScreen, waysFor, wordsFor } from "./choice.tsx";
import { inkSheet } from "./status.ts";
import { wayOf } from "./way.ts";

/** A table that has dealt a round by hand is left in peace. */
export function DealOffer({ place }: At) {
  const [{ rounds }, way] = [place.screen, wayOf(place)];
  const last = rounds && place.table.after(rounds.endWith).at(0);
  if (isOnScreen(way)) return <DealRoundButton place={place} />;
  if (last && !last.previous.deal) return null;
  if (way) return <ByHand place={place} />;
  return (
    <Section title={t("How are roles given?")}>
      <Chips small>
        {waysFor(place).map((each) => (
          <Chip
            key={each}
            label={wordsFor(each).title}
            onTap={() => chooseAndDeal(place, each)}
          />
        ))}
      </Chips>
    </Section>
  );
}

export function DealRoundButton({ place, look }: At & { look?: "primary" }) {
  const passing = wayOf(place) === "pass";
  return (
    <Button look={look} icon={passing ? "phone" : "qr"} onTap={() => dealRound(place)}>
      {passing ? t("Deal and pass the phone") : t("Deal the roles")}
    </Button>
  );
}

/** The steps for a round whose roles the app never knows. */
export function ByHand({ place }: At) {
  const { Prepare } = place.screen;
  const hat = wayOf(place) === "paper" && !place.log.isPart;
  return (
    <Section title={t("Before each round")}>
      {hat
        ? (
          <Rows>
            <Row
              title={t("Print sealed roles for a hat")}
              detail={t("Nameless, and drawn again each round")}
              icon="print"
              onTap={inkSheet(place)}
            />
          </Rows>
        )
        : Prepare && <Prepare place={place} />}
      <p>{t("Everyone takes one, unseen, and looks at it in secret.")}</p>
    </Section>
  );
}
