// A card of 1901, as an image: ivory in a gold frame, on plum.

import {
  type Block,
  circle,
  COLOURS,
  drawAt,
  mirrored,
  type Pen,
  penOf,
  stack,
  trace,
  words,
} from "./blocks.ts";

const [WIDTH, LEAST_HEIGHT, MARGIN, GAP] = [1080, 1350, 140, 36];
/** iOS leaves a larger canvas blank. */
const [MOST_PIXELS, LONGEST_SIDE] = [4096 * 4096, 16384];

/** It grows with what it holds, and is scaled down only when a phone could not draw it. */
export function cardSize(content: number) {
  const height = Math.max(LEAST_HEIGHT, Math.ceil(content) + 2 * MARGIN);
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / WIDTH / height), LONGEST_SIDE / height);
  return { height, scale, pixels: [Math.floor(WIDTH * scale), Math.floor(height * scale)] };
}

/** A `stamp` is written across the top of the frame. */
export async function drawCard(blocks: Block[], stamp = ""): Promise<Blob> {
  const tight = stack(GAP, ...blocks).height;
  const { height, scale, pixels } = cardSize(tight);
  const body = stack(GAP + (height - 2 * MARGIN - tight) / (blocks.length + 1), ...blocks);
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = pixels;
  const pen = penOf(canvas);
  pen.scale(scale, scale);
  pen.fillStyle = COLOURS.plum;
  pen.fillRect(0, 0, WIDTH, height);
  pen.translate(WIDTH / 2, 0);
  drawAt(pen, 0, height / 2, { draw: () => frame(pen, height / 2) });
  drawAt(pen, 0, (height - body.height) / 2, body);
  if (stamp) label(pen, 56, stamp, "alarm");
  label(pen, height - 56, "Témoin", "paper");
  const image = await new Promise<Blob | null>((done) => canvas.toBlob(done));
  canvas.width = canvas.height = 0; // iOS is slow to free a canvas, and allows only so many.
  if (!image) throw new Error("The card could not be drawn");
  return image;
}

/** From the card's centre. */
function frame(pen: Pen, half: number): void {
  const edge = (inset: number, r: number) => {
    const [x, y] = [WIDTH / 2 - inset, half - inset];
    const to = (a: number, b: number) => `A${r} ${r} 0 0 0 ${a} ${b}`;
    return `M${r - x} ${-y}H${x - r}${to(x, r - y)}V${y - r}${to(x - r, y)}` +
      `H${r - x}${to(-x, y - r)}V${r - y}${to(r - x, -y)}z`;
  };
  trace(pen, edge(26, 30), "paper");
  trace(pen, edge(50, 34), "gold", 5);
  trace(pen, edge(62, 36), "gold", 1.5);
  for (const end of [1, -1]) {
    mirrored(pen, () => {
      pen.scale(1, end);
      pen.translate(50 - WIDTH / 2, 50 - half);
      trace(pen, circle(4, 4, 7), "gold");
      sprig(pen);
      pen.transform(0, 1, 1, 0, 0, 0);
      sprig(pen);
    });
  }
}

/** It grows from a corner, along the frame. */
function sprig(pen: Pen): void {
  const leaves =
    "M74 31c4 13 15 19 28 18-3-12-14-19-28-18zM104 30c10-11 22-12 33-7-9 9-21 11-33 7z" +
    "M128 37c5 12 15 16 27 14-4-10-14-15-27-14zM44 44c14 1 23 9 26 26-17-3-25-12-26-26z";
  trace(pen, "M44 44C62 24 92 26 122 35s58 8 64-3-12-15-14-5", "gold", 2.2);
  trace(pen, leaves, "gold");
}

/** A ribbon over the frame. */
function label(pen: Pen, y: number, text: string, colour: "alarm" | "paper"): void {
  const [loud, reach] = colour === "alarm" ? [true, 290] : [false, 80];
  const lettering = { size: loud ? 34 : 28, lines: 1, width: 520 };
  const block = loud
    ? words(text, { ...lettering, colour: "paper", style: "bold" })
    : words(text, { ...lettering, colour: "goldInk", style: "italic" });
  trace(pen, `M${-reach} ${y - 28}H${reach}l-16 28 16 28H${-reach}l16-28z`, colour);
  drawAt(pen, 0, y - block.height / 2, block);
}
