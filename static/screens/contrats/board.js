// The killers' accounts and the contracts still open, and at the end why the winners won.

import { ARREST } from "../../games/contrats.js";
import { listed, t, tn } from "../../language.js";
import { icon, view } from "../../ui/view.js";
import { button, paragraph, primary, section } from "../parts/controls.js";
import { dollars, spread, titleOf } from "./cards.js";
import { waysToStart } from "./layout.js";

/** @typedef {import("../../games/contrats.js").Contrats} Contrats */
/** @typedef {import("../game/place.js").Place} Place */

/** @param {Place} place */
export function board(place) {
  /** @type {Contrats} */ const game = place.state;
  if (!game.cards.length) return waysToStart(place);
  if (game.over) return { body: accounts(place) };
  const count = game.table.length;
  return {
    body: [
      accounts(place),
      section(
        tn("{count} contract on the table", "{count} contracts on the table", count),
        spread(game.table, game.cards, ({ id }) => place.ask("hit", { contract: id })),
      ),
    ],
    actions: [
      primary(t("Declare a hit"), () => place.ask("hit"), {
        icon: "contrats",
        class: "tall",
      }),
      button(t("Change of target"), () => place.ask("swap"), { icon: "swap", class: "tall" }),
    ],
  };
}

/** A row a killer, in seat order until the end. @param {Place} place */
function accounts(place) {
  /** @type {Contrats} */ const game = place.state;
  const { winners } = place.table.result();
  const killers = (game.over ? ranked(game) : game.players).map((seat) => {
    const { held, hits, markers, money, arrested } = game.killer(seat);
    const name = place.name(seat);
    return view("contrats-killer", {
      root: { "data-key": seat, class: arrested && "arrested" },
      mark: (arrested && icon("lock")) || (winners.includes(seat) && icon("crown")),
      name: { content: name, class: name.length > 26 && "long" },
      arrested,
      held: held.length > 0 && held.map((contract) => titleOf(contract, game.cards)).join(" · "),
      hits: `${hits}/${game.hitsToEnd}`,
      markers: pips(markers),
      money: dollars(money),
    });
  });
  return view("contrats-accounts", { killers, countdown: !game.over && countdown(place) });
}

/** @param {Contrats} game */
function ranked(game) {
  return [...game.players].sort((first, second) => {
    const [a, b] = [game.killer(first), game.killer(second)];
    return Number(a.arrested) - Number(b.arrested) || b.money - a.money || a.markers - b.markers;
  });
}

/** Filled for a marker, hollow for the room left. @param {number} count */
function pips(count) {
  const content = Array.from({ length: ARREST }, (_, index) =>
    view("contrats-pip", { root: { class: index < count && "taken" } }),
  );
  return { content, "aria-label": tn("{count} marker", "{count} markers", count) };
}

/** How near the end is. @param {Place} place */
function countdown({ state, name }) {
  /** @type {Contrats} */ const game = state;
  const most = Math.max(...game.free.map((seat) => game.killer(seat).hits));
  const count = game.hitsToEnd - most;
  if (count > game.table.length) return t("The game ends when no contract is left.");
  if (!most) return t("The game ends when someone has {count} hits.", { count });
  const leaders = game.free.filter((seat) => game.killer(seat).hits === most);
  return tn("{count} hit from the end: {names}.", "{count} hits from the end: {names}.", count, {
    names: listed(leaders.map(name)),
  });
}

/** @param {Place} place */
export function outcome(place) {
  /** @type {Contrats} */ const game = place.state;
  const { winners } = place.table.result();
  const { money } = game.killer(winners[0]);
  const tied = game.free.filter((seat) => game.killer(seat).money === money);
  const richerInJail = game.players.some((seat) => game.killer(seat).money > money);
  const reasons = [
    ending(place),
    game.free.length > 1 && t("The most money wins: {money}.", { money: dollars(money) }),
    tied.length > winners.length && t("The tie goes to the fewest markers."),
    winners.length > 1 && t("Level on money and on markers, they share the win."),
    richerInJail && t("Nobody wins from prison, however rich."),
  ];
  return paragraph(reasons.filter(Boolean).join(" "));
}

/** @param {Place} place */
function ending({ state, name }) {
  /** @type {Contrats} */ const game = state;
  if (game.ending === "last_free") return t("Everyone else is under arrest.");
  if (game.ending === "no_contract") return t("No contract is left.");
  const seat = game.players.find((player) => game.killer(player).hits >= game.hitsToEnd);
  return seat && t("{name} has hit half of the targets.", { name: name(seat) });
}
