// The slides that apply to one table. The twin of `host/web/common/content/lessons.py`.

import type { Game } from "../../core/evening/game.ts";
import { DEALERS } from "../../core/rules/registry.ts";
import type { Passage } from "./cached_guides.tsx";

/** What holds at a table, such as "odd" or "players>=6". An option that is a number gives it. */
type Facts = Map<string, number>;
/** What a dealer is told, such as the roles to leave out. */
export type Cast = Record<string, string[]>;

export interface Slide {
  title: string;
  picture: string;
  text: string;
}

export function slidesFor(lesson: Passage[], facts: Facts): Slide[] {
  const holds = (when: string[]) =>
    when.every((term) => facts.has(term.replace(/^not /, "")) !== term.startsWith("not "));
  return lesson.flatMap(([headings, phrases]) => {
    const heading = headings.find(([, , when]) => holds(when));
    const text = phrases.map(([html, when]) => holds(when) ? html : "").join("")
      .replace(/\{(\w+)\}/g, (_, name) => String(facts.get(name)));
    return heading ? { title: heading[0], picture: heading[1], text } : [];
  });
}

/** All public: how many play, the options, and which roles are in the pack. */
export function factsOf(game: Game, cast: Cast): Facts {
  const [{ state }, dealer] = [game.table, DEALERS[game.rules]];
  const count = dealer?.EACH_ROUND ? dealer.size(state) : state.players.length;
  const flags = [
    `players=${count}`,
    ...Array.from({ length: count }, (_, index) => `players>=${index + 1}`),
    ...(count % 2 ? ["odd"] : []),
    ...Object.entries(cast).flatMap(([name, values]) => values.map((value) => `${name}=${value}`)),
  ];
  const facts = new Map(flags.map((flag) => [flag, 1])).set("players", count);
  const options = game.start.options ?? {};
  for (const [name, value] of Object.entries(options)) if (value) facts.set(name, Number(value));
  return facts;
}

/** A game's id, then perhaps the cast that this phone will deal: `id?without=queen,knight`. */
export function subjectOf(game: Game, cast: Cast): string {
  const fields = Object.entries(cast).filter(([, values]) => values.length);
  const query = fields.map(([name, values]) => `${name}=${values}`).join("&");
  return query ? `${game.id}?${query}` : game.id;
}

export function readSubject(subject: string): [string, Cast] {
  const [name, query] = subject.split("?");
  const fields = [...new URLSearchParams(query)].map(([field, text]) => [field, text.split(",")]);
  return [name, Object.fromEntries(fields)];
}
