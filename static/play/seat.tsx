// A latecomer, or someone who is out, takes over the seat of a guest who goes home.

import { t } from "../ui/language.ts";
import { NameChips } from "../ui/names.tsx";
import { Question } from "../ui/text.tsx";
import { confirmation, EntryPage } from "./entry.tsx";
import { freeGuests, WhoSitsDown } from "./latecomer.tsx";
import { isHere } from "./presence.ts";
import { type Drawn, pick, picks } from "./questions.ts";
import type { At, Place } from "./screen.ts";
import { isBeforePlay } from "./timing.ts";

export function SeatPage({ place }: At) {
  return <EntryPage place={place} title={t("Take over a seat")} draw={() => takeOver(place)} />;
}

function takeOver(place: Place): Drawn {
  const { seat, guest } = picks<{ seat: string; guest: string }>();
  if (!seat) return { body: <WhoGoes place={place} /> };
  if (!guest) return { body: <WhoTakesIt place={place} /> };
  const home = [place.table.holder(seat)];
  const missing = isBeforePlay(place.game) && !isHere(place.evening, home[0]);
  const step = { kind: "seat", seat, guest, ...(missing && { missing }) } as const;
  return confirmation(place, { steps: [step], home });
}

function WhoGoes({ place }: At) {
  const { out } = place.table.result();
  const seats = place.state.players.filter((seat) => !out.includes(seat));
  return (
    <Question question={t("Who goes home?")}>
      <NameChips of={seats} name={place.name} onTap={(seat) => pick({ seat })} />
    </Question>
  );
}

function WhoTakesIt({ place }: At) {
  return (
    <Question question={t("Who takes the seat?")}>
      <WhoSitsDown place={place} guests={freeGuests(place)} />
    </Question>
  );
}
