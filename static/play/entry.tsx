// Any page that writes one step: its frame, and its last word before recording.

import { type Draft, Entry } from "../evening/entry.ts";
import { amend, makeMove } from "../evening/table.ts";
import { Page } from "../frame/page.tsx";
import { attempt, Refusal } from "../games/fields.ts";
import { Button } from "../ui/button.tsx";
import { Ornament } from "../ui/icons.tsx";
import { explain, t } from "../ui/language.ts";
import { say } from "../ui/messages.ts";
import { back, backTo, draft, revise } from "../ui/router.ts";
import { Empty, Notice } from "../ui/text.tsx";
import type { At, Place } from "./place.ts";
import type { Drawn, Opened } from "./questions.ts";
import { moveOf, tellMove, tellStep, turnOf } from "./telling.ts";

/** For a page opened by `Place.open`. It stops at what was recorded meanwhile. */
export function EntryPage({ place, title, draw }: At & { title: string; draw(): Drawn }) {
  const { target } = draft<Opened>();
  const { body, actions } = overtaken(place) ?? draw();
  return (
    <Page
      title={target ? t("Correct: {title}", { title }) : title}
      back={() => back(place.path)}
      corner={
        <Button look="tool" icon="close" onTap={() => closeEntry(place)}>{t("Cancel")}</Button>
      }
      actions={actions}
      busy
    >
      {body}
    </Page>
  );
}

export function closeEntry(place: Place): void {
  backTo(place.path, draft<Opened>().steps ?? 1);
}

function overtaken(place: Place): Drawn | null {
  const { id, after, target } = draft<Opened>();
  const leave = (
    <Button look="primary" onTap={() => closeEntry(place)}>{t("Back to the game")}</Button>
  );
  if (!id || place.evening.ids.has(id) || (place.state.over && !target)) {
    const text = t("This is already recorded, or the game is over.");
    return { body: <Empty title={t("Nothing to add")} text={text} />, actions: leave };
  }
  if (after === place.head) return null;
  return {
    body: (
      <>
        <Notice alarm text={t("The game changed while this was open. Its last step is now:")} />
        <p class="sentence">{tellStep(place, place.game.last)}</p>
      </>
    ),
    actions: (
      <>
        <Button onTap={() => revise<Opened>({ after: place.head })}>{t("Go on with mine")}</Button>
        {leave}
      </>
    ),
  };
}

/** Says what a step will do, and offers to record it, with any steps that go with it. */
export function confirmation(place: Place, step: Draft, following = (): Draft[] => []): Drawn {
  const entry = new Entry({ ...step, id: draft<Opened>().id, at: 0 });
  const apply = step.kind === "amend" ? amend : makeMove;
  const table = attempt(() => apply(place.table, entry, place.evening.guests));
  if (table instanceof Refusal) {
    const actions = <Button look="primary" onTap={null}>{t("Record")}</Button>;
    return { body: <Notice alarm text={explain(table, place.name)} />, actions };
  }
  const moved = moveOf({ entry, table });
  const sentence = moved ? tellMove(place, moved) : "";
  const save = async () => {
    if (place.evening.ids.has(entry.id)) return;
    const saving = place.step({ ...step, id: entry.id }, ...following());
    if (place.log.evening.ids.has(entry.id)) closeEntry(place);
    await saving;
    if (!table.state.over) say(sentence); // Else the result is what gets said.
  };
  const { Preview } = place.screen;
  return {
    body: (
      <>
        <div class="plate">
          <Ornament />
          <p class="sentence">{sentence}</p>
          {table.state.over && !place.state.over && <p class="hint">{t("This ends the game.")}</p>}
        </div>
        {Preview && moved?.event && (
          <Preview event={moved.event} turn={turnOf(moved, place.guestName)} />
        )}
      </>
    ),
    actions: <Button look="primary" icon="check" onTap={save}>{t("Record")}</Button>,
  };
}
