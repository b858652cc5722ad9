// The invitation, as an image and a message. It is given the evening's name, and nothing else of it.

import type { Invitation } from "../../core/evening/invitation.ts";
import {
  type Block,
  circle,
  mirrored,
  ornament,
  overline,
  stack,
  trace,
  words,
} from "../../ui/images/blocks.ts";
import type { ShareImage } from "../../ui/images/shareable.tsx";
import { dayName, hourName, t } from "../../ui/language.ts";

export const suggestedDress = (): string =>
  t("As for a wedding in 1901. Hats, gloves, lace, waistcoats… one feather will do.");

export function invitationCard(
  party: string,
  { day, start, place, dress }: Invitation,
): ShareImage {
  const date = day === null
    ? t("Date to come")
    // Translators: the first day of a month, in a date.
    : dayName(day, "full").replace(/\b1\b/, t("1"));
  const when = date[0].toUpperCase() + date.slice(1);
  const hour = start === null ? "" : t("from {time}", { time: hourName(start) });
  const attire = dress ?? suggestedDress();
  const welcome = t("The pleasure of your company is requested");
  const promise = t("There will be games, secrets, and very little good faith.");
  const under = (label: string, text: string) =>
    text ? [stack(8, overline(label), words(text, { size: 40, lines: 3 }))] : [];
  return {
    name: `${t("Invitation")} ${party}`,
    blocks: [
      chandelier,
      stack(
        12,
        words(welcome, { size: 36, style: "italic", colour: "goldInk" }),
        words(party, { size: 92, lines: 2, style: "italic", colour: "plum" }),
        words(promise, { size: 32, style: "italic", colour: "faint" }),
      ),
      ornament(),
      stack(4, words(when, { size: 56, lines: 1, colour: "plum" }), words(hour, { size: 40 })),
      ...under(t("Where"), place),
      ...under(t("Dress code"), attire),
    ],
    text: [
      t("You are invited: {party}", { party }),
      [when, hour].filter(Boolean).join(", "),
      place && t("Where: {place}", { place }),
      attire && t("Dress code: {dress}", { dress: attire }),
      promise,
    ].filter(Boolean).join("\n"),
  };
}

/** The inner line of the card's frame. */
const CEILING = 64;
/** Where each arm of its right half holds a candle. */
const CANDLES = [[70, 96], [140, 108], [215, 126]];

const chandelier: Block = {
  height: 250,
  says: "",
  draw: (pen) =>
    mirrored(pen, () => {
      const drop = (x: number, y: number) => trace(pen, `M${x} ${y}l7 15-7 10-7-10z`, "gold");
      const { f: top, d: scale } = pen.getTransform();
      trace(pen, `M0 ${CEILING - top / scale}V6${circle(0, 14, 8)}`, "gold", 3);
      drop(0, 214);
      for (const [x, y] of CANDLES) {
        trace(pen, `M14 168C${x / 2} ${168 + x / 4} ${x} ${y + 90} ${x} ${y}`, "gold", 4);
        pen.setLineDash([0, 10]);
        trace(pen, `M8 40Q${x / 4} ${y + 20} ${x - 18} ${y}`, "gold", 4);
        pen.setLineDash([]);
        trace(pen, `M${x - 20} ${y - 4}q20 22 40 0zM${x - 5} ${y - 46}h10v42h-10z`, "plum");
        trace(pen, `M${x} ${y - 80}c12 18 10 29 0 29s-12-11 0-29z`, "gold");
        drop(x * 0.72, 190 + x / 16);
      }
      trace(pen, "M-1 24q22 4 8 18c-6 30 22 50 4 80-8 22 26 36 14 58q-8 18-26 28z", "plum");
    }),
};
