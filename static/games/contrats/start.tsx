// The empty table. Each way to fill it opens the same form, with its cards.

import type { At, Place } from "../../play/screen.ts";
import { Button } from "../../ui/button.tsx";
import { language, t } from "../../ui/language.ts";
import { Row, Rows } from "../../ui/rows.tsx";
import { Empty, Section } from "../../ui/text.tsx";
import { Spread } from "./cards.tsx";
import { copyOf, drawContracts } from "./deck.ts";
import { keptContracts } from "./kept.tsx";
import { tableOf } from "./layout.tsx";
import type { Contract, Contrats, Event } from "./rules.ts";

export function WaysToStart({ place }: At<Contrats, Event>) {
  const size = place.state.tableSize;
  const kept = keptContracts(place).slice(0, size);
  return (
    <>
      <Empty
        title={t("Lay out {count} contracts", { count: size })}
        text={t(
          "Face up: three a player, and one more. The app can draw them from the printed deck.",
        )}
      />
      <Section title={t("Other ways to start")}>
        <Rows>
          <Row
            title={t("Pick those on the table")}
            detail={t("You shuffled the deck and laid them out")}
            icon="check"
            onTap={() => place.ask("contracts", { picking: true })}
          />
          {kept.length > 0 && (
            <Row
              title={t("Use the kept contracts")}
              detail={t("Your own, from earlier games")}
              icon="redo"
              onTap={() => layOut(place, kept.map(copyOf))}
            />
          )}
          <Row
            title={t("Type the contracts")}
            detail={t("For cards of your own. They are kept for the next game.")}
            icon="pen"
            onTap={() => layOut(place, [])}
          />
          <PrintRow place={place} />
        </Rows>
      </Section>
      {kept.length > 0 && (
        <Section title={t("Kept from earlier games")}>
          <Spread contracts={kept} among={kept} />
        </Section>
      )}
    </>
  );
}

export function DrawButton({ place }: At<Contrats, Event>) {
  const draw = () => layOut(place, drawContracts(place.state.tableSize));
  return <Button look="primary" icon="cards" onTap={draw}>{t("Draw the contracts")}</Button>;
}

export function PrintRow({ place }: At<Contrats, Event>) {
  if (place.log.isPart) return null;
  return (
    <Row
      title={t("Print the deck")}
      detail={t("Every card and marker. It needs the laptop.")}
      icon="print"
      href={`/print/contrats?lang=${language}`}
    />
  );
}

function layOut(place: Place<Contrats, Event>, cards: Contract[]): void {
  place.ask("contracts", tableOf(cards, place.state.tableSize));
}
