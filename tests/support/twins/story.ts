// Whom the phone's story names, after each entry of a log.

import { Evening } from "../../../static/core/evening/evening.ts";
import { SCREENS } from "../../../static/games/screens.ts";
import { tellMove } from "../../../static/play/telling.ts";
import { speakEnglish } from "./english.ts";

/** For each entry, the guests named for each move of its game, oldest first. */
export function namedInStory(entries) {
  speakEnglish();
  const evening = new Evening();
  return entries.map((entry) => {
    evening.apply(entry);
    const game = entry.after && evening.games.get(entry.game);
    if (!game) return null;
    const teller = { screen: SCREENS[game.rules], guestName: (id) => `<${id}>` };
    const sentences = game.table.history().reverse().map((table) => tellMove(teller, table));
    return sentences.map((sentence) => [...sentence.matchAll(/<(\w+)>/g)].map(([, id]) => id));
  });
}
