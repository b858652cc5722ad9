// On the remote, what a host leads step by step. A tap puts it up, and opens the page that turns it.

import { useContext } from "preact/hooks";
import type { Game } from "../../core/evening/game.ts";
import type { Log } from "../../core/store/log.ts";
import { GameController } from "../../play/controller.ts";
import { Screens } from "../../play/screen.ts";
import { byTable } from "../../ui/frame/names.ts";
import { usePhone } from "../../ui/frame/phone.ts";
import { FinaleChannel } from "../finale/index.ts";
import { LessonChannel } from "../learn/index.ts";

export function LeadingRows({ log }: { log: Log }) {
  const [phone, screens, running] = [usePhone(), useContext(Screens), log.evening.running()];
  const placeOf = (game: Game) => new GameController(phone, log, game, screens[game.rules]);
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
