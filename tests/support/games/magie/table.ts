// A real table of Magie, for `tests/support/twins/obeying.ts`: cards in hands, and cards on piles.

export { orders } from "../../../../static/games/magie/order_text.ts";

export function set(game) {
  const row = () => ({ place: 0, piles: [0, 0, 0, 0, 0, 0] });
  return { hands: Object.fromEntries(game.hands), white: row(), black: row() };
}

/** What the players did before the app was told. */
export function play(table, { event }) {
  if (event.type === "win") table.hands[event.player] = 0;
  if (event.type !== "play") return;
  if (table.white.place === 6 && table.black.place === 6) table.white.place = table.black.place = 0;
  table.hands[event.player] -= event.count;
  table[event.row].piles[event.value - 1] += event.count;
  table[event.row].place = event.value;
}

export function muddle({ hands }, was, is) {
  for (const seat of is.players) if (was.hand(seat) !== is.hand(seat)) hands[seat] = 99;
}

export function obey(table, { type, seat, row, value, count }, { state }) {
  if (type === "pick_up") {
    table.hands[seat] += count;
    table[row].piles[value - 1] -= count;
  }
  // A table that has finished is not told to, and it leaves no trace on the cards.
  if (type === "step_back" || (type === "pick_up" && state.over)) table[row].place = value - 1;
  if (type === "hand") table.hands[seat] = count;
  if (type === "pile") table[row].piles[value - 1] = count;
  if (type === "row") table[row].place = value;
}

export function differs({ hands, white, black }, game) {
  const { rows } = game.state;
  const real = JSON.stringify([Object.entries(hands), white, black]);
  const scored = JSON.stringify([[...game.result().scores], rows.white, rows.black]);
  return real === scored ? null : `${real} is not ${scored}`;
}
