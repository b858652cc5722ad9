// What a card is made of: blocks, each centred under the last.

import { fit } from "./wrapping.ts";

export type Pen = CanvasRenderingContext2D;

export interface Block {
  height: number;
  /** All that it shows, in words: for screen readers, and to know when to draw it again. */
  says: string;
  /** The origin is the middle of its top edge. */
  draw(pen: Pen): void;
}

/** The room between the card's margins. */
export const MEASURE = 820;

/** The light theme's, whatever the phone's: a card is paper. */
export const COLOURS = {
  paper: "#fbf6ea",
  card: "#fffdf7",
  tint: "#f3e9d6",
  ink: "#2e1828",
  faint: "#6b5563",
  plum: "#4a1d3f",
  gold: "#a9812f",
  goldInk: "#795a14",
  line: "#e2d4b8",
  alarm: "#9a2432",
};
export type Colour = keyof typeof COLOURS;

export interface Lettering {
  size: number;
  /** It shrinks to stay within so many lines, and takes more only if it would be too small. */
  lines?: number;
  width?: number;
  colour?: Colour;
  style?: "" | "italic" | "bold";
}

const SERIF = `"Iowan Old Style","Palatino Linotype",Palatino,P052,"Noto Serif",Georgia,serif`;
const LEADING = 1.25;
let gauge: Pen | undefined;

export function penOf(canvas: HTMLCanvasElement): Pen {
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("No memory is left for a canvas");
  return pen;
}

export function fitted(text: string, { size, lines = 99, width = MEASURE, style = "" }: Lettering) {
  const pen = gauge ??= penOf(document.createElement("canvas"));
  pen.font = `${style} 100px ${SERIF}`;
  return fit(text, size, width, lines, (part) => pen.measureText(part).width / 100);
}

export function words(text: string, lettering: Lettering): Block {
  const { size, lines } = fitted(text, lettering);
  return {
    height: text ? lines.length * size * LEADING : 0,
    says: text,
    draw(pen) {
      pen.font = `${lettering.style ?? ""} ${size}px ${SERIF}`;
      pen.fillStyle = COLOURS[lettering.colour ?? "ink"];
      pen.textAlign = "center";
      lines.forEach((line, index) => pen.fillText(line, 0, size * (index * LEADING + 0.95)));
    },
  };
}

export const heading = (text: string): Block => words(text, { size: 84, lines: 2, colour: "plum" });
export const sentence = (text: string): Block => words(text, { size: 38 });
export const smallPrint = (text: string): Block =>
  words(text, { size: 30, colour: "faint", style: "italic" });
export const overline = (text: string): Block => ({
  ...words(text.toUpperCase(), { size: 30, lines: 2, colour: "goldInk", style: "bold" }),
  says: text,
});

export function drawAt(pen: Pen, x: number, y: number, { draw }: Pick<Block, "draw">): void {
  pen.save();
  pen.translate(x, y);
  draw(pen);
  pen.restore();
}

const together = (blocks: Block[]) => blocks.map(({ says }) => says).filter(Boolean).join("\n");

/** One under another, `gap` apart. */
export function stack(gap: number, ...given: Block[]): Block {
  const blocks = given.filter(({ height }) => height);
  return {
    height: Math.max(0, blocks.reduce((sum, { height }) => sum + gap + height, -gap)),
    says: together(blocks),
    draw(pen) {
      let top = 0;
      for (const block of blocks) {
        drawAt(pen, 0, top, block);
        top += block.height + gap;
      }
    },
  };
}

/** Side by side, their middles `pitch` apart. */
export function abreast(pitch: number, blocks: Block[], on: "top" | "foot" = "top"): Block {
  const height = Math.max(0, ...blocks.map((block) => block.height));
  return {
    height,
    says: together(blocks),
    draw: (pen) =>
      blocks.forEach((block, index) => {
        const x = pitch * (index - (blocks.length - 1) / 2);
        drawAt(pen, x, on === "top" ? 0 : height - block.height, block);
      }),
  };
}

/** An SVG path: filled, or stroked if it has a `weight`. */
export function trace(pen: Pen, path: string, colour: Colour, weight = 0): void {
  pen.fillStyle = pen.strokeStyle = COLOURS[colour];
  pen.lineCap = pen.lineJoin = "round";
  pen.lineWidth = weight;
  if (weight) pen.stroke(new Path2D(path));
  else pen.fill(new Path2D(path));
}

export function circle(x: number, y: number, r: number): string {
  return `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
}

/** Draws a right half, then its mirror image. */
export function mirrored(pen: Pen, half: () => void): void {
  for (const side of [1, -1]) {
    pen.save();
    pen.scale(side, 1);
    half();
    pen.restore();
  }
}

/** Two rings between two sprigs, as in `templates/ornament.html`. */
export function ornament(scale = 2): Block {
  const stem = "M78 17C62 9 52 25 36 18S12 11 9 16s5 9 8 4" + circle(94, 17, 10);
  const leaves = "M69 14c-1-6-6-9-11-9 1 5 5 9 11 9zM58 17c-2 6-1 9-7 12-2-5 1-10 7-12z" +
    "M44 20c-1-6-4-10-10-11 0 6 4 10 10 11zM31 16c-3 4-3 8-8 9 0-4 3-8 8-9z";
  return {
    height: 32 * scale,
    says: "",
    draw: (pen) =>
      mirrored(pen, () => {
        pen.transform(scale, 0, 0, scale, -100 * scale, 0);
        trace(pen, stem, "gold", 1.3);
        trace(pen, leaves, "gold");
      }),
  };
}
