// Breaks text into lines, and makes it smaller until it fits. Nothing is ever cut.

/** How wide a text is at a size of 1. */
export type Ruler = (text: string) => number;

export interface Fitted {
  size: number;
  lines: string[];
}

/** Below this share of its size, a text takes more lines instead. */
const SMALLEST = 0.6;

/** A no-break space ends no word. */
const wordsOf = (text: string): string[] => text.match(/[^ ]+ */g) ?? [];
const partsOf = (word: string): string[] => word.match(/[^-]*-+ *|[^-]+/g) ?? [];

/** An accent stays with its letter, and a flag in one piece. */
function lettersOf(word: string): string[] {
  return Array.from(new Intl.Segmenter().segment(word), ({ segment }) => segment);
}

/** A word is broken only if it is wider than a line: at its hyphens, or else anywhere. */
export function wrap(text: string, width: number, ruler: Ruler): string[] {
  const fits = (line: string) => ruler(line.trimEnd()) <= width;
  return text.split("\n").flatMap((paragraph) => {
    const lines = [""];
    for (const part of wordsOf(paragraph).flatMap((word) => fits(word) ? word : partsOf(word))) {
      if (lines.at(-1) && !fits(lines.at(-1) + part)) lines.push("");
      for (const piece of fits(part) ? [part] : lettersOf(part)) {
        const line = lines[lines.length - 1];
        if (!line || fits(line + piece)) lines[lines.length - 1] += piece;
        else lines.push(piece);
      }
    }
    return lines.map((line) => line.trim());
  });
}

/** As large as it can be in `most` lines of whole words, which are then made even. */
export function fit(text: string, size: number, width: number, most: number, ruler: Ruler): Fitted {
  const widest = (pieces: string[]) => Math.max(0, ...pieces.map((each) => ruler(each.trimEnd())));
  const words = text.split("\n").flatMap(wordsOf);
  const [word, part] = [widest(words), widest(words.flatMap(partsOf))];
  const least = size * SMALLEST;
  const count = (room: number) => wrap(text, room, ruler).length;
  while (size > least && (part > width / size || count(width / size) > most)) size *= 0.96;
  let room = width / size;
  const needed = count(room);
  while (needed > 1 && room * 0.94 >= word && count(room * 0.94) === needed) room *= 0.94;
  return { size, lines: wrap(text, room, ruler) };
}
