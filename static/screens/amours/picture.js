// The whole game in one picture: a thread for each player, side by side with their spouse's.

import { listed, t } from "../../language.js";
import { caption, picture, shape } from "../../ui/drawing.js";
import { areYouSure } from "../../ui/messages.js";
import { view } from "../../ui/view.js";
import { tellMove } from "../game/story.js";
import { bullets, button, paragraph, section } from "../parts/controls.js";

/** @typedef {import("../../games/amours.js").Amours} Amours */
/** @typedef {import("../../evening/table.js").Moved} Moved */
/** @typedef {import("../game/place.js").Place} Place */
/** @typedef {Map<string, number>} Heights Where each thread is, at one moment. */

const [WIDTH, LEFT, RIGHT, TOP, SLOT, GAP] = [340, 92, 278, 34, 50, 26];

/** @param {Place} place */
export function tale(place) {
  const moves = [...place.table.history()].reverse();
  const moments = moves.filter(
    ({ move }) => move.kind === "event" && move.json.event.type !== "stop",
  );
  if (moments.length < 2) return null;
  const revealed = Boolean(place.revealed());
  const first = moves.findLast((table) => table.deal && !table.state.turns);
  const shapes = draw(place, moments, revealed ? first?.deal?.secrets : null);
  const height = TOP + SLOT * Math.ceil(place.state.players.length / 2) - 10;
  const lines = moves.flatMap((table) => [
    ...(moments.includes(table) ? [numbered(table, place)] : []),
    ...(revealed ? affairs(table, place) : []),
  ]);
  const key = t("A band joins spouses, and holds their rings. A cross marks a fall.");
  return section(
    t("The game in a picture"),
    picture(WIDTH, height, t("Who was married to whom, event by event"), shapes),
    paragraph(revealed ? `${key} ${t("Dashes join the first lovers.")}` : key, "hint"),
    view("in-words", {
      root: { "data-key": String(revealed), open: revealed },
      words: bullets(lines),
    }),
    place.table.deal &&
      !revealed &&
      button(t("Reveal who loved whom"), () => reveal(place), { icon: "eye" }),
  );
}

/** Under the number that the event has in the picture. @param {Moved} table @param {Place} place */
function numbered(table, { guestName }) {
  const sentence = tellMove(table, guestName);
  return table.state.turns ? `${table.state.turns}. ${sentence}` : sentence;
}

/** @param {Place} place */
async function reveal(place) {
  const text = t("This cannot be undone, and the story will say so.");
  if (await areYouSure(t("Reveal every role?"), text, t("Reveal")))
    await place.note({ kind: "reveal" });
}

/** The affairs that began with this move. @param {Moved} table @param {Place} place */
function affairs({ deal, previous, state }, { name }) {
  /** @type {[string, string][]} */ const pairs = [...(deal?.secrets ?? [])];
  const dealt = deal?.id !== previous.deal?.id;
  const fresh = pairs.filter(([a, b]) => a < b && (dealt || previous.deal?.secrets.get(a) !== b));
  const names = fresh.map((pair) => pair.map(name).join(" ♥\ufe0e "));
  return names.length && !state.over ? [t("In secret: {lovers}.", { lovers: listed(names) })] : [];
}

/** A new couple takes the place of its first partner's old one. @param {Amours[]} states @returns {Heights[]} */
function heights(states) {
  const start = [
    ...states[0].couples.flatMap(({ partners }) => partners),
    states[0].cupid ?? [],
  ].flat();
  let slots = new Map(start.map((seat, index) => [seat, Math.floor(index / 2)]));
  return states.map((game) => {
    const before = slots;
    slots = new Map(before);
    /** @type {Heights} */ const found = new Map();
    for (const { partners } of game.couples) {
      const slot = before.get(partners[0]) ?? 0;
      for (const [side, seat] of partners.entries()) {
        slots.set(seat, slot);
        found.set(seat, TOP + SLOT * slot + GAP * side);
      }
    }
    if (game.cupid && game.cupidIsIn)
      found.set(game.cupid, TOP + SLOT * (slots.get(game.cupid) ?? 0));
    return found;
  });
}

/** @param {Place} place @param {Moved[]} moments @param {Map<string, string> | null} lovers */
function draw(place, moments, lovers) {
  /** @type {Amours[]} */ const states = moments.map(({ state }) => state);
  const ys = heights(states);
  const pitch = (RIGHT - LEFT) / (moments.length - 0.5);
  const x = (/** @type {number} */ index) => LEFT + pitch * index;
  const { winners } = place.table.result();
  const shapes = moments
    .slice(1)
    .map((_, index) => caption(String(index + 1), x(index + 0.75), 10, "middle faint"));

  for (const [index, { couples }] of states.entries()) {
    for (const { partners } of couples) {
      const y = ys[index].get(partners[0]) ?? 0;
      const band = { x: x(index) - 4, y, width: pitch / 2 + 8, height: GAP, class: "band" };
      shapes.unshift(shape("rect", band));
    }
  }
  for (const [seat, start] of ys[0]) {
    let [path, y] = [`M${LEFT - 4} ${start}H${x(0.5)}`, start];
    const fell = ys.findIndex((moment) => !moment.has(seat));
    for (let index = 1; index < (fell < 0 ? ys.length : fell); index++) {
      const next = ys[index].get(seat) ?? y;
      path += `C${x(index - 0.25)} ${y} ${x(index - 0.25)} ${next} ${x(index)} ${next}H${x(index + 0.5)}`;
      y = next;
    }
    if (fell > 0) path += "m-3-3l6 6m0-6l-6 6";
    const style = winners.includes(seat) ? "won" : fell > 0 ? "faint" : "";
    shapes.push(
      shape("path", { d: path, class: `thread ${style}` }),
      caption(place.name(seat), LEFT - 8, start, "end"),
    );
    if (fell < 0) shapes.push(caption(place.name(seat), RIGHT + 4, y, style));
  }
  for (const [index, game] of states.entries()) {
    const holders = [
      ...game.couples.map(({ partners }) => partners[0]),
      ...(game.cupidIsIn ? [game.cupid ?? ""] : []),
    ];
    for (const seat of holders.filter((each) => game.score(each))) {
      const [cx, cy] = [
        x(index + 0.25),
        (ys[index].get(seat) ?? 0) + (seat === game.cupid ? 0 : GAP / 2),
      ];
      shapes.push(
        shape("circle", { cx, cy, r: 8.5, class: "ring" }),
        caption(String(game.score(seat)), cx, cy, "middle"),
      );
    }
  }
  for (const [a, b] of lovers ?? []) {
    const [from = 0, to = 0] = [ys[0].get(a), ys[0].get(b)];
    const bulge = 24 - Math.min(28, 6 + (to - from) / 10);
    if (from < to)
      shapes.push(
        shape("path", {
          d: `M26 ${from}C${bulge} ${from} ${bulge} ${to} 26 ${to}`,
          class: "thread affair",
        }),
      );
  }
  return shapes;
}
