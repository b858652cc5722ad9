// A game may go on behind the others, so the frame of any screen may have something to tell.

import { useContext } from "preact/hooks";
import { eveningAt } from "../../core/sync/door.ts";
import { GameController } from "../../play/controller.ts";
import { type Place, Screens } from "../../play/screen.ts";
import type { News } from "../../ui/frame/page.tsx";
import { usePhone } from "../../ui/frame/phone.ts";
import { path } from "../../ui/router.ts";
import { Meanwhile } from "./meanwhile.tsx";
import { AnnouncementStrip, OpenAnnouncements } from "./open.tsx";

export const GUESTS_NEWS: News = { Strip, Lead };

/** This evening's games in which guests may announce. */
function usePlaces(): Place[] {
  const [phone, screens] = [usePhone(), useContext(Screens)];
  const log = phone.store.logs.get(eveningAt(path(), phone.preferences.lastEvening));
  if (!log || log.header.deleted) return [];
  return [...log.evening.games.values()]
    .filter(({ rules, shelved }) => screens[rules].announcing && !shelved)
    .map((game) => new GameController(phone, log, game, screens[game.rules]));
}

function Strip() {
  const places = usePlaces();
  // While the phone is passed round, it is in a guest's hands.
  if (path().endsWith("/pass")) return null;
  const isHere = (place: Place) =>
    path() === place.address() || path().startsWith(`${place.address()}/form/`);
  return (
    <>
      {places.filter((place) => !isHere(place)).map((place) => (
        <AnnouncementStrip key={place.game.id} place={place} />
      ))}
    </>
  );
}

function Lead() {
  const places = usePlaces();
  const here = places.find((place) => path() === place.address());
  return (
    <>
      {here && <OpenAnnouncements place={here} />}
      {places.map((place) => (
        <Meanwhile
          key={place.game.id}
          place={place}
          isHere={place === here}
        />
      ))}
    </>
  );
}
