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
  gilt: "#e6c77e",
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

function fitted(text: string, { size, lines = 99, width = MEASURE, style = "" }: Lettering) {
  const pen = gauge ??= penOf(document.createElement("canvas"));
  pen.font = `${style} 100px ${SERIF}`;
  return fit(text, size, width, lines, (part) => pen.measureText(part).width / 100);
}

export function words(text: string, lettering: Lettering): Block {
  const { size, lines } = text ? fitted(text, lettering) : { size: 0, lines: [] };
  return {
    height: lines.length * size * LEADING,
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

const LEVELS = { top: 0, middle: 0.5, foot: 1 };

/** Side by side, their middles `pitch` apart. */
export function abreast(pitch: number, blocks: Block[], on: keyof typeof LEVELS = "top"): Block {
  const height = Math.max(0, ...blocks.map((block) => block.height));
  return {
    height,
    says: together(blocks),
    draw: (pen) =>
      blocks.forEach((block, index) => {
        const x = pitch * (index - (blocks.length - 1) / 2);
        drawAt(pen, x, LEVELS[on] * (height - block.height), block);
      }),
  };
}

interface Box {
  width: number;
  /** Inside its padding. */
  height?: number;
  padding?: number;
  centred?: boolean;
  fill?: Colour;
  edge?: Colour;
}

export function boxed(content: Block, box: Box): Block {
  const { width, height = content.height, padding = 10, centred, fill, edge } = box;
  const [across, down] = [width - 32, height + 2 * padding - 32];
  const outline = `M${-across / 2} 0h${across}q16 0 16 16v${down}q0 16-16 16` +
    `h${-across}q-16 0-16-16v${-down}q0-16 16-16z`;
  return {
    height: height + 2 * padding,
    says: content.says,
    draw(pen) {
      if (fill) trace(pen, outline, fill);
      if (edge) trace(pen, outline, edge, edge === "gold" ? 3 : 1.5);
      drawAt(pen, 0, padding + (centred ? (height - content.height) / 2 : 0), content);
    },
  };
}

/** An SVG path: filled, or stroked if it has a `weight`, which its `matrix` does not stretch. */
export function trace(pen: Pen, d: string, colour: Colour, weight = 0, matrix?: number[]): void {
  const path = new Path2D();
  path.addPath(new Path2D(d), new DOMMatrix(matrix));
  pen.fillStyle = pen.strokeStyle = COLOURS[colour];
  pen.lineCap = pen.lineJoin = "round";
  pen.lineWidth = weight;
  if (weight) pen.stroke(path);
  else pen.fill(path);
}

/** A filled path on a grid of 24. */
export function drawing(path: string, colour: Colour, size: number): Block {
  const matrix = [size / 24, 0, 0, size / 24, -size / 2, 0];
  return { height: size, says: "", draw: (pen) => trace(pen, path, colour, 0, matrix) };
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
