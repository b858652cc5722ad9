// On the remote, what a host leads step by step. A tap puts it up, and opens the page that turns it.

import { useContext } from "preact/hooks";
import { FinaleChannel } from "../finale/finale.tsx";
import { byTable } from "../frame/names.ts";
import { usePhone } from "../frame/phone.ts";
import type { Game } from "../evening/game.ts";
import { LessonChannel } from "../lessons/television.tsx";
import { Place, Screens } from "../play/place.ts";
import type { Log } from "../store/log.ts";

export function LeadingRows({ log }: { log: Log }) {
  const [phone, screens, running] = [usePhone(), useContext(Screens), log.evening.running()];
  const placeOf = (game: Game) => new Place(phone, log, game, screens[game.rules]);
  // Forty tables play five games at most: each is taught as its latest table plays it.
  const taught = [...new Map(running.map((game) => [game.rules, game])).values()];
  return (
    <>
      {taught.map((game) => <LessonChannel key={game.rules} place={placeOf(game)} />)}
      {byTable(running).map((game) => {
        const { Remote } = screens[game.rules];
        return Remote && <Remote key={game.id} place={placeOf(game)} />;
      })}
      <FinaleChannel log={log} />
    </>
  );
}
