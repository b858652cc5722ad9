// What the phone remembers of an evening, for the tests beside this file.

import { Evening } from "../../../static/core/evening/evening.ts";
import { podium } from "../../../static/core/evening/standings.ts";
import { cues, position } from "../../../static/core/evening/views/finale.ts";
import { honours, weddings } from "../../../static/core/evening/views/memories.ts";

export function memories(entries) {
  const evening = new Evening();
  for (const entry of entries) evening.apply(entry);
  return { weddings: weddings(evening), honours: honours(evening), podium: podium(evening) };
}

/** The finale after each entry but the first `skipped`, and where each cue and mark is in it. */
export function finales(entries, marks, skipped) {
  const evening = new Evening();
  return entries.flatMap((entry, index) => {
    evening.apply(entry);
    if (index < skipped) return [];
    const every = cues(evening);
    const own = every.map(({ subject, step }) => [subject, step]);
    return {
      cues: every.map((cue) => ({ ...cue, subject: cue.subject, mood: cue.mood })),
      positions: [...own, ...marks].map((mark) => position(every, ...mark)),
    };
  });
}
