// One name of a preview, to tick, mend or split.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { newName } from "../../core/evening/entry.ts";
import { Button } from "../../ui/button.tsx";
import { submitting } from "../../ui/fields.tsx";
import { tidy } from "../../ui/frame/names.ts";
import { Icon } from "../../ui/icons.tsx";
import { explain, t } from "../../ui/language.ts";
import { revise } from "../../ui/router.ts";
import { RowText, Toggle } from "../../ui/rows.tsx";
import { type Candidate, type Edit, type Preview, replaced, unnamed } from "./checking.ts";

interface Props {
  preview: Preview;
  one: Candidate;
  /** The id of the one that is being edited. */
  editing: string;
  onEdit(id: string): void;
}

function detailOf(one: Candidate): string {
  const { line, name, absent, known, fault, listed, ticked, brought } = one;
  const asRead = name === line.name;
  const reason = line.flag === "headings" ? t("A heading") : line.note || t("Not a name?");
  return [
    listed && fault ? explain(fault) : asRead && !["", "declined"].includes(line.flag) && reason,
    known && t("Already on the list"),
    absent && (listed || ticked) && (known ? t("Not coming") : t("Declined: added as absent")),
    line.child && !brought && t("Child"),
    line.aside && !brought && t("Note: {note}", { note: line.aside }),
  ].filter(Boolean).join(" · ");
}

export function CandidateRow({ preview, one, editing, onEdit }: Props) {
  const { id, name, ticked, edits, part, line } = one;
  const change = (...by: Edit[]) => revise<Preview>({ edits: replaced(preview, one, by) });
  const bring = () => {
    const guest = { name: `${[...name].slice(0, 55).join("")} +${edits.length}`, brought: true };
    const parts = [...edits, { ...guest, ticked: true }];
    revise<Preview>({ edits: { ...preview.edits, [one.key]: parts } });
    onEdit(id.replace(/\d+$/, `${edits.length}`));
  };
  if (editing === id) return <Editor one={one} change={change} onDone={() => onEdit("")} />;
  const mustMend = one.fault ||
    (["unfit", "unnamed", "family"].includes(line.flag) && name === line.name);
  return (
    <li class="candidate">
      <button
        type="button"
        class="row"
        data-repeat
        aria-pressed={ticked}
        onClick={() => (mustMend ? onEdit(id) : change({ ...edits[part], ticked: !ticked }))}
      >
        <span class="tick">
          <Icon name="check" />
        </span>
        <RowText title={name} detail={detailOf(one)} />
      </button>
      <button
        type="button"
        class="mend"
        aria-label={t("Edit: {name}", { name })}
        onClick={() => onEdit(id)}
      >
        <Icon name="pen" />
      </button>
      {unnamed(one) > 0 && (
        <Button icon="plus" onTap={bring}>
          {t("Add and name their +{count}", { count: unnamed(one) })}
        </Button>
      )}
    </li>
  );
}

function Editor(
  { one, change, onDone }: { one: Candidate; change(...by: Edit[]): void; onDone(): void },
) {
  const [text, setText] = useState(one.name);
  const [absent, setAbsent] = useState<boolean>();
  const field = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    field.current?.focus();
    if (one.brought || one.line.flag === "unnamed") field.current?.select();
  }, []);
  const save = () => {
    const names = text.split("\n").map(tidy).filter(Boolean).map(newName);
    const edit = { ...one.edits[one.part], ...(absent !== undefined && { absent }) };
    const emptied = [{ ...edit, ticked: false }];
    change(...(names.length ? names.map((name) => ({ ...edit, name, ticked: true })) : emptied));
    onDone();
  };
  return (
    <li class="opened">
      <form class="stack close" onSubmit={submitting(save)}>
        <label class="field">
          <span>{t("Name. To split it, put each person on a line.")}</span>
          <textarea
            ref={field}
            rows={2}
            autocapitalize="words"
            spellcheck={false}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
        <Toggle title={t("Not coming")} on={absent ?? one.absent} onChange={setAbsent} />
        <div class="buttons">
          <Button look="quiet" onTap={onDone}>{t("Cancel")}</Button>
          <button type="submit" class="button primary">{t("Done")}</button>
        </div>
      </form>
    </li>
  );
}
