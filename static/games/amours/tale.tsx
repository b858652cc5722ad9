// The whole game once it is over: as a picture, in words, and with its affairs if the host asks.

import type { At, Place } from "../../play/place.ts";
import { tellMove } from "../../play/telling.ts";
import { Button } from "../../ui/button.tsx";
import { listed, t } from "../../ui/language.ts";
import { areYouSure } from "../../ui/messages.ts";
import { Picture } from "../../ui/picture.tsx";
import { affairs, chapters, firstDeal, loversAt, type Move } from "./affairs.ts";
import type { Amours, Event } from "./rules.ts";
import { heightFor, Threads, WIDTH } from "./threads.tsx";

export function Tale({ place }: At<Amours, Event>) {
  const moves = chapters(place.table);
  const moments = moves.filter(({ event }) => event);
  if (moments.length < 2 && !place.table.deal) return null;
  const revealed = Boolean(place.revealed());
  const first = firstDeal(moves);
  // Someone who took a seat before the deal never had the lovers of an earlier one.
  const tellsLovers = (table: Move) =>
    revealed && (!first || moves.indexOf(table) >= moves.indexOf(first));
  const words = moves.flatMap((table) => [
    ...(table === first ? [] : [numbered(table, place)]),
    ...(tellsLovers(table) ? inSecret(table, place) : []),
  ]);
  const key = [t("A band joins spouses, and holds their rings. A cross marks a fall.")];
  if (revealed && first) key.push(t("Dashes join the first lovers."));
  if (place.table.holders.size) key.push(t("A seat that was taken over keeps its thread."));
  const reveal = async () => {
    const text = t("This cannot be undone, and the story will say so.");
    if (await areYouSure(t("Reveal every role?"), text, t("Reveal"))) {
      await place.note({ kind: "reveal" });
    }
  };
  return (
    <Picture
      width={WIDTH}
      height={heightFor(place.state)}
      label={t("Who was married to whom, event by event")}
      words={words}
      open={revealed}
      legend={<p class="hint">{key.join(" ")}</p>}
      after={place.table.deal && !revealed && (
        <Button icon="eye" onTap={reveal}>{t("Reveal who loved whom")}</Button>
      )}
    >
      <Threads
        states={moments.map(({ state }) => state)}
        lovers={loversAt(revealed ? first : undefined)}
        winners={place.table.result().winners}
        firstName={(seat) => place.guestName((first ?? moments[0]).holder(seat))}
        name={place.name}
      />
    </Picture>
  );
}

/** An event goes under the number that it has in the picture. */
function numbered(table: Move, place: Place): string {
  const sentence = tellMove(place, table);
  return table.event && table.state.turns ? `${table.state.turns}. ${sentence}` : sentence;
}

function inSecret(table: Move, { guestName }: Place): string[] {
  const pairs = affairs(table).map((pair) => pair.map(guestName).join(" ♥\ufe0e "));
  return pairs.length ? [t("In secret: {lovers}.", { lovers: listed(pairs) })] : [];
}
