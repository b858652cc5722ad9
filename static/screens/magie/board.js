// The deal before the first play; then the two rows, the hands and whose turn it is.

import { DEALS, ROWS, setAside, winners } from "../../games/magie.js";
import { listed, t, tn } from "../../language.js";
import { icon, view } from "../../ui/view.js";
import { button, paragraph, section } from "../parts/controls.js";
import { whoAndWhat } from "./forms.js";
import { openPiles, picture, pileButton, pileKey, pileName } from "./piles.js";

/** @typedef {import("../../games/magie.js").Magie} Magie */
/** @typedef {import("../game/place.js").Place} Place */

/** @param {Place} place */
export function board(place) {
  /** @type {Magie} */ const game = place.state;
  if (!game.turn) return game.over ? { body: null } : opening(place);
  const rows = view("magie-table", {
    headline: !game.over && headline(place, game.turn),
    picture: picture(game),
    remark: !game.over && remark(game),
  });
  return { body: game.over ? [hands(place), rows] : [rows, hands(place)], actions: moves(place) };
}

/** @param {Place} place */
function opening(place) {
  /** @type {Magie} */ const game = place.state;
  const starters = game.players.map((player) => ({
    name: place.name(player),
    buttons: openPiles(game).map((pile) => {
      const label = t("{name}: {choice}", { name: place.name(player), choice: pileName(pile) });
      return pileButton(pile, () => place.ask("play", { player, pile: pileKey(pile) }), label);
    }),
  }));
  return {
    body: [
      deal(game.players.length),
      section(t("Who starts, and on which row?"), whoAndWhat(starters)),
    ],
    actions: button(t("Just name the winner"), () => place.ask("win"), { icon: "crown" }),
  };
}

/** @param {number} players */
function deal(players) {
  const { rotten, numbered } = setAside(players);
  const aside = [
    rotten > 0 && tn("{count} rotten card", "{count} rotten cards", rotten),
    numbered > 0 && tn("{count} numbered card", "{count} numbered cards", numbered),
  ].filter((part) => part !== false);
  return section(
    t("Deal to each of the {count} players", { count: players }),
    view("magie-deal", { ...DEALS[players] }),
    paragraph(t("Set aside {cards}.", { cards: listed(aside) }), "hint"),
  );
}

/** @param {Place} place @param {string} turn */
function headline({ state, name }, turn) {
  if (state.emptyHanded) return t("{name} has no cards left!", { name: name(state.emptyHanded) });
  return t("{name} to play", { name: name(turn) });
}

/** What the picture cannot say alone. @param {Magie} game */
function remark(game) {
  if (game.emptyHanded) return t("The last card can be challenged too.");
  if (game.restarts) return t("Both rows are at 6: they start again from 1, on the old cards.");
  if (game.rows.white.locked) return t("The white row is locked.");
  if (game.rows.black.locked) return t("The black row is locked.");
  const rows = ROWS.map((colour) => game.rows[colour]);
  const old = rows.some(({ piles, place }) => piles.slice(place).some(Boolean));
  return old && t("Striped piles are old cards. They still count in a challenge.");
}

/** In seat order, and at the end from the smallest hand. @param {Place} place */
function hands({ state, name }) {
  /** @type {Magie} */ const game = state;
  const seats = [...game.players];
  if (game.over) seats.sort((a, b) => game.hand(a) - game.hand(b));
  const lines = seats.map((seat) => {
    const plays = !game.over && !game.emptyHanded && seat === game.turn;
    const won = winners(game).includes(seat);
    return view("magie-hand", {
      root: { "data-key": seat, "aria-current": plays, class: won && "winner" },
      mark: [plays && icon("play"), won && icon("crown")],
      name: name(seat),
      fan: Array.from({ length: game.hand(seat) }, () => view("magie-held")),
      count: game.hand(seat),
    });
  });
  return view("magie-hands", { lines });
}

/** The piles open to the next play, and the call that the last one invites. @param {Place} place */
function moves(place) {
  /** @type {Magie} */ const game = place.state;
  const cheat = button(t("Cheat!"), () => place.ask("challenge"), {
    icon: "eye",
    class: "tall",
    disabled: !game.claim,
  });
  if (game.emptyHanded) {
    const looks = { icon: "crown", class: "primary tall" };
    return [button(t("Nobody calls"), () => place.ask("win"), looks), cheat];
  }
  const piles = openPiles(game).map((pile) =>
    pileButton(pile, () => place.ask("play", { pile: pileKey(pile) })),
  );
  return view("magie-moves", { root: [...piles, cheat] });
}

/** @param {Place} place */
export function outcome({ state }) {
  /** @type {Magie} */ const game = state;
  if (game.winner) return paragraph(t("The first empty hand wins."));
  if (winners(game).length > 1) return paragraph(t("The smallest hands share the win."));
  return paragraph(t("The game was stopped, so the smallest hand wins."));
}
