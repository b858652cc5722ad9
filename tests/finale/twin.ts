// What the phone remembers of an evening, for the tests beside this file.

import { Evening } from "../../static/evening/evening.ts";
import { honours, weddings } from "../../static/evening/memories.ts";
import { podium } from "../../static/evening/standings.ts";

export function memories(entries) {
  const evening = new Evening();
  for (const entry of entries) evening.apply(entry);
  return { weddings: weddings(evening), honours: honours(evening), podium: podium(evening) };
}
