// Ids, tokens and shuffles, from the system's secure source.
// `crypto.randomUUID` is missing over plain HTTP; `getRandomValues` is not.

const ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz";

export function newId(length = 16): string {
  const bytes = crypto.getRandomValues(new Uint8Array(length));
  return Array.from(bytes, (byte) => ALPHABET[byte % ALPHABET.length]).join("");
}

/** 130 bits. */
export function newToken(): string {
  return newId(26);
}

const secureWord = () => crypto.getRandomValues(new Uint32Array(1))[0];

/** A uniform permutation of 0 to `size` - 1. */
export function shuffle(size: number, word: () => number = secureWord): number[] {
  const order = Array.from({ length: size }, (_, index) => index);
  for (let last = size - 1; last > 0; last--) {
    const drawn = below(last + 1, word);
    [order[last], order[drawn]] = [order[drawn], order[last]];
  }
  return order;
}

export function below(bound: number, word: () => number = secureWord): number {
  const fair = 2 ** 32 - (2 ** 32 % bound); // Words past this would favour small results.
  for (;;) {
    const value = word();
    if (value < fair) return value % bound;
  }
}
