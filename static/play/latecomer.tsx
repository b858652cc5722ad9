// Choosing who sits down: a guest who is free, one who was absent, or someone not on the list yet.

import { useState } from "preact/hooks";
import { newName } from "../core/evening/entry.ts";
import { newId } from "../core/util/random.ts";
import { Button } from "../ui/button.tsx";
import { TextForm } from "../ui/fields.tsx";
import { type Namer, namer, tidy } from "../ui/frame/names.ts";
import { t } from "../ui/language.ts";
import { complain } from "../ui/messages.ts";
import { FEW } from "../ui/name_search.ts";
import { NameChips } from "../ui/names.tsx";
import { isTooYoung } from "./elsewhere.ts";
import { called, isHere, playing } from "./presence.ts";
import { type Newcomer, pick } from "./questions.ts";
import type { At, Place } from "./screen.ts";

/** Guests who could sit down: latecomers, and those who are out. Some may be absent or removed. */
export function freeGuests({ evening, game, log }: Place): string[] {
  // Nobody is given two sealed roles.
  const games = game.phase === "prepared" ? evening.prepared() : [game];
  const seated = [...games.flatMap(({ table }) => playing(table)), ...log.busy];
  return [...evening.guests.keys()].filter((guest) => !seated.includes(guest));
}

/** For a choice among all the guests. In a long list, a search must find a surname too. */
export function pickingNamer({ evening, guestName }: Place): Namer {
  return evening.listed().length > FEW ? namer(evening) : guestName;
}

/** It answers `guest`, and `newcomer` for someone who is added only with their step. */
export function WhoSitsDown({ place, guests }: At & { guests: string[] }) {
  const { evening } = place;
  const here = guests.filter((guest) => isHere(evening, guest));
  const absent = guests.filter((guest) => evening.guests.get(guest)?.status === "absent");
  // A search must find everyone.
  const [showsAbsent, setShowsAbsent] = useState(here.length > FEW);
  const choose = (guest: string, newcomer: Newcomer | null = null) => pick({ guest, newcomer });
  const detail = (guest: string) =>
    isHere(evening, guest)
      ? isTooYoung(evening, guest, place.game.rules) && t("Child")
      : t("Absent");
  const add = (typed: string) => {
    const [id, name] = [newId(), newName(tidy(typed))];
    const known = called(evening, name);
    if (!known.length) return choose(id, { id, name });
    const free = known.filter((guest) => guests.includes(guest));
    if (free.length === 1) return choose(free[0]);
    if (free.length) setShowsAbsent(true);
    complain(whyNot(place, known, free, name));
  };
  return (
    <>
      <NameChips
        of={[...here, ...(showsAbsent ? absent : [])]}
        name={pickingNamer(place)}
        detail={detail}
        onTap={choose}
      />
      {absent.length > 0 && !showsAbsent && (
        <Button look="quiet" onTap={() => setShowsAbsent(true)}>
          {t("Someone who was absent")}
        </Button>
      )}
      {place.log.isPart
        ? <p class="hint">{t("For anyone else, ask the host to seat them.")}</p>
        : (
          <TextForm
            label={t("Or someone who has just arrived")}
            action={t("Add")}
            onSubmit={add}
          />
        )}
    </>
  );
}

function whyNot(place: Place, known: string[], free: string[], name: string): string {
  if (free.length) return t("Several guests are called {name}: tap the right one.", { name });
  return known.some((guest) => !freeGuests(place).includes(guest))
    ? t("{name} is already playing. For someone else of that name, add an initial.", { name })
    : t("{name} handed over a seat, and can come back only by taking one over.", { name });
}
