// A real table of Contrats, for `tests/evenings/obeying.ts`: where each contract lies, and markers.

export { between } from "../../../static/games/contrats/orders.ts";

export function set({ players }) {
  return { spots: new Map(), markers: Object.fromEntries(players.map((seat) => [seat, 0])) };
}

export function obey(table, order, { due, mended }) {
  const { spots } = table;
  const move = ({ id }, from, to) => {
    if ((spots.get(id) ?? "box") !== (from.seat ?? from)) table.fault = `${id} is not there`;
    spots.set(id, to.seat ?? to);
  };
  const show = (contracts) => {
    for (const [id, spot] of spots) if (spot === "table") spots.delete(id);
    for (const { id } of contracts) spots.set(id, "table");
  };
  if (order.type === "deal" && !mended) show(due.after("contracts")[0].event.cards);
  if (order.type === "contract") move(order.contract, order.from, order.to);
  if (order.type === "swap") {
    move(order.old, "table", "box");
    move(order.contract, "box", "table");
  }
  if (order.type === "markers") table.markers[order.seat] += order.count;
  if (order.type === "should_show") show(order.contracts);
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
