// The frame of every game: the clock, the last step, the game's own board, the story, and undo.

import { newId } from "../../chance.js";
import { DEALERS } from "../../games/index.js";
import { listed, pack, t, tn } from "../../language.js";
import { recall, remember } from "../../store/preferences.js";
import { announce } from "../../store/store.js";
import { say, toast } from "../../ui/messages.js";
import { go, replace, up } from "../../ui/router.js";
import { view } from "../../ui/view.js";
import { dealAlerts, dealPanel } from "../deal/panel.js";
import { guideButton } from "../guide.js";
import { bullets, button, tool } from "../parts/controls.js";
import { clockStrip } from "./clock.js";
import { moveOf, story, tellStep, turnOf } from "./story.js";

/** @typedef {import("./place.js").Place} Place */

/** @param {Place} place @returns {import("../parts/frame.js").Page} */
export function gamePage(place) {
  const { game, state, screen, log } = place;
  const { body, actions } = screen.board(place);
  return {
    title: pack.games[game.rules].title,
    back: () => up(`/e/${log.id}`),
    corner: guideButton(game.rules, state.players.length),
    resumable: true,
    fromTop: true,
    body: [
      otherGames(place),
      clockStrip(place),
      dealAlerts(place),
      state.over && outcome(place),
      lastStep(place),
      dealPanel(place),
      [body].flat(2),
      view("deferred", { root: { deferred: () => story(place) } }),
    ].flat(),
    actions: state.over ? button(t("Rematch"), () => rematch(place), { icon: "redo" }) : actions,
    tools: tools(place),
  };
}

/** Amours et Trahisons goes on behind the others, so switching is one tap. @param {Place} place */
function otherGames({ evening, game, log }) {
  const content = evening.running().flatMap(({ id, rules }) => {
    const open = () => replace(`/e/${log.id}/g/${id}`);
    return id === game.id
      ? []
      : button(pack.games[rules].title, open, { icon: "swap", "data-key": id });
  });
  return content.length > 0 && view("buttons", { root: { content, class: "other-games" } });
}

/** @param {Place} place */
function tools(place) {
  const { game, guestName } = place;
  const [done, undone] = [game.done.length > 1 && game.last, game.undone.at(-1)];
  const undo = async () => {
    if (!done) return;
    await place.step({ kind: "undo", target: done.entry.id });
    toast(t("Undone: {sentence}", { sentence: tellStep(done, guestName) }));
  };
  const redo = async () => {
    if (!undone) return;
    await place.step({ kind: "redo", target: undone.entry.id });
    toast(t("Redone: {sentence}", { sentence: tellStep(undone, guestName) }));
  };
  return [
    tool(t("Undo"), "undo", done ? undo : null),
    tool(t("Redo"), "redo", undone ? redo : null),
    DEALERS[game.rules] && tool(t("My role"), "mask", () => go(`${place.path}/role`)),
    tool(t("More"), "more", () => go(`${place.path}/menu`)),
  ];
}

/** What just happened, and what to do about it on the table. @param {Place} place */
function lastStep({ game, screen, guestName }) {
  const moved = moveOf(game.last);
  if (moved?.move.kind !== "event" || moved.move.json.event.type === "stop") return null;
  const chores = screen.chores?.(turnOf(moved, guestName)) ?? [];
  const { id } = game.last.entry;
  if (!chores.length || recall("chores-done") === id) return null;
  const tap = () => {
    remember("chores-done", id);
    announce();
  };
  return view("last-step", { root: { "data-key": id }, done: { tap }, chores: bullets(chores) });
}

/** @param {Place} place */
function outcome(place) {
  const { winners } = place.table.result();
  const names = listed(winners.map(place.name));
  const title = winners.length
    ? tn("{names} wins!", "{names} win!", winners.length, { names })
    : t("Nobody wins.");
  say(title);
  return view("outcome", {
    title,
    why: winners.length ? place.screen.outcome?.(place) : t("Nothing was played."),
  });
}

/** The same players and options, ready to be changed. @param {Place} place */
function rematch({ log, game, table, state }) {
  const first = game.done[0].entry.json;
  const gone = state.roster?.out ?? [];
  const seats = state.players.filter((/** @type {string} */ seat) => !gone.includes(seat));
  const players = [...new Set(seats.map((/** @type {string} */ seat) => table.holder(seat)))];
  replace(`/e/${log.id}/new/${game.rules}`, { id: newId(), players, options: first.options ?? {} });
}
