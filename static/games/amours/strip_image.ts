// The strip on a card, two panels abreast.

import {
  abreast,
  type Block,
  boxed,
  drawAt,
  drawing,
  type Lettering,
  stack,
  trace,
  words,
} from "../../ui/images/blocks.ts";
import { t } from "../../ui/language.ts";
import { CONFLUENCE, CROWN, HEARTS } from "./marks.ts";
import type { Household, Panel } from "./strip.ts";

const [PAGE, HALF, HOME, GAP] = [900, 442, 194, 16];

const name = (text: string, more: Partial<Lettering> = {}) =>
  words(text, { size: 31, lines: text.length > 16 ? 3 : 1, width: HOME - 14, ...more });
const aside = (text: string, width: number) =>
  words(text, { size: 26, width: width - 30, colour: "faint", style: "italic" });
const heart = (path: string, size: number) => drawing(path, "alarm", size);

function inRows<T>(items: T[], length: number): T[][] {
  return items.flatMap((_, index) => index % length ? [] : [items.slice(index, index + length)]);
}

/** The first panel and the last have a row to themselves. */
export function inked(panels: Panel[]): Block {
  const rows = [panels.slice(0, 1), ...inRows(panels.slice(1, -1), 2), panels.slice(-1)];
  return stack(
    GAP,
    ...rows.map((row) => {
      const width = row[0].number ? HALF : PAGE;
      const contents = row.map((panel) => contentOf(panel, width));
      const height = Math.max(...contents.map((content) => content.height));
      const box = { width, height, padding: 18, fill: "card", edge: "line" } as const;
      return abreast(HALF + GAP, contents.map((content) => boxed(content, box)));
    }),
  );
}

function contentOf(panel: Panel, width: number): Block {
  const { number, title, cause = "", households, asides } = panel;
  return stack(
    12,
    words(number ? `${number}. ${title}` : title, {
      size: 40,
      lines: 1,
      width: width - 40,
      colour: "plum",
    }),
    aside(cause, width),
    ...(panel.heart
      ? [parting(panel)]
      : inRows(households, households.length > 8 ? 3 : 4).map(side)),
    ...asides.map((each) => typeof each === "string" ? aside(each, width) : secrets(each, width)),
  );
}

/** From top to bottom: a spouse, the "&", the other. */
function tiers({ people, since, look }: Household, width = HOME - 14): Block[] {
  const and = name(since ? `& ${since}` : "&", { size: 26, colour: "goldInk", style: "italic" });
  return people.flatMap((person, index) => {
    const colour = look === "cupid" ? "paper" : person.out ? "faint" : "ink";
    const lettering = { width, colour, style: person.out ? "italic" : "" } as const;
    const named = stack(
      0,
      name(person.name, { ...lettering, size: look === "won" ? 40 : 31 }),
      name(person.out ? t("out") : "", { ...lettering, size: 22 }),
    );
    return index ? [and, named] : [named];
  });
}

/** Households side by side, as wide as their number allows. */
function side(homes: Household[]): Block {
  const width = homes.length > 3 || homes[0].people[0].out ? HOME + 12 : 276;
  const contents = homes.map((home) =>
    stack(
      2,
      drawing(CROWN, "gold", home.look === "won" ? 40 : 0),
      ...tiers(home, width - 20),
      name(home.detail ?? "", {
        size: 24,
        width: width - 20,
        colour: home.look === "cupid" ? "line" : "goldInk",
      }),
    )
  );
  const height = Math.max(...contents.map((content) => content.height));
  return abreast(
    width + 10,
    homes.map(({ look }, index) =>
      boxed(contents[index], {
        width,
        height,
        centred: true,
        fill: look === "cupid" ? "ink" : "tint",
        edge: look === "won" ? "gold" : undefined,
      })
    ),
  );
}

/** Two households, a heart between the lovers, and the couple that comes of it. */
function parting({ households, heart: kind, wed }: Panel): Block {
  const [left, right] = households.map((home) => tiers(home));
  const lovers = kind === "whole" ? 2 : 0;
  const rows = left.map((_, row) => {
    const between = heart(HEARTS[kind ?? "whole"], row === lovers ? 30 : 0);
    return abreast((HOME + 34) / 2, [left[row], between, right[row]], "middle");
  });
  const people = stack(2, ...rows);
  const ground = boxed(name(""), { width: HOME, height: people.height, fill: "tint" });
  const grounds = abreast(HOME + 34, [ground, ground]);
  const above: Block = {
    height: grounds.height + 30,
    says: people.says,
    draw(pen) {
      drawAt(pen, 0, 0, grounds);
      drawAt(pen, 0, 10, people);
      pen.translate(0, grounds.height);
      trace(pen, CONFLUENCE, "gold", 3, [4.2, 0, 0, 1.5, -210, 0]);
    },
  };
  const names = wed?.people.map((each) => each.name).join(" & ") ?? "";
  const newlyweds = stack(
    0,
    name(names, { size: 33, width: HALF - 80, colour: "plum" }),
    name(wed?.detail ?? "", { size: 24, colour: "goldInk" }),
  );
  return stack(0, above, boxed(newlyweds, { width: HALF - 50, fill: "paper", edge: "gold" }));
}

function secrets(pairs: string[][], width: number): Block {
  const affairs = pairs.map((pair) => {
    const [a, b] = pair.map((each) => name(each, { size: 27, width: HOME - 20 }));
    return abreast(104, [a, heart(HEARTS.whole, 22), b], "middle");
  });
  const rows = inRows(affairs, width > HALF ? 2 : 1).map((row) => abreast(HALF, row, "middle"));
  const title = name(t("In secret"), { size: 26, colour: "alarm", style: "italic" });
  return boxed(stack(6, title, ...rows), { width: width - 20, edge: "alarm" });
}
