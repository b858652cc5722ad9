// Joining and leaving between rounds, for the games whose state has a `roster`.

import { FEWEST, type Join, type Leave, MOST, type Seated } from "../core/rules/roster.ts";
import { type GameEvent, replace } from "../core/rules/rules.ts";
import { t } from "../ui/language.ts";
import { Row, Toggle } from "../ui/rows.tsx";
import { otherGames } from "./absentees.tsx";
import { newcomerOf } from "./entry.tsx";
import type { WideForm } from "./form.tsx";
import { freeGuests, WhoSitsDown } from "./latecomer.tsx";
import { isHere } from "./presence.ts";
import { adjust, one } from "./questions.ts";
import type { Asking, At, Form, Turn } from "./screen.ts";

export const join: Form<Seated, GameEvent, Join> = {
  title: () => t("Someone joins"),
  canHappen: mayJoin,
  *ask({ place, table, state }) {
    // A seat is named after its first holder, who can come back only by taking one over.
    const guests = freeGuests(replace(place, { table })).filter((id) =>
      table.seatOf(id) || !state.players.includes(id)
    );
    const choices = guests.map((value) => ({ value, label: place.guestName(value) }));
    const newcomer = newcomerOf(place);
    if (newcomer) choices.push({ value: newcomer.id, label: newcomer.name });
    const guest = yield* one({
      name: "guest",
      label: t("Joins"),
      question: t("Who joins the game?"),
      choices,
      draw: () => ({ body: <WhoSitsDown place={place} guests={guests} /> }),
    });
    return { type: "join", player: table.seatOf(guest) ?? guest };
  },
};

interface Leaving {
  player: string;
  home: boolean;
}

type Ask = Asking<Seated, GameEvent, Leaving>;

/** Leaving a table is not always leaving the party, so the last page has a switch. */
export const leave: WideForm<Seated, GameEvent, Leave, Leaving> = {
  title: () => t("Someone leaves"),
  canHappen: mayLeave,
  *ask({ state, people }) {
    const [question, choices] = [t("Who leaves the game?"), people(state.roster.present)];
    const player = yield* one({ name: "player", label: t("Leaves"), question, choices });
    return { type: "leave", player };
  },
  goHome: ({ player }, asking) => (goesHome(asking) ? [player] : []),
  Adjust: HomeSwitch,
};

/** Until the host says: yes, unless they are playing something else. */
function goesHome({ place, table, picks: { player = "", home } }: Ask): boolean {
  return home ?? !otherGames(place, table.holder(player)).length;
}

function HomeSwitch(asking: Ask) {
  const { place, table, picks: { player = "" } } = asking;
  // Who is at the party is not a captain's to say.
  if (place.log.isPart || !isHere(place.evening, table.holder(player))) return null;
  return (
    <Toggle
      title={t("Leaves the party too")}
      detail={t("Left out of the next games")}
      on={goesHome(asking)}
      onChange={(home) => adjust({ home })}
    />
  );
}

export function mayJoin({ roster }: Seated): boolean {
  return roster.present.length < MOST;
}

export function mayLeave({ roster }: Seated): boolean {
  return roster.present.length > FEWEST;
}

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
