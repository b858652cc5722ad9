// The whole game once it is over: as a picture, in words, and with its affairs if the host asks.

import type { Moved } from "../../evening/table.ts";
import type { At, Place } from "../../play/place.ts";
import { tellMove } from "../../play/telling.ts";
import { Button } from "../../ui/button.tsx";
import { listed, t } from "../../ui/language.ts";
import { areYouSure } from "../../ui/messages.ts";
import { Picture } from "../../ui/picture.tsx";
import type { Lovers } from "./deal.ts";
import type { Amours, Event } from "./rules.ts";
import { heightFor, Threads, WIDTH } from "./threads.tsx";

type Move = Moved<Amours, Event>;

export function Tale({ place }: At<Amours, Event>) {
  const moves = place.table.history().reverse();
  const moments = moves.filter(({ event }) => event && event.type !== "stop");
  if (moments.length < 2) return null;
  const revealed = Boolean(place.revealed());
  const first = moves.findLast((table) => table.deal && !table.state.turns);
  const words = moves.flatMap((table) => [
    ...(moments.includes(table) ? [numbered(table, place)] : []),
    ...(revealed ? affairs(table, place) : []),
  ]);
  const key = t("A band joins spouses, and holds their rings. A cross marks a fall.");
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
      legend={<p class="hint">{revealed ? `${key} ${t("Dashes join the first lovers.")}` : key}</p>}
      after={place.table.deal && !revealed && (
        <Button icon="eye" onTap={reveal}>{t("Reveal who loved whom")}</Button>
      )}
    >
      <Threads
        states={moments.map(({ state }) => state)}
        lovers={loversAt(revealed ? first : undefined)}
        winners={place.table.result().winners}
        name={place.name}
      />
    </Picture>
  );
}

/** A table does not know the type of its secrets. */
function loversAt(table?: Move["previous"]): Lovers {
  return table?.deal ? table.deal.secrets as Lovers : new Map();
}

/** Under the number that the event has in the picture. */
function numbered(table: Move, place: Place): string {
  const sentence = tellMove(place, table);
  return table.state.turns ? `${table.state.turns}. ${sentence}` : sentence;
}

/** The affairs that began with this move. */
function affairs(table: Move, { name }: Place): string[] {
  const dealt = table.deal?.id !== table.previous.deal?.id;
  const before = loversAt(table.previous);
  const fresh = [...loversAt(table)].filter(([a, b]) => a < b && (dealt || before.get(a) !== b));
  if (!fresh.length || table.state.over) return [];
  const lovers = listed(fresh.map((pair) => pair.map(name).join(" ♥\ufe0e ")));
  return [t("In secret: {lovers}.", { lovers })];
}
