// Tells whoever listens that something has happened.

export class Signal<T = void> {
  #listeners = new Set<(value: T) => unknown>();

  /** Returns the way to stop listening. */
  listen(listener: (value: T) => unknown): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  send(value: T): void {
    for (const listener of [...this.#listeners]) listener(value);
  }
}
