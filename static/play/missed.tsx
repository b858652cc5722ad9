// Adds an event that was missed, in its place: before what, which kind, then that kind's own form.

import type { Moved } from "../core/evening/table.ts";
import type { GameEvent } from "../core/rules/rules.ts";
import { t, timeOfDay } from "../ui/language.ts";
import { Row, Rows } from "../ui/rows.tsx";
import { titleOfMove } from "./corrections.ts";
import { confirmation, EntryPage } from "./entry.tsx";
import { askingAt, goingHome, interview, type WideForm } from "./form.tsx";
import { insertionsBefore, movesFrom } from "./insertion.ts";
import { type Choice, type Drawn, one, pick, type Questions } from "./questions.ts";
import type { Asking, At, Place } from "./screen.ts";
import { tellMove } from "./telling.ts";

interface Missed {
  form: WideForm;
  asking: Asking;
  event: GameEvent;
  /** The move that the host named, and the one that the event goes just before. */
  next: Moved;
  target: Moved;
}

/** `next` is the move that it came before, if that is known. */
export function addMissed(place: Place, next?: Moved): void {
  place.open("missed", { picks: { missedBefore: next?.move.id } });
}

export function canAddMissed({ screen, table }: Place): boolean {
  return table.history().some((next) => insertionsBefore(screen, next).length);
}

export function MissedPage({ place }: At) {
  const draw = () =>
    interview(ask(place), (missed, summary) => {
      const { form, asking, next, target } = missed;
      const { body, actions } = propose(place, missed);
      return {
        body: (
          <>
            {form.Adjust && <form.Adjust {...asking} />}
            {body}
            {target !== next && (
              <p class="hint">{t("It goes before the next round’s deal, which stays as it is.")}</p>
            )}
            {summary}
          </>
        ),
        actions,
      };
    });
  return <EntryPage place={place} title={t("Something was missed")} draw={draw} isPast />;
}

function* ask(place: Place): Questions<Missed> {
  const moves = place.table.history().filter((next) => insertionsBefore(place.screen, next).length);
  const next = yield* among(moves, {
    name: "missedBefore",
    label: t("Just before"),
    question: t("It happened just before…"),
  }, (moved) => ({
    value: moved.move.id,
    label: titleOfMove(place.screen, moved) || tellMove(place, moved),
    title: tellMove(place, moved),
    detail: timeOfDay(moved.move.at),
  }));
  const { form, target } = yield* among(insertionsBefore(place.screen, next), {
    name: "missedType",
    label: t("Missed"),
    question: t("What happened?"),
  }, ({ type, form }) => ({ value: type, label: form.title() }));
  const asking = askingAt(place, target.previous);
  return { form, asking, event: yield* form.ask(asking), next, target };
}

/** As rows, whose `title` may be several sentences. The summary has the `label`. */
function* among<Item>(
  items: Item[],
  asked: { name: string; label: string; question: string },
  choiceOf: (item: Item) => Choice<string> & { title?: string },
): Questions<Item> {
  const choices = items.map(choiceOf);
  const draw = () => ({
    body: (
      <Rows>
        {choices.map(({ value, label, title = label, detail }) => (
          <Row
            key={value}
            title={title}
            detail={detail}
            onTap={() => pick({ [asked.name]: value })}
          />
        ))}
      </Rows>
    ),
  });
  const answer = yield* one({ ...asked, choices, draw });
  return items[choices.findIndex(({ value }) => value === answer)];
}

function propose(place: Place, { form, asking, event, target }: Missed): Drawn {
  const amends = form.amends?.(event, movesFrom(place.table, target));
  return confirmation(place, {
    steps: [{ kind: "insert", target: target.move.id, event, ...(amends && { amends }) }],
    home: goingHome(form, event, asking),
  });
}
