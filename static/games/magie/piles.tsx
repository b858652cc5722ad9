// The piles: their names, those that are open to the next play, and the picture of both rows.

import type { Tap } from "../../ui/button.tsx";
import { classes } from "../../ui/classes.ts";
import { Icon } from "../../ui/icons.tsx";
import { t, tn } from "../../ui/language.ts";
import { guarded } from "../../ui/messages.ts";
import { type Colour, HIGHEST, type Magie, type Row, ROWS } from "./rules.ts";

interface Pile {
  row: Colour;
  value: number;
}

const VALUES = Array.from({ length: HIGHEST }, (_, index) => index + 1);

/** As it is announced: "4 black". */
export function pileName({ row, value }: Pile): string {
  return row === "white" ? t("{value} white", { value }) : t("{value} black", { value });
}

/** A pile as one answer of a form. */
export function pileKey({ row, value }: Pile): string {
  return `${row}-${value}`;
}

export function openPiles(game: Magie): Pile[] {
  return ROWS.flatMap((row) => game.nextRows[row].playable.map((value) => ({ row, value })));
}

/** A button that looks like the card being announced. */
export function PileButton(
  { pile, label = pileName(pile), onTap }: { pile: Pile; label?: string; onTap: Tap },
) {
  return (
    <button
      type="button"
      class={`magie-card ${pile.row}`}
      aria-label={label}
      onClick={guarded(onTap)}
    >
      <b>{pile.value}</b> <span>{pile.row === "white" ? t("white") : t("black")}</span>
    </button>
  );
}

/** Both rows as they lie on the table. */
export function Piles({ game }: { game: Magie }) {
  return (
    <table class="magie-rows" aria-label={t("The two rows")}>
      <thead>
        <tr>
          <th scope="col">{t("Pile")}</th>
          {VALUES.map((value) => <th key={value} scope="col">{value}</th>)}
        </tr>
      </thead>
      <tbody>
        {ROWS.map((colour) => <PileRow key={colour} colour={colour} row={game.rows[colour]} />)}
      </tbody>
    </table>
  );
}

function PileRow({ colour, row }: { colour: Colour; row: Row }) {
  return (
    <tr class={colour}>
      <th scope="row">
        <span>{colour === "white" ? t("White") : t("Black")}</span>{" "}
        {row.locked && (
          <span class="magie-lock" role="img" aria-label={t("locked")}>
            <Icon name="lock" />
          </span>
        )}
      </th>
      {VALUES.map((value) => <Cell key={value} row={row} value={value} />)}
    </tr>
  );
}

function Cell({ row, value }: { row: Row; value: number }) {
  const size = row.pile(value);
  const [old, last] = [size > 0 && value > row.place, value === row.place];
  let words = tn("{count} card", "{count} cards", size);
  if (old) words = t("{cards}, from before the restart", { cards: words });
  if (last) words = t("{cards}, last pile of the row", { cards: words });
  const looks = [!size && "bare", size > 1 && "thick", old && "old", last && "last"];
  return (
    <td>
      <span class={classes("magie-pile", ...looks)} aria-hidden="true">
        {size > 0 && `×${size}`}
      </span>
      <span class="unseen">{words}</span>
    </td>
  );
}
