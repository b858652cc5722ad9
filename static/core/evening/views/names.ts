// Names that tell guests apart.

import type { Evening } from "../evening.ts";

// Words that are no use as a name by themselves.
const TITLES = [
  "m mr mrs ms miss mme mlle dr monsieur madame tante tata tonton oncle mamie papi papy",
  "aunt auntie uncle grandma grandpa cousin cousine le la les the",
].flatMap((line) => line.split(" "));

/** Each guest's name as typed. The second Chloé is "Chloé (2)". */
export function fullNames(evening: Evening) {
  const guests = [...evening.guests.values()].sort(
    (a, b) => Number(a.status === "removed") - Number(b.status === "removed"),
  );
  const typed = new Set(guests.map((guest) => guest.name.toLowerCase()));
  const counts = new Map<string, number>();
  const names = new Map<string, string>();
  for (const guest of guests) {
    const key = guest.name.toLowerCase();
    let count = (counts.get(key) ?? 0) + 1;
    while (count > 1 && typed.has(`${key} (${count})`)) count += 1;
    counts.set(key, count);
    names.set(guest.id, count > 1 ? `${guest.name} (${count})` : guest.name);
  }
  return names;
}

/** The shortest name that tells each guest apart: "Hugo", "Chloé M.", or else the whole. */
export function shortNames(evening: Evening) {
  const names = fullNames(evening);
  // Whoever was removed keeps their whole name, and their games still show it.
  const forms = new Map([...names.keys()].map((guest): [string, string[]] => [guest, []]));
  for (const guest of evening.listed()) forms.set(guest.id, shortForms(guest.name));
  const taken = new Map<string, number>();
  for (const [guest, candidates] of forms) {
    const own = [...candidates, names.get(guest) ?? ""].map((form) => form.toLowerCase());
    for (const form of new Set(own)) taken.set(form, (taken.get(form) ?? 0) + 1);
  }
  for (const [guest, candidates] of forms) {
    const short = candidates.find((form) => taken.get(form.toLowerCase()) === 1);
    if (short) names.set(guest, short);
  }
  return names;
}

function shortForms(name: string) {
  const [first, ...rest] = name.split(" ");
  if (!/^\p{L}+$/u.test(first.replace(/[-'’]/g, "")) || TITLES.includes(first.toLowerCase())) {
    return [];
  }
  const initial = rest.at(-1)?.match(/^\p{L}/u)?.[0];
  return initial ? [first, `${first} ${initial.toUpperCase()}.`] : [first];
}
