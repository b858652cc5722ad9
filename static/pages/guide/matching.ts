// Which texts answer what was typed, be it one word or a whole question.

/** Splits a text so that its words are at the odd places. An apostrophe ends a word. */
export const WORDS = /([\p{L}\p{M}\p{N}]+)/u;

/** Without accents or capitals, as a plain keyboard types it. */
function plain(text: string): string {
  return text.normalize("NFKD").toLowerCase().replace(/\p{M}/gu, "").replace(/œ/g, "oe")
    .replace(/æ/g, "ae");
}

function wordsOf(text: string): string[] {
  return plain(text).split(WORDS).filter((_, index) => index % 2);
}

/** The beginnings of words to look for: "témoins" finds "témoin", and "accuser" "accuse". */
export function termsOf(typed: string): string[] {
  const stems = wordsOf(typed).map((word) => word.replace(/^(.{4,}?)(e*|er|ed|ing)[sx]?$/, "$1"));
  return [...new Set(stems)].filter((stem) => stem.length > 1 || /\d/.test(stem));
}

/** Whether one of the text's words begins with the term. A number must be whole. */
export function hasTerm(text: string, term: string): boolean {
  return wordsOf(text).some((word) => begins(word, term));
}

const begins = (word: string, term: string) =>
  /^\d+$/.test(term) ? word === term : word.startsWith(term);

export interface Matches {
  /** Places in the list of texts, in order. */
  places: number[];
  /** No text has every term, so these are only the closest. */
  partial: boolean;
}

export function search(texts: readonly string[], terms: readonly string[]): Matches {
  const words = texts.map(wordsOf);
  const holders = terms.map((term) => words.map((all) => all.some((word) => begins(word, term))));
  const placesWhere = (holds: (place: number) => boolean) => [...texts.keys()].filter(holds);
  const whole = placesWhere((place) => holders.every((has) => has[place]));
  if (whole.length) return { places: whole, partial: false };
  // A rare word says more than "the" or "can", and a long one more than "si".
  const weights = holders.map((has, index) =>
    terms[index].length * Math.log((texts.length + 1) / (has.filter(Boolean).length || 1))
  );
  const scores = texts.map((_, place) =>
    weights.reduce((sum, weight, index) => sum + (holders[index][place] ? weight : 0), 0)
  );
  const enough = 0.7 * Math.max(...scores);
  return { places: placesWhere((place) => scores[place] > enough), partial: true };
}
