// Finding a name among many.

import { language } from "./language.ts";

/** Up to this many names are taken in at a glance. */
export const FEW = 16;

// Letters that Unicode does not take apart, as someone with a plain keyboard types them.
const SPELT: Record<string, string> = {
  æ: "ae",
  œ: "oe",
  ß: "ss",
  ø: "o",
  ł: "l",
  đ: "d",
  ð: "d",
  þ: "th",
  ı: "i",
};
const collators = new Map<string, Intl.Collator>();

/** As the language on screen sorts: Élodie between Eddy and Emma. */
export function alphabetical<T>(items: readonly T[], name: (item: T) => string): T[] {
  const collator = collators.get(language) ?? new Intl.Collator(language, { numeric: true });
  collators.set(language, collator);
  return [...items].sort((a, b) => collator.compare(name(a), name(b)));
}

/** Whether the name holds each word that was typed, whatever the accents, case and hyphens. */
export function matches(name: string, typed: string): boolean {
  const whole = bare(name);
  return bare(typed).split(" ").every((word) => whole.includes(word));
}

function bare(text: string): string {
  const letters = [...text.normalize("NFKD").toLowerCase().replace(/[\p{M}'’]/gu, "")];
  return letters.map((letter) => SPELT[letter] ?? letter).join("").replace(/[\s\p{P}]+/gu, " ");
}
