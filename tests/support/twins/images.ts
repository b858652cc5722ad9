// Draws every card of an evening on a canvas that only notes what is written, and where.

import { Evening } from "../../../static/core/evening/evening.ts";
import { albumOf } from "../../../static/features/keepsakes/album.ts";
import { SCREENS } from "../../../static/games/screens.ts";
import { GameController } from "../../../static/play/controller.ts";
import { stack } from "../../../static/ui/images/blocks.ts";
import { speak, takePacks } from "../../../static/ui/language.ts";

/** Every letter is 0.6 of its size wide. */
function notingPen() {
  const [written, saved] = [[], []];
  let [x, y] = [0, 0];
  const pen = {
    written,
    font: "",
    size: () => parseFloat(pen.font.match(/[\d.]+px/)[0]),
    measureText: (text) => ({ width: 0.6 * pen.size() * [...text].length }),
    save: () => saved.push([x, y]),
    restore: () => ([x, y] = saved.pop()),
    translate: (right, down) => ([x, y] = [x + right, y + down]),
    fillText(text, _, foot) {
      const half = pen.measureText(text).width / 2;
      written.push({ text, box: [x - half, y + foot - 0.8 * pen.size(), x + half, y + foot] });
    },
  };
  return new Proxy(pen, { get: (own, name) => own[name] ?? (() => {}) });
}

export function album(entries, textContent) {
  const script = { dataset: { pack: "en" }, textContent, remove() {} };
  const createElement = () => ({ getContext: notingPen });
  globalThis.document = { querySelectorAll: () => [script], documentElement: {}, createElement };
  globalThis.Path2D = globalThis.DOMMatrix = class {
    addPath() {}
  };
  takePacks();
  speak("en");
  const evening = new Evening();
  for (const entry of entries) evening.apply(entry);
  const placeOf = (game) => new GameController(null, { evening }, game, SCREENS[game.rules]);
  const { highlights, certificates } = albumOf(evening, placeOf);
  return [...highlights, ...certificates].map(({ title, card }) => {
    const [{ name, text, blocks }, pen] = [card(), notingPen()];
    const whole = stack(0, ...blocks);
    whole.draw(pen);
    return { title, name, text, says: whole.says, written: pen.written };
  });
}
