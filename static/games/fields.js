// Reads untrusted JSON one field at a time, and says why when it cannot.

/** @typedef {Record<string, any>} Json */

/** Something that cannot be recorded. `code` is stable; `details` fill in its message. */
export class Refusal extends Error {
  /** @param {string} code @param {Record<string, string | number>} details */
  constructor(code, details = {}) {
    super(code);
    this.code = code;
    this.details = details;
  }
}

/** The JSON has the wrong shape. */
export class Malformed extends Refusal {}

/** The JSON is well formed, but the rules forbid it. */
export class Illegal extends Refusal {}

/**
 * What `action` returns, or the refusal that it throws.
 * @template T @param {() => T} action @returns {T | Refusal}
 */
export function attempt(action) {
  try {
    return action();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** A JSON object. An absent field and a `null` one are the same. */
export class Fields {
  /** @param {unknown} value */
  constructor(value, name = "event") {
    if (typeof value !== "object" || value === null || Array.isArray(value)) {
      throw new Malformed("not_an_object", { field: name });
    }
    this.json = /** @type {Json} */ (value);
  }

  /** @param {string} name */
  has(name) {
    return this.json[name] != null;
  }

  /** @param {string} name */
  text(name) {
    const value = this.json[name];
    if (typeof value !== "string") throw new Malformed("not_text", { field: name });
    return value;
  }

  /** @param {string} name @param {boolean} [fallback] */
  flag(name, fallback) {
    const value = this.json[name] ?? fallback;
    if (typeof value !== "boolean") throw new Malformed("not_a_flag", { field: name });
    return value;
  }

  /**
   * @param {string} name @param {number} low @param {number} high @param {number} [fallback]
   * @returns {number}
   */
  integer(name, low, high, fallback) {
    const value = this.json[name] ?? fallback;
    if (!Number.isInteger(value) || value < low || value > high) {
      throw new Malformed("not_in_range", { field: name, low, high });
    }
    return value;
  }

  /** @param {string} name @returns {unknown[]} */
  items(name) {
    const value = this.json[name];
    if (!Array.isArray(value)) throw new Malformed("not_a_list", { field: name });
    return value;
  }

  /** @param {string} name @returns {string[]} */
  texts(name) {
    return this.items(name).map((item) => new Fields({ [name]: item }).text(name));
  }

  /** @param {string} name @param {readonly string[]} choices */
  choice(name, choices) {
    const value = this.text(name);
    if (!choices.includes(value)) {
      throw new Malformed("not_a_choice", { field: name, choices: choices.join(", ") });
    }
    return value;
  }

  /** @template T @param {string} name @param {Record<string, T>} table */
  lookup(name, table) {
    return table[this.choice(name, Object.keys(table))];
  }

  /** @param {string} name @param {readonly string[]} players */
  player(name, players) {
    const player = this.text(name);
    if (!players.includes(player)) throw new Illegal("unknown_player", { player });
    return player;
  }

  /** @param {string} name @param {readonly string[]} players @returns {string[]} */
  players(name, players) {
    return this.items(name).map((item) => new Fields({ [name]: item }).player(name, players));
  }

  /** @param {string} name @param {readonly string[]} players @returns {[string, string]} */
  pair(name, players) {
    const pair = this.players(name, players);
    if (pair.length !== 2) throw new Malformed("not_a_pair", { field: name });
    return [pair[0], pair[1]];
  }
}
