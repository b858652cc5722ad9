// Asks a game's questions one at a time, says what will happen, then records it.

import type { ComponentChildren } from "preact";
import type { StepDraft } from "../core/evening/kinds.ts";
import type { Moved, Table } from "../core/evening/table.ts";
import { Refusal } from "../core/rules/fields.ts";
import type { GameEvent, State } from "../core/rules/rules.ts";
import { toggled } from "../core/util/lists.ts";
import { Button } from "../ui/button.tsx";
import { Icon } from "../ui/icons.tsx";
import { explain, listed, t } from "../ui/language.ts";
import { NameChips } from "../ui/names.tsx";
import { draft, revise } from "../ui/router.ts";
import { Rows } from "../ui/rows.tsx";
import { Notice, Question } from "../ui/text.tsx";
import { confirmation, EntryPage } from "./entry.tsx";
import {
  type Asked,
  type Drawn,
  type Opened,
  pick,
  type Questions,
  type Value,
} from "./questions.ts";
import type { Asking, At, Form, Place } from "./screen.ts";

/** A form whose event may reach beyond itself. */
export interface WideForm<
  S extends State = State,
  E extends GameEvent = GameEvent,
  Made extends E = E,
  Picks = object,
> extends Form<S, E, Made, Picks> {
  /** The seats whose holders go home with this event. They are marked absent. */
  goHome?(event: Made, asking: Asking<S, E, Picks>): string[];
  /** The steps that correct `target`, where other events must change with it. */
  amendments?(event: Made, target: string, table: Table<S, E>): StepDraft<"amend">[];
  /** The `later` events that change when this one is added before them, by their ids. */
  amends?(event: Made, later: Moved<S, E>[]): Record<string, E>;
}

interface Answered {
  asked: Asked;
  shown: string;
}

export function FormPage({ place, form }: At & { form: Form }) {
  return <EntryPage place={place} title={form.title()} draw={() => fill(place, form)} />;
}

function fill(place: Place, form: WideForm): Drawn {
  const { target } = draft<Opened>();
  const past = target ? place.table.history().find((at) => at.move.id === target) : null;
  const table = target ? past?.previous : place.table;
  if (!table) return { body: <Notice text={explain(new Refusal("unknown_event"))} /> };
  const asking = askingAt(place, table);
  return interview(form.ask(asking), (event, summary) => {
    const [home, thought] = [event, past?.event].map((each) =>
      each ? goingHome(form, each, asking) : []
    );
    const { body, actions } = confirmation(place, {
      steps: target
        ? form.amendments?.(event, target, place.table) ?? [{ kind: "amend", target, event }]
        : [{ kind: "event", event }],
      following: () => form.following?.(asking) ?? [],
      home: home.filter((guest) => !thought.includes(guest)),
      stayed: thought.filter((guest) => !home.includes(guest)),
    });
    return {
      // A correction starts from its answers, which a long preview would push out of sight.
      body: (
        <>
          {target && summary}
          {form.Adjust && <form.Adjust {...asking} />}
          {body}
          {!target && summary}
        </>
      ),
      actions,
    };
  });
}

/** For an event that comes straight after `table`. */
export function askingAt(place: Place, table: Table): Asking {
  const { target, picks = {} } = draft<Opened>();
  const name = (seat: string) => place.guestName(table.holder(seat));
  const people: Asking["people"] = (seats) => seats.map((value) => ({ value, label: name(value) }));
  return { place, table, state: table.state, name, people, picks, correcting: Boolean(target) };
}

export function goingHome(form: WideForm, event: GameEvent, asking: Asking): string[] {
  return (form.goHome?.(event, asking) ?? []).map((seat) => asking.table.holder(seat));
}

/** The first question that has no answer yet, or else the last page. */
export function interview<Result>(
  questions: Questions<Result>,
  lastPage: (result: Result, summary: ComponentChildren) => Drawn,
): Drawn {
  const { picks = {} } = draft<Opened>();
  const answers: Answered[] = [];
  let next = questions.next();
  while (!next.done) {
    const { [next.value.name]: answer = next.value.presumed } = picks;
    const shown = shownAnswer(next.value, answer);
    if (shown === null) return question(next.value, answers);
    answers.push({ asked: next.value, shown });
    next = questions.next(answer);
  }
  return lastPage(next.value, <Summary answers={answers} />);
}

/** Null if there is no answer, or if an earlier one has ruled it out. */
function shownAnswer({ choices, many, show, fits }: Asked, answer: unknown): string | null {
  if (answer == null || fits?.(answer) === false) return null;
  if (!choices) return show?.(answer) ?? String(answer);
  const values = [answer].flat();
  const labels = values.flatMap((value) =>
    choices.find((choice) => choice.value === value)?.label ?? []
  );
  if (labels.length < values.length) return null;
  return many && !labels.length ? t("Nobody") : listed(labels);
}

function Summary({ answers }: { answers: Answered[] }) {
  if (!answers.length) return null;
  return (
    <Rows class="answers">
      {answers.map(({ asked: { name, label }, shown }) => (
        <li key={name}>
          <button type="button" class="row" onClick={() => pick({ [name]: null })}>
            <small>{label}</small> <span class="row-text">{shown}</span>
            <Icon name="pen" />
          </button>
        </li>
      ))}
    </Rows>
  );
}

function question(asked: Asked, answers: Answered[]): Drawn {
  const { body, actions } = asked.draw?.() ?? offer(asked);
  return {
    body: (
      <>
        <Summary answers={answers} />
        <Question question={asked.question}>{body}{asked.extra}</Question>
      </>
    ),
    actions,
  };
}

function offer({ name, choices = [], many }: Asked): Drawn {
  const ticked = draft<Opened>().ticked ?? [];
  const choose = (value: Value) =>
    many ? revise<Opened>({ ticked: toggled(ticked, value) }) : pick({ [name]: value });
  return {
    body: (
      <NameChips
        of={choices}
        name={({ label }) => label}
        detail={({ detail }) => detail}
        pressed={({ value }) => many && ticked.includes(value)}
        onTap={({ value }) => choose(value)}
      />
    ),
    actions: many && (
      <Button look="primary" onTap={() => pick({ [name]: ticked })}>{t("Continue")}</Button>
    ),
  };
}
