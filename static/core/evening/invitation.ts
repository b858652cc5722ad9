// When and where the party is, and what to wear.

export interface Invitation {
  /** Since 1970, on the party's own calendar. */
  day: number | null;
  /** In minutes since midnight. */
  start: number | null;
  place: string;
  /** With none, the one that Témoin suggests. */
  dress: string | null;
}
