// The evening's awards, as a card.

import {
  abreast,
  drawing,
  heading,
  ornament,
  overline,
  smallPrint,
  stack,
  words,
} from "../../ui/images/blocks.ts";
import type { ShareImage } from "../../ui/images/shareable.tsx";
import { listed, t } from "../../ui/language.ts";
import { laurels } from "./laurels.ts";

export interface Prize {
  title: string;
  /** What was counted, and how many. */
  measure: string;
  names: string[];
}

export const STAR = "M12 2l2.9 6.6 7.1.7-5.4 4.8 1.6 7L12 17.4 5.8 21.1l1.6-7L2 9.3l7.1-.7z";

export function awardsCard(prizes: Prize[], occasion: string, caveat: string): ShareImage {
  const across = prizes.length > 2 ? 2 : 1;
  const [width, zoom] = across > 1 ? [410, 1] : [820, 1.3];
  const blocks = prizes.map(({ title, measure, names }) =>
    stack(
      4,
      laurels(drawing(STAR, "plum", 58 * zoom), 52 * zoom, "gold"),
      words(title, { size: 34 * zoom, lines: 2, width, colour: "goldInk", style: "bold" }),
      ...names.map((name, index) =>
        words(index ? `& ${name}` : name, {
          size: (names.length > 1 ? 46 : 56) * zoom,
          lines: 3,
          width,
          colour: "plum",
          style: "italic",
        })
      ),
      words(measure, { size: 26 * zoom, width, colour: "faint" }),
    )
  );
  const rows = blocks.flatMap((_, at) =>
    at % across ? [] : abreast(440, blocks.slice(at, at + across))
  );
  const lines = prizes.map(({ title, names }) =>
    `🏅 ${t("{award}: {names}", { award: title, names: listed(names) })}`
  );
  const title = t("The awards");
  return {
    name: `${title} ${occasion}`,
    blocks: [
      stack(18, ornament(), heading(title), overline(occasion)),
      ...rows,
      smallPrint(caveat),
    ],
    text: [`${title} · ${occasion}`, ...lines, caveat].join("\n").trim(),
  };
}
