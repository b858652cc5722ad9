// The phone's slides, for the tests beside this file.

import { Evening } from "../../../static/core/evening/evening.ts";
import {
  factsOf,
  readSubject,
  slidesFor,
  subjectOf,
} from "../../../static/features/learn/slides.ts";

/** For each game of a log, what the phone would put on the board, and the slides that it shows. */
export function lessons(entries, lesson, cast) {
  const evening = new Evening();
  for (const entry of entries) evening.apply(entry);
  return [...evening.games.values()].map((game) => {
    const subject = subjectOf(game, cast);
    return { subject, slides: slidesFor(lesson, factsOf(game, readSubject(subject)[1])) };
  });
}
