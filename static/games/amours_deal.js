// The secret lovers of Amours et Trahisons: one ring that alternates spouses and lovers.

/** @typedef {import("./amours.js").Amours} Amours */
/** @typedef {import("./fields.js").Fields} Fields */
/** @typedef {Map<string, string>} Lovers */

export const EACH_ROUND = false;

/** @param {Amours} game */
export function roundNumber(game) {
  return game.turns + 1;
}

/**
 * How many things to shuffle: the couples. With chosen lovers nothing is secret.
 * @param {Amours} game
 */
export function size(game) {
  return game.chosenLovers ? 0 : game.couples.length;
}

/**
 * Side A of each couple loves side B of the next, round the circle.
 * @param {Amours} game @param {number[]} order
 */
export function deal(game, order) {
  const circle = order.map((index) => game.couples[index].partners);
  /** @type {Lovers} */
  let lovers = new Map();
  for (const [index, couple] of circle.entries()) {
    lovers = unite(lovers, couple[0], circle[(index + 1) % circle.length][1]);
  }
  return lovers;
}

/** One deal serves the whole game. */
export function outlasts() {
  return true;
}

/**
 * The lovers after a legal event, or null if it contradicts them. `game` is from before.
 * @param {Lovers} lovers @param {Amours} game @param {Fields} event
 */
export function follow(lovers, game, event) {
  /** @param {string} player */
  const loverOf = (player) => /** @type {string} */ (lovers.get(player));
  switch (event.text("type")) {
    case "wedding": {
      const [a, b] = event.texts("lovers");
      if (loverOf(a) !== b) return null;
      // Each newlywed takes over the lover of their rival.
      const [forB, forA] = [loverOf(game.spouseOf(a)), loverOf(game.spouseOf(b))];
      return unite(unite(lovers, a, forA), b, forB);
    }
    case "divorce": {
      const accuser = event.text("accuser");
      const guilty = loverOf(game.spouseOf(accuser)) === event.text("named");
      if (guilty !== event.flag("confessed")) return null;
      return guilty || loverOf(accuser) === event.text("lover") ? lovers : null;
    }
    case "cupid": {
      const [a, b] = event.texts("named");
      return (loverOf(a) === b) === event.flag("right") ? lovers : null;
    }
    case "leave": {
      const player = event.text("player");
      if (player === game.cupid) return lovers;
      if (event.flag("with_spouse", false)) {
        return unite(lovers, loverOf(player), loverOf(game.spouseOf(player)));
      }
      return loverOf(player) === event.text("lover") ? lovers : null;
    }
  }
  return lovers;
}

/** @param {Lovers} lovers @param {string} a @param {string} b */
function unite(lovers, a, b) {
  return new Map(lovers).set(a, b).set(b, a);
}

/**
 * What this seat may know, and nothing about any other affair.
 * @param {Lovers | null} lovers @param {Amours} game @param {string} seat
 * @returns {import("./rules.js").Role | null}
 */
export function role(lovers, game, seat) {
  if (!game.couples.length) return null;
  if (!game.isIn(seat)) return { card: "out", seats: {} };
  if (seat === game.cupid) return { card: "cupid", seats: {} };
  const spouse = game.spouseOf(seat);
  if (!lovers) return { card: game.chosenLovers ? "chooser" : "cardholder", seats: { spouse } };
  return { card: "lover", seats: { spouse, lover: /** @type {string} */ (lovers.get(seat)) } };
}
