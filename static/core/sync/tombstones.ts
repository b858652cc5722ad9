// A phone gives back whatever the laptop has lost, and that includes deletions.

import type { Preferences } from "../store/preferences.ts";

interface Listing {
  evenings: Record<string, string>;
  deleted: string[];
  ended?: string[];
  account?: string;
  lent?: Record<string, unknown>;
}

/** Returns the evenings that were once listed as deleted, and are listed as living again. */
export function rememberTombstones(preferences: Preferences, listing: Listing): string[] {
  const { evenings, deleted, ended = [], account = "", lent = {} } = listing;
  const [owner, ...before] = (preferences.recall("tombstones") ?? "").split(" ");
  // Another host, or another laptop, may well have an evening with the same id.
  const known = owner === account ? before : [];
  const all = new Set([...known, ...deleted.filter((id) => !ended.includes(id))]);
  preferences.remember("tombstones", [account, ...all].join(" "));
  return known.filter((id) => id in evenings && !(id in lent));
}
