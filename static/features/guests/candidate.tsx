// One name of a preview, to tick, mend or split.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { newName } from "../../core/evening/entry.ts";
import type { Guest } from "../../core/evening/guests.ts";
import { Button } from "../../ui/button.tsx";
import { submitting } from "../../ui/fields.tsx";
import { tidy } from "../../ui/frame/names.ts";
import { Icon } from "../../ui/icons.tsx";
import { explain, t } from "../../ui/language.ts";
import { revise } from "../../ui/router.ts";
import { RowText, Toggle } from "../../ui/rows.tsx";
import { type Candidate, type Edit, type Preview, replaced, unnamed } from "./checking.ts";
import { DoubtRow } from "./doubt.tsx";
import { identity } from "./matching.ts";

interface Props {
  preview: Preview;
  one: Candidate;
  /** The id of the one that is being edited. */
  editing: string;
  onEdit(id: string): void;
}

/** Its section's title says the rest. */
function tellKnown({ status }: Guest, { change, ticked }: Candidate): string | false {
  if (!change) return ticked ? t("Added a second time") : status === "absent" && t("Absent");
  if (change !== "contrary") return false;
  const [kept, undone] = {
    removed: [t("You removed them: they stay off the list"), t("Put back on the list")],
    absent: [t("Marked absent here, though the list has no refusal"), t("Now coming")],
    present: [t("Marked present here, though the list has a refusal"), t("No longer coming")],
  }[status];
  return ticked ? undone : kept;
}

function detailOf(one: Candidate): string {
  const { line, name, absent, known, fault, listed, ticked, brought, edits, part } = one;
  if (known) {
    const renamed = identity(known.name) !== identity(name) && t("In the list: {name}", { name });
    return [renamed, tellKnown(known, one)].filter(Boolean).join(" · ");
  }
  const asRead = name === line.name && !edits[part].taken;
  const reason = line.flag === "headings" ? t("A heading") : line.note || t("Not a name?");
  return [
    listed && fault
      ? explain(fault)
      : asRead && !["", "declined", "unsure"].includes(line.flag) && reason,
    absent && (listed || ticked) && t("Declined: added as absent"),
    line.child && !brought && t("Child"),
    line.aside && !brought && !line.likely && t("Note: {note}", { note: line.aside }),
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
  const pen = (
    <button
      type="button"
      class="mend"
      aria-label={t("Edit: {name}", { name })}
      onClick={() => onEdit(id)}
    >
      <Icon name="pen" />
    </button>
  );
  if (one.doubted) return <DoubtRow {...{ preview, one }}>{pen}</DoubtRow>;
  const toggled = { ...edits[part], [one.change ? "applied" : "ticked"]: !ticked };
  const mustMend = one.fault ||
    (["unfit", "unnamed", "family"].includes(line.flag) && name === line.name);
  return (
    <li class="candidate">
      <button
        type="button"
        class="row"
        data-repeat
        aria-pressed={ticked}
        onClick={() => (mustMend ? onEdit(id) : change(toggled))}
      >
        <span class="tick">
          <Icon name="check" />
        </span>
        <RowText title={one.known?.name ?? name} detail={detailOf(one)} />
      </button>
      {pen}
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
  const [text, setText] = useState((one.doubted && one.line.likely?.join("\n")) || one.name);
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
    change(
      ...(names.length
        ? names.map((name) => ({
          ...edit,
          name,
          taken: true,
          ticked: one.known ? undefined : true,
        }))
        : emptied),
    );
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
