// The cards that the game gives to share: a wedding's certificate, and the whole story.

import type { Keepsakes } from "../../play/screen.ts";
import {
  abreast,
  type Block,
  heading,
  ornament,
  overline,
  sentence,
  smallPrint,
  stack,
  trace,
  words,
} from "../../ui/images/blocks.ts";
import { dated, listed, pack, t, tn } from "../../ui/language.ts";
import type { Amours, Event } from "./rules.ts";
import { hasStrip, stripOf } from "./strip.ts";
import { inked } from "./strip_image.ts";

export const keepsakes: Keepsakes<Amours, Event> = {
  certificate({ spouses, witnesses, at }, occasion) {
    const [date, names] = [dated(at, { dateStyle: "long" }), listed(spouses)];
    const [first, second] = spouses.map((name) =>
      words(name, { size: 100, lines: 2, colour: "plum", style: "italic" })
    );
    const wed = t(
      "after meetings of the utmost secrecy, and with no regard for their former spouses, were joined in marriage on {date}.",
      { date },
    );
    const small = t("Valid until dawn, or until the next wedding.");
    return {
      name: `${t("Wedding")} ${spouses.join(" ")}`,
      blocks: [
        ornament(),
        heading(t("Certificate of Marriage")),
        sentence(t("Let it be known that")),
        stack(0, first, words("&", { size: 72, colour: "gold", style: "italic" }), second),
        sentence(wed),
        overline(occasion),
        abreast(420, witnesses.map(signature)),
        smallPrint(small),
      ],
      text: [
        `💍 ${occasion}`,
        t("{names} were married on {date}!", { names, date }),
        tn("Witness: {names}.", "Witnesses: {names}.", witnesses.length, {
          names: listed(witnesses),
        }),
        small,
      ].join("\n"),
    };
  },

  hasStory: hasStrip,

  story(place, occasion) {
    const { premise, panels, words: told } = stripOf(place);
    const { title } = pack.games[place.game.rules];
    const won = panels.flatMap((panel) => panel.households).filter(({ look }) => look === "won");
    const winners = won.flatMap(({ people }) => people.map(({ name }) => name));
    const count = place.table.after("wedding").length;
    const weddings = tn(
      "{count} wedding was celebrated.",
      "{count} weddings were celebrated.",
      count,
    );
    const verdict = winners.length
      ? tn("{names} wins!", "{names} win!", winners.length, { names: listed(winners) })
      : t("Nobody wins.");
    return {
      name: `${title} ${occasion}`,
      blocks: [
        stack(14, heading(title), overline(occasion), smallPrint(premise)),
        { ...inked(panels), says: told.join("\n") },
        ornament(2.4),
      ],
      text: [`💘 ${title} · ${occasion}`, ...(count ? [weddings] : []), verdict].join("\n"),
    };
  },
};

function signature(name: string): Block {
  const line: Block = { height: 8, says: "", draw: (pen) => trace(pen, "M-180 4h360", "gold", 2) };
  const signed = words(name, { size: 46, lines: 2, width: 370, style: "italic" });
  return stack(2, smallPrint(t("Witness")), line, signed);
}
