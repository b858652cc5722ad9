// The deal, on the game's own screen: one step to deal, and one to reveal when the round ends.

import { inkMark } from "../../core/evening/views/stamp.ts";
import { Button } from "../../ui/button.tsx";
import { pack, t } from "../../ui/language.ts";
import { areYouSure } from "../../ui/messages.ts";
import { moveAfter } from "../../ui/router.ts";
import { Row, Rows } from "../../ui/rows.tsx";
import { Bullets, Section } from "../../ui/text.tsx";
import type { At, Place } from "../screen.ts";
import { lastInked } from "./known.ts";
import { DealOffer } from "./offer.tsx";
import { pass } from "./pass.tsx";
import { dealerOf, seenCount, unseen } from "./status.ts";

export function DealPanel({ place }: At) {
  if (place.state.over) return null;
  if (!dealerOf(place).EACH_ROUND) return place.table.deal && <Status place={place} />;
  if (!place.table.deal) return <DealOffer place={place} />;
  const roles = place.revealed();
  if (roles) {
    const lines = Object.entries(roles).map(([card, seat]) =>
      t("{role}: {name}", {
        role: pack.cards[place.game.rules][card].title,
        name: place.name(seat),
      })
    );
    return (
      <Section title={t("The roles, revealed")}>
        <Bullets lines={lines} />
        <Status place={place} />
      </Section>
    );
  }
  return (
    <div class="stack close">
      <Status place={place} />
      <div class="buttons">
        {unseen(place).length > 0 && (
          <Button icon="phone" onTap={() => pass(place)}>{t("Pass the phone")}</Button>
        )}
        <Button icon="eye" onTap={() => reveal(place)}>{t("Reveal the roles")}</Button>
      </div>
    </div>
  );
}

function Status({ place }: At) {
  const { deal } = place.table;
  const mark = deal && lastInked(place.game) && inkMark(deal.id);
  return (
    <Rows>
      <Row
        title={seenCount(place)}
        detail={mark ? t("Sealed roles: mark {mark}", { mark }) : undefined}
        to={place.address("deal")}
      />
    </Rows>
  );
}

async function reveal(place: Place): Promise<void> {
  const text = t("Do this when the round is over. It cannot be undone, and the story will say so.");
  if (!(await areYouSure(t("Reveal every role?"), text, t("Reveal")))) return;
  if (place.now().table.deal?.id !== place.table.deal?.id) return; // A co-host dealt meanwhile.
  const { rounds } = place.screen;
  await moveAfter(place.note({ kind: "reveal" }), () => rounds && place.now().ask(rounds.endWith));
}
