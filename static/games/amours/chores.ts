// Which tokens and cards change hands after an event.

import type { Played, Turn } from "../../play/place.ts";
import { listed, t, tn } from "../../ui/language.ts";
import type { Amours, Couple, Event } from "./rules.ts";
import { newCouple } from "./story.ts";

export function chores(event: Played<Event>, turn: Turn<Amours>): string[] {
  if (event.type === "couples") return [];
  const lines = [...rings(event, turn), ...(turn.after.over ? [] : cards(event, turn))];
  return lines.length ? lines : [t("No token or card changes hands.")];
}

function* rings(event: Event, turn: Turn<Amours>): Generator<string> {
  const { before, after, name } = turn;
  for (const seat of after.players) {
    const count = after.singlesOf(seat) - before.singlesOf(seat);
    if (!count) continue;
    const who = { name: name(seat) };
    yield tn("{name} takes {count} single ring.", "{name} takes {count} single rings.", count, who);
  }
  if (event.type === "wedding") {
    yield t("{names} take a new double ring.", { names: listed(event.lovers.map(name)) });
  }
  for (const couple of before.couples) {
    if (couple.doubles && !after.couples.includes(couple)) yield bequest(couple, event, turn);
  }
}

/** Where the double rings of a broken couple go. */
function bequest({ partners, doubles }: Couple, event: Event, turn: Turn<Amours>): string {
  const { after, name } = turn;
  const names = listed(partners.map(name));
  if (event.type === "cupid" && after.cupid) {
    return tn(
      "{names} hand {count} double ring to {name}.",
      "{names} hand {count} double rings to {name}.",
      doubles,
      { names, name: name(after.cupid) },
    );
  }
  const heir = newCouple(turn)?.partners.find((seat) => partners.includes(seat));
  if (heir) {
    return tn(
      "{name} keeps {count} double ring from the old couple.",
      "{name} keeps {count} double rings from the old couple.",
      doubles,
      { name: name(heir) },
    );
  }
  return tn(
    "{names} put {count} double ring back in the box.",
    "{names} put {count} double rings back in the box.",
    doubles,
    { names },
  );
}

function* cards(event: Event, turn: Turn<Amours>): Generator<string> {
  const { before, name, dealt } = turn;
  const couple = newCouple(turn);
  if (couple && !dealt) {
    yield t("{names} put their Love cards together.", { names: listed(couple.partners.map(name)) });
  }
  if (before.chosenLovers) {
    if (event.type === "wedding") yield t("The newlyweds may each choose a new lover.");
  } else if (event.type === "wedding") {
    const [a, b] = event.lovers;
    for (const [newlywed, spouse] of [[a, b], [b, a]]) {
      const names = { name: name(newlywed), rival: name(before.spouseOf(spouse)) };
      if (!dealt) yield t("{rival} gives their Betrayal card to {name}.", names);
      yield t("Tell the table: {name} now stands in for {rival} as a lover.", names);
    }
  } else if (event.type === "leave" && event.with_spouse) {
    yield dealt
      ? t("Two lovers have changed: ask everyone to look at their role again.")
      : t("Before they go, they tell their two lovers, who now love each other.");
  } else if (couple) {
    yield t("The new spouses keep their own lovers.");
  }
}
