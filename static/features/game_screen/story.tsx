// All that has happened in a game, latest first. Who learnt what is folded under one line.

import type { Moved } from "../../core/evening/table.ts";
import { tellAnnouncer } from "../../play/announcements.ts";
import { lastCorrections, tellCorrected } from "../../play/corrections.ts";
import { addMissed, canAddMissed } from "../../play/missed.tsx";
import type { At } from "../../play/screen.ts";
import { tellMove, tellNotes } from "../../play/telling.ts";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icons.tsx";
import { t, timeOfDay } from "../../ui/language.ts";
import { draft, revise } from "../../ui/router.ts";
import { Section } from "../../ui/text.tsx";

const SHOWN = 20;

type Draft = { wholeStory: boolean; notesOpen: boolean };

export function Story({ place }: At) {
  const [moves, notes] = [place.table.history(), tellNotes(place, place.game)];
  if (!moves.length && !notes.length) return null;
  const { wholeStory, notesOpen = false } = draft<Draft>();
  const limit = wholeStory ? Infinity : SHOWN;
  const corrections = lastCorrections(place.game);
  const origin = ({ move }: Moved) => {
    const step = corrections.get(move.id);
    return [timeOfDay(move.at), step && tellCorrected(move.id, step)].filter(Boolean).join(" · ");
  };
  return (
    <Section title={t("The story so far")}>
      {canAddMissed(place) && (
        <button
          type="button"
          class="button quiet story-action"
          onClick={() => addMissed(place)}
        >
          <Icon name="plus" />
          <span>{t("Add something that was missed")}</span>
        </button>
      )}
      {moves.length > 0 && (
        <ol class="story">
          {moves.slice(0, limit).map((table) => (
            <li key={table.move.id}>
              <time>{origin(table)}</time>
              <p>
                {tellMove(place, table)} <small>{tellAnnouncer(place, table)}</small>
              </p>
              {place.canCorrect(table) && (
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
      )}
      {moves.length > limit && (
        <Button onTap={() => revise<Draft>({ wholeStory: true })}>
          {t("Show the whole story")}
        </Button>
      )}
      {notes.length > 0 && (
        <button
          type="button"
          class="button quiet story-action story-fold"
          aria-expanded={notesOpen}
          onClick={() => revise<Draft>({ notesOpen: !notesOpen })}
        >
          <Icon name="eye" />
          <span>{t("Looks, reveals and corrections ({count})", { count: notes.length })}</span>
          <Icon name="next" />
        </button>
      )}
      {notesOpen && notes.length > 0 && (
        <ol class="story">
          {notes.toReversed().map(({ entry, text }) => (
            <li key={`${entry.id} ${text}`} class="noted">
              <time>{timeOfDay(entry.at)}</time>
              <p>{text}</p>
            </li>
          ))}
        </ol>
      )}
    </Section>
  );
}
