// A city for each starting couple and a character for each seat, from public facts alone.

import type { Amours, Couples } from "./rules.ts";

const PRIME = 2 ** 31 - 1;

export interface Likeness {
  art: string;
  name: string;
  line: string;
}

/** As the laptop's `for_phone` words it. */
export interface Ball {
  title: string;
  prologue: string[];
  epilogue: string;
  characters: Likeness[];
  cities: Likeness[];
  cupid: Likeness;
}

export interface Household {
  home: Likeness;
  members: [seat: string, character: Likeness][];
}

/** None with the real cards, which have characters and cities of their own. */
export function cast(ball: Ball, gameId: string, start: Amours, event: Couples, dealt: boolean) {
  if (!dealt && event.cast !== true) return null;
  const characters = shuffled(ball.characters, gameId);
  const cities = shuffled(ball.cities, `${gameId} cities`);
  const place = (seat: string) => start.players.indexOf(seat);
  const household = (home: Likeness, seats: readonly string[]): Household => (
    { home, members: seats.map((seat) => [seat, characters[place(seat)]]) }
  );
  // By seat, so that correcting two couples leaves the others their cities.
  const households = start.couples.map(({ partners }) =>
    household(cities[Math.min(...partners.map(place))], partners)
  );
  if (start.cupid) households.push(household(ball.cupid, [start.cupid]));
  return households;
}

/** The same order on every device: Lehmer's generator, whose products fit a script's numbers. */
function shuffled(items: Likeness[], seed: string): Likeness[] {
  let state = [...seed].reduce((sum, letter) => (sum * 131 + letter.charCodeAt(0)) % PRIME, 0);
  const left = [...items];
  return items.map(() => {
    state = state * 48271 % PRIME;
    return left.splice(state % left.length, 1)[0];
  });
}
