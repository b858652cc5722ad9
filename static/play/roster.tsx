// Joining and leaving between rounds, for the games whose state has a `roster`.

import { FEWEST, type Join, type Leave, MOST, type Seated } from "../games/roster.ts";
import type { GameEvent } from "../games/rules.ts";
import { t } from "../ui/language.ts";
import { Row } from "../ui/rows.tsx";
import type { At, Form, Turn } from "./place.ts";
import { one, pick } from "./questions.ts";
import { freeGuests, Latecomer } from "./seat.tsx";

export const join: Form<Seated, GameEvent, Join> = {
  title: () => t("Someone joins"),
  *ask({ place }) {
    const { table, state } = place;
    const choices = freeGuests(place).flatMap((guest) => {
      const seat = table.seatOf(guest);
      // A seat is named after its first holder, who can come back only by taking it over again.
      const handedOver = seat === null && state.players.includes(guest);
      return handedOver ? [] : [{ value: seat ?? guest, label: place.guestName(guest) }];
    });
    const extra = <Latecomer place={place} onAdded={(player) => pick({ player })} />;
    const question = t("Who joins the game?");
    const player = yield* one({ name: "player", label: t("Joins"), question, choices, extra });
    return { type: "join", player };
  },
};

export const leave: Form<Seated, GameEvent, Leave> = {
  title: () => t("Someone leaves"),
  *ask({ state, people }) {
    const [question, choices] = [t("Who leaves the game?"), people(state.roster.present)];
    const player = yield* one({ name: "player", label: t("Leaves"), question, choices });
    return { type: "leave", player };
  },
};

export function tellRoster({ type, player }: Join | Leave, { name }: Turn<Seated>): string {
  return type === "join"
    ? t("{name} joins the game.", { name: name(player) })
    : t("{name} leaves the game, and keeps their points.", { name: name(player) });
}

export function RosterMenu({ place }: At<Seated>) {
  const { over, roster: { present } } = place.state;
  if (over) return null;
  return (
    <>
      {present.length < MOST && (
        <Row
          title={t("Someone joins")}
          icon="plus"
          onTap={() => place.ask("join")}
        />
      )}
      {present.length > FEWEST && (
        <Row
          title={t("Someone leaves")}
          icon="door"
          onTap={() => place.ask("leave")}
        />
      )}
    </>
  );
}
