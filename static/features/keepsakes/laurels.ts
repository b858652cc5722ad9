// A wreath.

import { type Block, type Colour, drawAt, mirrored, trace } from "../../ui/images/blocks.ts";

const LEAVES = "M0 0c-1-9 3-17 11-22C13-12 9-5 0 0zM0 0c-9-4-12-11-11-20C-3-16 1-9 0 0z";

export function laurels(inside: Block, radius: number, colour: Colour): Block {
  return {
    height: 2.4 * radius,
    says: "",
    draw(pen) {
      pen.translate(0, 1.15 * radius);
      drawAt(pen, 0, -inside.height / 2, inside);
      mirrored(pen, () => {
        pen.scale(radius / 66, radius / 66);
        trace(pen, "M-16 76Q-6 66 12 65A66 66 0 0 0 55-36", colour, 2);
        pen.rotate(1.25);
        for (let leaf = 0; leaf < 7; leaf++) {
          trace(pen, LEAVES, colour, 0, [1, 0, 0, 1, 66, 0]);
          pen.rotate(-0.305);
        }
      });
    },
  };
}
