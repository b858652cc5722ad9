// Small things that belong to this phone. Losing them loses no entry.

import { eveningIn } from "../util/addresses.ts";
import { newId } from "../util/random.ts";
import { Signal } from "../util/signal.ts";

/** Either may throw, where the browser blocks storage. */
export interface Drawer {
  getItem(name: string): string | null;
  setItem(name: string, value: string): void;
}

export class Preferences {
  readonly changed = new Signal();
  /** Counts what `choose` has changed. */
  changes = 0;
  #unsaved = new Map<string, string>();

  constructor(private drawer: Drawer) {
    if (!this.recall("phone")) this.remember("phone", newId());
  }

  /** Tells this phone from a co-host's. It is no secret. */
  get phoneId(): string {
    return this.recall("phone") ?? "";
  }

  recall(name: string): string | null {
    try {
      return this.#unsaved.get(name) ?? this.drawer.getItem(`temoin.${name}`);
    } catch {
      return null;
    }
  }

  remember(name: string, value: string): void {
    try {
      this.drawer.setItem(`temoin.${name}`, value);
      this.#unsaved.delete(name);
    } catch {
      this.#unsaved.set(name, value);
    }
  }

  /** For something that a screen shows. */
  choose(name: string, value: string): void {
    this.remember(name, value);
    this.changes += 1;
    this.changed.send();
  }

  /** The evening that was on screen last. */
  get lastEvening(): string {
    return eveningIn(this.recall("place") ?? "");
  }
}
