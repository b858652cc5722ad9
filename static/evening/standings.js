// The evening's ranking, across all its games.

/** @typedef {import("./evening.js").Evening} Evening */

export const WIN = 3;
export const PLAY = 1;

/** @param {Evening} evening */
export function decided(evening) {
  return evening.unshelved().filter((game) => winners(game).length);
}

/** @param {import("./game.js").Game} game */
function winners({ table }) {
  return table.result().winners.map((seat) => table.holder(seat));
}

/** Best first. A seat counts for whoever holds it at the end. @param {Evening} evening */
export function standings(evening) {
  const games = decided(evening).map((game) => [
    game.table.state.players.map((/** @type {string} */ seat) => game.table.holder(seat)),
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
