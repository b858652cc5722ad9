// Choosing a game, then who plays it.

import { newId } from "../chance.js";
import { GAMES } from "../games/index.js";
import { pack, t, tn } from "../language.js";
import { record } from "../store/store.js";
import { draft, replace, revise, up } from "../ui/router.js";
import { icon, view } from "../ui/view.js";
import { screenOf } from "./game/screens.js";
import { guideButton } from "./guide.js";
import { button, chips, paragraph, primary, section, toggled } from "./parts/controls.js";
import { namer } from "./parts/names.js";

/** @typedef {import("../store/log.js").Log} Log */
/** @typedef {import("./parts/frame.js").Page} Page */

/** @param {Log} log */
function present(log) {
  return log.evening.listed().flatMap(({ id, status }) => (status === "present" ? [id] : []));
}

/** @param {Log} log @returns {Page} */
export function gamesPage(log) {
  const here = `/e/${log.id}`;
  const count = present(log).length;
  /** @param {import("../language.js").About} about */
  const outOfReach = (about) => Number(count < about.players[0]);
  const games = Object.entries(pack.games).sort(([, a], [, b]) => outOfReach(a) - outOfReach(b));
  const cards = games.map(([rules, about]) => {
    const [[low, high], [shortest, longest]] = [about.players, about.minutes];
    const fits = low <= count && count <= high;
    let fit = t("Everyone can play");
    if (count < low) fit = tn("Needs {count} more guest", "Needs {count} more guests", low - count);
    if (count > high) fit = t("For {high} of your {count} guests", { high, count });
    return view("game-choice", {
      root: { tap: () => replace(`${here}/new/${rules}`), "data-key": rules },
      icon: icon(rules),
      title: about.title,
      pitch: about.pitch,
      size: t("{low} to {high} players · {shortest} to {longest} min", {
        low,
        high,
        shortest,
        longest,
      }),
      needs: about.needs,
      fit: { content: [icon(fits ? "check" : "people"), fit], class: fits && "fits" },
    });
  });
  return { title: t("Choose a game"), back: () => up(here), body: cards };
}

/** @param {Log} log @param {string} rules @returns {Page | null | undefined} */
export function playersPage(log, rules) {
  if (!Object.hasOwn(GAMES, rules)) return null;
  const screen = screenOf(rules);
  if (!screen) return undefined;
  const here = `/e/${log.id}`;
  const name = namer(log.evening);
  const [low, high] = GAMES[rules].PLAYERS;
  const everyone = log.evening.listed().map((guest) => guest.id);
  /** @type {string[]} */
  const wanted = draft().players ?? (present(log).length <= high ? present(log) : []);
  const players = wanted.filter((id) => everyone.includes(id));
  const options = draft().options ?? {};
  const count = players.length;

  let verdict = tn("{count} player", "{count} players", count);
  const needs = t("This game needs {low} to {high} players.", { low, high });
  if (count < low) verdict = `${needs} ${t("Add {count} more.", { count: low - count })}`;
  if (count > high) verdict = `${needs} ${t("Leave out {count}.", { count: count - high })}`;

  const start = async () => {
    if (!draft().id) revise({ id: newId() }); // Kept, so that a second tap starts no second game.
    const { id } = draft();
    await record(log, { id, kind: "game", game: rules, players, options });
    replace(`${here}/g/${id}`);
  };
  const choices = everyone.map((id) => ({
    label: name(id),
    detail: screen.seated && players.includes(id) && t("Seat {n}", { n: players.indexOf(id) + 1 }),
    pressed: players.includes(id),
    tap: () => revise({ players: toggled(players, id) }),
  }));
  /** @param {import("../games/fields.js").Json} changes */
  const change = (changes) => revise({ options: { ...options, ...changes } });
  return {
    title: pack.games[rules].title,
    back: () => replace(`${here}/new`),
    corner: guideButton(rules, count),
    busy: true,
    body: [
      section(
        t("Who plays?"),
        screen.seated && paragraph(t("Tap the players in the order in which they sit."), "hint"),
        chips(choices),
        view("buttons", {
          root: [
            count
              ? button(t("Nobody"), () => revise({ players: [] }), { class: "quiet" })
              : button(t("Everyone"), () => revise({ players: present(log) }), { class: "quiet" }),
            button(t("Add guests"), () => replace(`${here}/guests`), { class: "quiet" }),
          ],
        }),
      ),
      screen.options && section(t("Options"), screen.options(options, change)),
    ],
    actions: [
      view("verdict", { root: verdict }),
      primary(t("Start the game"), start, { disabled: count < low || count > high }),
    ],
  };
}
