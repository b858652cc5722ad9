// All that has happened in a game, latest first.

import type { Parsed } from "../../core/evening/kinds.ts";
import type { Moved } from "../../core/evening/table.ts";
import type { At } from "../../play/screen.ts";
import { tellMove, tellNotes } from "../../play/telling.ts";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icons.tsx";
import { t, timeOfDay } from "../../ui/language.ts";
import { draft, revise } from "../../ui/router.ts";
import { Section } from "../../ui/text.tsx";

const SHOWN = 20;

type Draft = { wholeStory: boolean };

/** With no `table`, it is a note. */
interface Told {
  entry: Parsed;
  text: string;
  table?: Moved;
}

export function Story({ place }: At) {
  const [moves, notes] = [place.table.history(), tellNotes(place.game, place.guestName)];
  const limit = draft<Draft>().wholeStory ? Infinity : SHOWN;
  const told = moves.slice(0, limit).map((table) => ({
    entry: table.move,
    text: tellMove(place, table),
    table,
  }));
  const lines: Told[] = [...notes.slice(-limit).reverse(), ...told];
  if (!lines.length) return null;
  lines.sort((a, b) => b.entry.position - a.entry.position);
  return (
    <Section title={t("The story so far")}>
      <ol class="story">
        {lines.map(({ entry, text, table }) => (
          <li key={table ? entry.id : `note ${entry.id}`} class={table ? undefined : "noted"}>
            <time>{timeOfDay(entry.at)}</time>
            <p>{!table && <Icon name="eye" />}{text}</p>
            {table && place.canCorrect(table) && (
              <button
                type="button"
                class="button quiet"
                aria-label={t("Correct")}
                onClick={() => place.correct(table)}
              >
                <Icon name="pen" />
              </button>
            )}
          </li>
        ))}
      </ol>
      {Math.max(moves.length, notes.length) > limit && (
        <Button onTap={() => revise<Draft>({ wholeStory: true })}>
          {t("Show the whole story")}
        </Button>
      )}
    </Section>
  );
}
