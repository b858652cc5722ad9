// A line that may not be one person's name, with its likeliest reading first.

import type { ComponentChildren } from "preact";
import { newName } from "../../core/evening/entry.ts";
import { attempt, Refusal } from "../../core/rules/fields.ts";
import { Button } from "../../ui/button.tsx";
import { listed, t } from "../../ui/language.ts";
import { revise } from "../../ui/router.ts";
import { RowText } from "../../ui/rows.tsx";
import { answered, type Candidate, type Preview } from "./checking.ts";

export function DoubtRow(
  { preview, one, children }: { preview: Preview; one: Candidate; children: ComponentChildren },
) {
  const { name, line: { likely = [], note, aside } } = one;
  const fits = !(attempt(() => newName(name)) instanceof Refusal);
  const ways = new Map([likely, ...(fits ? [[name]] : []), []].map((way) => [way.join(), way]));
  const detail = [note || t("Who is on this line?"), aside && t("Note: {note}", { note: aside })];
  return (
    <li class="candidate">
      <div class="row">
        <RowText title={name} detail={detail.filter(Boolean).join(" · ")} />
      </div>
      {children}
      <div class="buttons">
        {[...ways].map(([key, way], index) => (
          <Button
            key={key}
            look={index ? "quiet" : undefined}
            icon={index ? undefined : "check"}
            onTap={() => revise<Preview>({ edits: { ...preview.edits, ...answered(one, way) } })}
          >
            {way.length ? t("Add {names}", { names: listed(way) }) : t("Add nobody")}
          </Button>
        ))}
      </div>
    </li>
  );
}
