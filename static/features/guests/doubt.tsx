// A line that may not be one person's name, with its likeliest reading first.

import { newName } from "../../core/evening/entry.ts";
import { attempt, Refusal } from "../../core/rules/fields.ts";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icons.tsx";
import { listed, t } from "../../ui/language.ts";
import { revise } from "../../ui/router.ts";
import { RowText } from "../../ui/rows.tsx";
import { answered, type Candidate, type Preview } from "./checking.ts";

export function DoubtRow(
  { preview, one, onEdit }: { preview: Preview; one: Candidate; onEdit(id: string): void },
) {
  const { id, name, line: { likely = [], note, aside } } = one;
  const fits = !(attempt(() => newName(name)) instanceof Refusal);
  const ways = new Map([likely, ...(fits ? [[name]] : []), []].map((way) => [way.join(), way]));
  const detail = [note || t("Who is on this line?"), aside && t("Note: {note}", { note: aside })];
  return (
    <li class="candidate">
      <div class="row">
        <RowText title={name} detail={detail.filter(Boolean).join(" · ")} />
      </div>
      <button
        type="button"
        class="mend"
        aria-label={t("Edit: {name}", { name })}
        onClick={() => onEdit(id)}
      >
        <Icon name="pen" />
      </button>
      <div class="buttons">
        {[...ways].map(([key, way], index) => (
          <Button
            key={key}
            look={index ? "quiet" : undefined}
            icon={index ? undefined : "check"}
            onTap={() => revise<Preview>({ edits: { ...preview.edits, ...answered(one, way) } })}
          >
            {way.length ? t("Add {names}", { names: listed(way) }) : t("Leave out")}
          </Button>
        ))}
      </div>
    </li>
  );
}
