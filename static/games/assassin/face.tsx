// A playing card of 36 by 50. The guide draws the same, in `templates/games/assassin/guide.html`.

import { t } from "../../ui/language.ts";
import type { Card } from "./deal.ts";

export type Pack = "french" | "spanish";

/** Each fills a square of 24. */
const SUITS = {
  diamonds: "M12 1l8 11-8 11-8-11z",
  spades: "M12 1C9 6 3 9 3 14c0 4 5 5.5 8 2.5L9 23h6l-2-6.5c3 3 8 1.5 8-2.5 0-5-6-8-9-13z",
  hearts: "M12 22C8 17 2 13 2 8c0-6 8-7 10-1 2-6 10-5 10 1 0 5-6 9-10 14z",
  clubs: "M9 23l2-7a4.6 4.6 0 11-2.5-6.5 4.8 4.8 0 117 0A4.6 4.6 0 1113 16l2 7z",
  espadas: "M12 0l2.2 4v11H19v2.4h-5.8V21l1 1.5L12 24l-2.2-1.5 1-1.5v-3.6H5V15h4.8V4z",
  bastos: "M6 22l4.5-10-2-2.5 3.2-.5 1.3-5c1.5-5 9-2.5 6.5 3l-3 4 2 2-4 .5-5.5 10z",
  copas: "M4 2h16c0 7-2.5 11-6.5 12v5l4.5 2v2H6v-2l4.5-2v-5C6.5 13 4 9 4 2z",
  oros: "M2 12a10 10 0 1020 0 10 10 0 10-20 0m3 0a7 7 0 1114 0 7 7 0 11-14 0m3 0l4 4 4-4-4-4z",
};

type Corner = [rank: string, suit?: keyof typeof SUITS];

function corners(): Record<Pack, Record<Card, Corner>> {
  // Translators: the initials of the king, the queen and the jack, in the corner of a card.
  const [king, queen, jack] = t("K Q J").split(/\s+/);
  return {
    french: {
      assassin: ["A", "diamonds"],
      police: [king, "spades"],
      queen: [queen, "hearts"],
      knight: [jack, "hearts"],
      idiot: ["7", "clubs"],
      citizen: ["2–6"],
    },
    spanish: {
      assassin: ["1", "espadas"],
      police: ["12", "bastos"],
      queen: ["10", "copas"],
      knight: ["11", "copas"],
      idiot: ["7", "oros"],
      citizen: ["2–6"],
    },
  };
}

export function Face({ pack, card }: { pack: Pack; card: Card }) {
  const [rank, suit] = corners()[pack][card];
  return (
    <svg viewBox="0 0 36 50" aria-hidden="true">
      <g class={`assassin-face ${suit ?? "any"}`}>
        <rect x=".5" y=".5" width="35" height="49" rx="4" />
        <text x="18" y={suit ? 17 : 30}>{rank}</text>
        {suit && <path transform="translate(6 21)" d={SUITS[suit]} />}
      </g>
    </svg>
  );
}
