import assert from "node:assert/strict";
import { cardSize } from "../../../static/ui/images/canvas.ts";
import { fit, wrap } from "../../../static/ui/images/wrapping.ts";

const ruler = (text: string) => [...new Intl.Segmenter().segment(text)].length;

Deno.test("a line ends at a space, at a hyphen if it must, and never at a no-break space", () => {
  assert.deepEqual(wrap("Marie-Christine gagne\u00a0!", 15, ruler), [
    "Marie-Christine",
    "gagne\u00a0!",
  ]);
  assert.deepEqual(wrap("Marie-Christine", 10, ruler), ["Marie-", "Christine"]);
  assert.deepEqual(wrap("et Marie-Christine", 15, ruler), ["et", "Marie-Christine"]);
});

Deno.test("a word wider than the line starts its own, and keeps its accents and flags whole", () => {
  assert.deepEqual(wrap("a e\u0301e\u0301🇫🇷🇫🇷", 3, ruler), ["a", "e\u0301e\u0301🇫🇷", "🇫🇷"]);
});

Deno.test("a text shrinks to fit, and takes more lines before it is too small to read", () => {
  assert.deepEqual(fit("Anaïs", 10, 100, 1, ruler), { size: 10, lines: ["Anaïs"] });
  const smaller = fit("Marie-Christine", 10, 100, 1, ruler);
  assert(smaller.lines.length === 1 && smaller.size * 15 <= 100);
  const long = fit("W".repeat(60), 10, 100, 1, ruler);
  assert(long.size > 5.5 && long.lines.every((line) => line.length * long.size <= 100));
  assert.equal(long.lines.join(""), "W".repeat(60));
});

Deno.test("a card grows with its content, but never past what an iPhone can draw", () => {
  assert.deepEqual([cardSize(10).pixels, cardSize(3000).pixels], [[1080, 1350], [1080, 3280]]);
  for (const content of [15_300, 16_500, 80_000]) {
    const [width, height] = cardSize(content).pixels;
    assert(width * height <= 16_777_216 && height <= 16_384 && height > 15_000);
  }
});
