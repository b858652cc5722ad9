// What ink slips show of their deal, so that a void one stands out.

const LETTERS = "ABCDEFGHJKLMNPRSTUVWXYZ";

/** Such as "K472". It comes from the deal's id, which is drawn apart from its shuffle. */
export function inkMark(deal: string): string {
  let number = 0;
  for (const letter of deal) number = (number * 37 + letter.charCodeAt(0)) % (LETTERS.length * 900);
  return `${LETTERS[number % LETTERS.length]}${100 + Math.floor(number / LETTERS.length)}`;
}
