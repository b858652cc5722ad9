// The evening's podium, as a card. Those who are tied share a step.

import {
  abreast,
  type Block,
  circle,
  drawAt,
  heading,
  mirrored,
  ornament,
  overline,
  smallPrint,
  stack,
  trace,
  words,
} from "../../ui/images/blocks.ts";
import type { ShareImage } from "../../ui/images/shareable.tsx";
import { listed, t, tn } from "../../ui/language.ts";
import { laurels } from "./laurels.ts";

export interface Step {
  rank: number;
  points: number;
  names: string[];
}

/** More than these cannot stand on one step, and are listed under the podium. */
const ROOM = 4;
const MEDALS = ["🥇", "🥈", "🥉"];

export function podiumCard(steps: Step[], occasion: string, caveat: string): ShareImage {
  const width = steps.length > 2 ? 284 : 400;
  const columns = steps.map((step) => column(step, width));
  const lines = steps.map(({ rank, points, names }) =>
    `${MEDALS[rank - 1]} ${listed(names)} (${scored(points)})`
  );
  const title = t("The podium");
  return {
    name: `${title} ${occasion}`,
    blocks: [
      stack(18, ornament(), heading(title), overline(occasion)),
      // The best in the middle.
      abreast(width, [...columns.slice(1, 2), columns[0], ...columns.slice(2)], "foot"),
      ...steps.filter(({ names }) => names.length > ROOM).map(crowd),
      stack(
        8,
        smallPrint(t("Three points for a game won, and one for any other game played to its end.")),
        smallPrint(caveat),
      ),
    ],
    text: [`${title} · ${occasion}`, ...lines, caveat].join("\n").trim(),
  };
}

const scored = (points: number) => tn("{count} point", "{count} points", points);

function column({ rank, points, names }: Step, width: number): Block {
  const size = (rank === 1 ? 64 : 52) - (names.length > 2 ? 10 : 0);
  const lettering = { size, lines: 3, width: width - 28, colour: "plum", style: "italic" } as const;
  const people = names.length > ROOM
    ? [words(t("{count} tied", { count: names.length }), lettering)]
    : names.map((name) => words(name, lettering));
  const dot: Block = { height: 8, says: "", draw: (pen) => trace(pen, circle(0, 4, 4), "gold") };
  const above = stack(6, ...people.flatMap((name, index) => index ? [dot, name] : [name]));
  return stack(18, ...(rank === 1 ? [CROWN] : []), above, plinth(rank, points, width));
}

const CROWN: Block = {
  height: 92,
  says: "",
  draw: (pen) =>
    mirrored(pen, () => {
      const pearls = circle(0, 8, 8) + circle(38, 26, 6) + circle(70, 28, 7);
      trace(
        pen,
        "M-1 16c4 22 9 34 17 40 10-2 17-12 21-24 2 14 6 22 12 25 8-3 14-10 19-22L54 76H-1z",
        "gold",
      );
      trace(pen, `M-1 82H53v10H-1z${pearls}`, "gold");
    }),
};

function plinth(rank: number, points: number, width: number): Block {
  const [height, x] = [470 - 64 * rank, width / 2];
  const face = stack(
    6,
    laurels(words(String(rank), { size: 76, colour: "gilt" }), 66, "gilt"),
    words(scored(points), { size: 36, lines: 1, width, colour: "paper" }),
  );
  return {
    height,
    says: `${rank}: ${scored(points)}`,
    draw(pen) {
      trace(pen, `M${8 - x} 0H${x - 8}V${height}H${8 - x}z`, "plum");
      trace(pen, `M${2 - x} 0H${x - 2}v14H${2 - x}zM${-x} ${height}H${x}v-10H${-x}z`, "gold");
      trace(pen, `M${20 - x} 26H${x - 20}V${height - 22}H${20 - x}z`, "gold", 1.5);
      drawAt(pen, 0, (height - face.height) / 2, face);
    },
  };
}

function crowd({ rank, names }: Step): Block {
  const title = [t("Tied for first"), t("Tied for second"), t("Tied for third")][rank - 1];
  // Each name stays on one line if it can.
  const whole = names.map((name) => name.length < 30 ? name.replaceAll(" ", "\u00a0") : name);
  return stack(8, overline(title), words(whole.join("\u00a0· "), { size: 34 }));
}
