// A real table of Contrats, for `tests/support/twins/obeying.ts`: where each contract lies, and markers.

export { orders } from "../../../../static/games/contrats/order_text.ts";

export function set({ players }) {
  return { spots: new Map(), markers: Object.fromEntries(players.map((seat) => [seat, 0])) };
}

/** The contracts are laid out before the app is told. */
export function play({ spots }, { event }) {
  if (event?.type === "contracts") { for (const { id } of event.cards) spots.set(id, "table"); }
}

export function muddle({ spots, markers }, was, is) {
  for (const seat of is.players.filter((s) => was.killer(s).money !== is.killer(s).money)) {
    markers[seat] = 9;
    spots.set(`stray of ${seat}`, seat);
  }
}

export function obey(table, { type, seat, contract, old, contracts, markers }) {
  const { spots } = table;
  const move = ({ id }, from, to) => {
    if ((spots.get(id) ?? "box") !== from) table.fault = `${id} is not there`;
    spots.set(id, to);
  };
  if (type === "take") move(contract, "table", seat);
  if (type === "give_up") move(contract, seat, "box");
  if (type === "swap") {
    move(old, "table", "box");
    move(contract, "box", "table");
  }
  if (type === "marker") table.markers[seat] += 1;
  if (type === "should_hold") table.markers[seat] = markers;
  if (type === "should_hold" || type === "should_show") {
    for (const [id, spot] of spots) if (spot === (seat ?? "table")) spots.delete(id);
    for (const { id } of contracts) spots.set(id, seat ?? "table");
  }
}

export function differs({ spots, markers }, { state }) {
  const at = (spot) => [...spots.keys()].filter((id) => spots.get(id) === spot).sort().join();
  const ids = (contracts) => contracts.map(({ id }) => id).sort().join();
  if (at("table") !== ids(state.table)) return `the table shows ${at("table")}`;
  for (const seat of state.players) {
    if (at(seat) !== ids(state.killer(seat).held)) return `a player holds ${at(seat)}`;
    if (markers[seat] !== state.killer(seat).markers) {
      return `a player has ${markers[seat]} markers`;
    }
  }
  return null;
}
