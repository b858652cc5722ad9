// The evening's ranking, across all its games.

import type { Evening } from "./evening.ts";
import type { Game } from "./game.ts";

export const WIN = 3;
export const PLAY = 1;
export const PODIUM = 3;

export function decided(evening: Evening) {
  return evening.unshelved().filter((game) => winners(game).length);
}

export function winners({ table }: Game) {
  return table.result().winners.map((seat) => table.holder(seat));
}

/** Best first. A seat counts for whoever holds it at the end. */
export function standings(evening: Evening) {
  const games = decided(evening).map((game) => [
    game.table.state.players.map((seat) => game.table.holder(seat)),
    winners(game),
  ]);
  const lines = [...evening.guests.keys()].map((guest) => {
    const [played, wins] = [0, 1].map(
      (side) => games.filter((game) => game[side].includes(guest)).length,
    );
    return { guest, points: WIN * wins + PLAY * (played - wins), wins, played };
  });
  return lines.filter(({ played }) => played).sort((a, b) => b.points - a.points);
}

export interface Tier {
  rank: number;
  points: number;
  guests: string[];
}

/** Best first. Ties share a rank and use up the next ones: after two firsts comes a third. */
export function podium(evening: Evening): Tier[] {
  const tiers: Tier[] = [];
  for (const [index, { guest, points }] of standings(evening).entries()) {
    const last = tiers.at(-1);
    if (last?.points === points) last.guests.push(guest);
    else if (index < PODIUM) tiers.push({ rank: index + 1, points, guests: [guest] });
  }
  return tiers;
}
