// Breaks text into lines, and makes it smaller until it fits. Nothing is ever cut.

/** How wide a text is at a size of 1. */
export type Ruler = (text: string) => number;

export interface Fitted {
  size: number;
  lines: string[];
}

/** Below this share of its size, a text takes more lines instead. */
const SMALLEST = 0.6;

/** A line may end after a space or a hyphen, but not at a no-break space. */
function wordsOf(text: string): string[] {
  return text.match(/[^ -]*(?:-+ *| +|$)/g)?.filter(Boolean) ?? [];
}

/** An accent stays with its letter, and a flag in one piece. */
function lettersOf(word: string): string[] {
  return Array.from(new Intl.Segmenter().segment(word), ({ segment }) => segment);
}

/** A word is broken only if it is wider than a line. */
export function wrap(text: string, width: number, ruler: Ruler): string[] {
  const fits = (line: string) => ruler(line.trimEnd()) <= width;
  return text.split("\n").flatMap((paragraph) => {
    const lines = [""];
    for (const piece of wordsOf(paragraph).flatMap((word) => fits(word) ? word : lettersOf(word))) {
      const line = lines[lines.length - 1];
      if (!line || fits(line + piece)) lines[lines.length - 1] += piece;
      else lines.push(piece);
    }
    return lines.map((line) => line.trim());
  });
}

/** As large as it can be in `most` lines of whole words, which are then made even. */
export function fit(text: string, size: number, width: number, most: number, ruler: Ruler): Fitted {
  const longest = Math.max(0, ...text.split("\n").flatMap(wordsOf).map((w) => ruler(w.trimEnd())));
  const least = size * SMALLEST;
  const count = (room: number) => wrap(text, room, ruler).length;
  while (size > least && (longest > width / size || count(width / size) > most)) size *= 0.96;
  let room = width / size;
  const needed = count(room);
  while (needed > 1 && room * 0.94 >= longest && count(room * 0.94) === needed) room *= 0.94;
  return { size, lines: wrap(text, room, ruler) };
}
