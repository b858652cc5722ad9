// A latecomer, or someone who is out, takes over the seat of a guest who goes home.

import { useState } from "preact/hooks";
import { newId, newToken } from "../base/chance.ts";
import { tidy } from "../frame/names.ts";
import { Chip, Chips } from "../ui/chips.tsx";
import { TextForm } from "../ui/fields.tsx";
import { t } from "../ui/language.ts";
import { Question } from "../ui/text.tsx";
import { confirmation, EntryPage } from "./entry.tsx";
import type { At, Place } from "./place.ts";
import { type Drawn, pick, picks } from "./questions.ts";

/** Guests who could sit down: latecomers, and those who are out. */
export function freeGuests({ evening, table }: Place): string[] {
  const { out } = table.result();
  return evening.listed().flatMap(({ id }) => {
    const seat = table.seatOf(id);
    return seat === null || out.includes(seat) ? [id] : [];
  });
}

/** Adds someone who is not on the guest list yet. */
export function Latecomer({ place, onAdded }: At & { onAdded(guest: string): unknown }) {
  const [id] = useState(() => newId());
  const add = async (typed: string) => {
    await place.phone.store.record(place.log, {
      id,
      kind: "guest",
      name: tidy(typed),
      token: newToken(),
    });
    onAdded(id);
  };
  return <TextForm label={t("Or someone who has just arrived")} action={t("Add")} onSubmit={add} />;
}

export function SeatPage({ place }: At) {
  return <EntryPage place={place} title={t("Take over a seat")} draw={() => takeOver(place)} />;
}

function takeOver(place: Place): Drawn {
  const { seat, guest } = picks<{ seat: string; guest: string }>();
  if (seat && guest) return confirmation(place, { kind: "seat", seat, guest });
  return { body: seat ? <WhoTakesIt place={place} /> : <WhoGoes place={place} /> };
}

function WhoGoes({ place }: At) {
  const { out } = place.table.result();
  const seats = place.state.players.filter((seat) => !out.includes(seat));
  return (
    <Question question={t("Who goes home?")}>
      <Chips>
        {seats.map((seat) => (
          <Chip
            key={seat}
            label={place.name(seat)}
            onTap={() => pick({ seat })}
          />
        ))}
      </Chips>
    </Question>
  );
}

function WhoTakesIt({ place }: At) {
  return (
    <Question question={t("Who takes the seat?")}>
      <Chips>
        {freeGuests(place).map((guest) => (
          <Chip
            key={guest}
            label={place.guestName(guest)}
            onTap={() => pick({ guest })}
          />
        ))}
      </Chips>
      <Latecomer place={place} onAdded={(guest) => pick({ guest })} />
    </Question>
  );
}
