// Names that tell guests apart.

/**
 * Each guest's name as typed. The second Chloé is "Chloé (2)".
 * @param {import("./evening.js").Evening} evening
 */
export function fullNames(evening) {
  const guests = [...evening.guests.values()].sort(
    (a, b) => Number(a.status === "removed") - Number(b.status === "removed"),
  );
  const typed = new Set(guests.map((guest) => guest.name.toLowerCase()));
  /** @type {Map<string, number>} */ const counts = new Map();
  /** @type {Map<string, string>} */ const names = new Map();
  for (const guest of guests) {
    const key = guest.name.toLowerCase();
    let count = (counts.get(key) ?? 0) + 1;
    while (count > 1 && typed.has(`${key} (${count})`)) count += 1;
    counts.set(key, count);
    names.set(guest.id, count > 1 ? `${guest.name} (${count})` : guest.name);
  }
  return names;
}
