// Who has seen their role.

import { toggled } from "../../core/util/lists.ts";
import { t } from "../../ui/language.ts";
import { NameChips } from "../../ui/names.tsx";
import { draft, go, revise } from "../../ui/router.ts";
import { Section } from "../../ui/text.tsx";
import type { At } from "../screen.ts";
import { pass } from "./pass.tsx";
import { audience, holderOfPhone, seenCount, unseen } from "./status.ts";

export function Ticks({ place }: At) {
  const waiting = unseen(place);
  const show = (guest: string) =>
    guest === holderOfPhone(place) ? go(place.address("role")) : pass(place, [guest]);
  return (
    <Section title={seenCount(place)}>
      <p class="hint">{t("Tap a name to lend this phone.")}</p>
      <NameChips
        of={audience(place)}
        name={place.guestName}
        detail={(guest) => waiting.includes(guest) ? t("Not yet") : t("Has seen it")}
        pressed={(guest) => !waiting.includes(guest)}
        onTap={show}
        small
      />
    </Section>
  );
}

/** Those who were given a sealed role of this `deal`. */
type Handed = { deal: string; handed: string[] };

/** The app cannot tell who has opened a sealed role, so the host ticks them off. */
export function PaperTicks({ place }: At) {
  const [guests, deal, noted] = [audience(place), place.table.deal?.id, draft<Handed>()];
  const handed = noted.deal === deal && noted.handed || [];
  const has = (guest: string) => handed.includes(guest) || place.game.seen.has(guest);
  const counts = { count: guests.filter(has).length, total: guests.length };
  return (
    <Section title={t("Seen by {count} of {total}", counts)}>
      <p class="hint">{t("Tick off each guest as they open theirs.")}</p>
      <NameChips
        of={guests}
        name={place.guestName}
        pressed={has}
        onTap={(guest) => revise<Handed>({ deal, handed: toggled(handed, guest) })}
        small
      />
    </Section>
  );
}
