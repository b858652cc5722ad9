// The last check on a name, for when the laptop cannot make it. `doubts.py` knows more words.

import { identity } from "./matching.ts";

const NOTE = / \([^()\d]+\)$/;
const SPELT = /^[\p{L}\p{M} .\-‐‑'’‘ʼ·・]+$/u;
const AND = /(?:^| )(?:[Ee]t|ET|[Aa]nd|AND|avec|with|und|ou|or|[&+])(?= |$)|&/;
const TITLE = /^(m|mme|mlle|monsieur|madame|mademoiselle|mr|mrs|ms|miss|mx|dr|prof)$/;
const STAND_IN = /\b(guest|child|kid|adult|invitee?|enfant|adulte|joueur|player) ?(\d+| [a-z])\b/;

const stem = (name: string) => identity(name).replace(/\d/g, "").trim();

function isNobody(name: string): boolean {
  const words = identity(name);
  return !/\p{L}/u.test(name) || /^\p{Ll}$/u.test(words) || TITLE.test(words) ||
    STAND_IN.test(words);
}

export function isOneName(name: string): boolean {
  const bare = name.replace(NOTE, "");
  return SPELT.test(bare.replace(/\u200c|\u200d/g, "")) && !AND.test(bare) && !isNobody(name);
}

/** The people of a name that is doubted, among all the `names` of its list. */
export function likeliest(names: string[]): (name: string) => string[] {
  const numbered = new Map<string, number>();
  for (const name of names) numbered.set(stem(name), (numbered.get(stem(name)) ?? 0) + 1);
  return (name) => {
    if (isNobody(name)) return [];
    if (/\d$/.test(name) && numbered.get(stem(name))! > 1) return [name];
    const people = name.replace(/ \+ ?\d/, "").split(AND).map((part) =>
      part.split(/[ _]/).filter((word) => /\p{L}/u.test(word))
        .map((word) => word.replace(/^["“«*#]+|["”»*?!]+$/g, "")).join(" ")
    ).filter(Boolean);
    // In "Basile et Maëlle Vasseur", Basile is a Vasseur too.
    const family = people.at(-1)?.match(/ \p{Lu}.+/u)?.[0] ?? "";
    return people.map((one) => (one.includes(" ") ? one : one + family))
      .filter((one) => !isNobody(one));
  };
}
