// Reads untrusted JSON one field at a time, and says why when it cannot.

export type Json = Record<string, unknown>;
export type Details = Record<string, string | number>;
export type Pair = readonly [string, string];

/** Something that cannot be recorded. `code` is stable; `details` fill in its message. */
export class Refusal extends Error {
  constructor(readonly code: string, readonly details: Details = {}) {
    super(code);
  }
}

/** The JSON has the wrong shape. */
export class Malformed extends Refusal {}

/** The JSON is well formed, but the rules forbid it. */
export class Illegal extends Refusal {}

/** What `action` returns, or the refusal that it throws. */
export function attempt<T>(action: () => T): T | Refusal {
  try {
    return action();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** A JSON object. An absent field and a `null` one are the same. */
export class Fields {
  readonly json: Json;

  constructor(value: unknown, name = "event") {
    if (typeof value !== "object" || value === null || Array.isArray(value)) {
      throw new Malformed("not_an_object", { field: name });
    }
    this.json = value as Json;
  }

  has(name: string): boolean {
    return this.json[name] != null;
  }

  text(name: string): string {
    const value = this.json[name];
    if (typeof value !== "string") throw new Malformed("not_text", { field: name });
    return value;
  }

  flag(name: string, fallback?: boolean): boolean {
    const value = this.json[name] ?? fallback;
    if (typeof value !== "boolean") throw new Malformed("not_a_flag", { field: name });
    return value;
  }

  integer(name: string, low: number, high: number, fallback?: number): number {
    const value = this.json[name] ?? fallback;
    if (typeof value !== "number" || !Number.isInteger(value) || value < low || value > high) {
      throw new Malformed("not_in_range", { field: name, low, high });
    }
    return value;
  }

  items(name: string): unknown[] {
    const value = this.json[name];
    if (!Array.isArray(value)) throw new Malformed("not_a_list", { field: name });
    return value;
  }

  texts(name: string): string[] {
    return this.items(name).map((item) => new Fields({ [name]: item }).text(name));
  }

  choice<T extends string>(name: string, choices: readonly T[]): T {
    const value = this.text(name) as T;
    if (!choices.includes(value)) {
      throw new Malformed("not_a_choice", { field: name, choices: choices.join(", ") });
    }
    return value;
  }

  lookup<T>(name: string, table: Record<string, T>): T {
    return table[this.choice(name, Object.keys(table))];
  }

  player(name: string, players: readonly string[]): string {
    const player = this.text(name);
    if (!players.includes(player)) throw new Illegal("unknown_player", { player });
    return player;
  }

  players(name: string, players: readonly string[]): string[] {
    return this.items(name).map((item) => new Fields({ [name]: item }).player(name, players));
  }

  pair(name: string, players: readonly string[]): Pair {
    const pair = this.players(name, players);
    if (pair.length !== 2) throw new Malformed("not_a_pair", { field: name });
    return [pair[0], pair[1]];
  }
}
