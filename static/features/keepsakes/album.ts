// All that an evening has to share. A card is given names and counts, and never the log.

import type { Evening } from "../../core/evening/evening.ts";
import type { Game } from "../../core/evening/game.ts";
import { podium, winners } from "../../core/evening/standings.ts";
import { honours, weddingsIn } from "../../core/evening/views/memories.ts";
import { dayOf } from "../../core/evening/views/schedule.ts";
import type { Place } from "../../play/screen.ts";
import { namer, titleOf } from "../../ui/frame/names.ts";
import type { IconName } from "../../ui/icons.tsx";
import type { ShareImage } from "../../ui/images/shareable.tsx";
import { dayName, format, listed, pack, t, timeOfDay, tn } from "../../ui/language.ts";
import { awardsCard, STAR } from "./awards.ts";
import { podiumCard } from "./podium.ts";

export interface Keepsake {
  /** In its address. */
  id: string;
  title: string;
  detail?: string;
  icon: IconName;
  card(): ShareImage;
}

export interface Album {
  /** The podium, the awards and the games' stories. */
  highlights: Keepsake[];
  certificates: Keepsake[];
}

export function albumOf(evening: Evening, placeOf: (game: Game) => Place): Album {
  const places = evening.unshelved().map(placeOf);
  return {
    highlights: [...results(evening), ...places.flatMap(story)],
    certificates: places.flatMap(certificates),
  };
}

const occasion = (...parts: unknown[]) => parts.filter(Boolean).join(" · ");

function results(evening: Evening): Keepsake[] {
  const name = namer(evening);
  const day = dayOf(evening);
  const night = occasion(evening.name, day !== null && dayName(day, "long"));
  const caveat = evening.running().length ? t("So far: not every game is over.") : "";
  const steps = podium(evening).map(({ rank, points, guests }) => (
    { rank, points, names: guests.map(name) }
  ));
  const prizes = honours(evening).map(({ award, count, guests }) => {
    const { title, measure } = pack.awards[award];
    return { title, measure: format(measure, { count }), names: guests.map(name) };
  });
  const found: Keepsake[] = [];
  if (steps.length) {
    const card = () => podiumCard(steps, night, caveat);
    found.push({ id: "podium", title: t("The podium"), icon: "crown", card });
  }
  if (prizes.length) {
    const card = () => awardsCard(prizes, night, caveat);
    found.push({ id: "awards", title: t("The awards"), icon: { path: STAR }, card });
  }
  return found;
}

function story(place: Place): Keepsake[] {
  const { evening, game, screen: { keepsakes } } = place;
  if (!keepsakes?.hasStory(place)) return [];
  const names = winners(game).map(place.guestName);
  const won = names.length &&
    tn("{names} wins!", "{names} win!", names.length, { names: listed(names) });
  const secrets = place.revealed() ? t("With the secrets that you revealed") : "";
  return [{
    id: game.id,
    title: t("The story of the game"),
    detail: occasion(titleOf(game), won, secrets),
    icon: "book",
    card: () => keepsakes.story(place, occasion(evening.name, game.tableName)),
  }];
}

function certificates({ evening, game, screen: { keepsakes } }: Place): Keepsake[] {
  if (!keepsakes) return [];
  const name = namer(evening);
  // A wedding after midnight bears the evening's date too.
  const noon = new Date(1970, 0, 1 + (dayOf(evening) ?? 0), 12).getTime();
  return weddingsIn(game).map(({ spouses, witnesses, at }) => {
    // One guest may be both witnesses.
    const named = { spouses: spouses.map(name), witnesses: [...new Set(witnesses)].map(name) };
    return {
      id: [game.id, ...spouses, at].join("."),
      title: named.spouses.join(" & "),
      detail: occasion(game.tableName, timeOfDay(at)),
      icon: "rings",
      card: () =>
        keepsakes.certificate({ ...named, at: noon }, occasion(evening.name, game.tableName)),
    };
  });
}
