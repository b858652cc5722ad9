// The order in which a game's notices take the one place that they have.

import type { ComponentChildren } from "preact";

/** A notice, as data. */
export interface Alert {
  /** It changes when there is news. */
  id: string;
  /** Two lines at most on the narrowest phone, in every language. */
  text: string;
  detail?: string;
  alarm?: boolean;
  /** Before any other, however grave or new. */
  first?: boolean;
  /** What can be done about it. */
  actions?: ComponentChildren;
}

export class AlertQueue {
  #arrivals = new Map<string, number>();

  /** Alarms before the rest, and the newest first, so that one which lasts hides no news. */
  order(alerts: Alert[]): Alert[] {
    const now = this.#arrivals.size;
    const arrival = ({ id }: Alert) => this.#arrivals.get(id) ?? now;
    const rank = ({ first, alarm }: Alert) => (first ? 2 : alarm ? 1 : 0);
    for (const alert of alerts) this.#arrivals.set(alert.id, arrival(alert));
    return alerts.toSorted((a, b) => rank(b) - rank(a) || arrival(b) - arrival(a));
  }
}
