// A pasted list or a file, shown for checking before anyone is added.

import { newToken } from "../base/chance.ts";
import { toggled } from "../base/lists.ts";
import { newName } from "../evening/entry.ts";
import { Page } from "../frame/page.tsx";
import { usePhone } from "../frame/phone.ts";
import type { Log } from "../store/log.ts";
import { Button } from "../ui/button.tsx";
import { Chip, Chips } from "../ui/chips.tsx";
import { t, tn } from "../ui/language.ts";
import { back, draft, revise } from "../ui/router.ts";
import { Row, Rows } from "../ui/rows.tsx";
import { Question, Section } from "../ui/text.tsx";
import { type Preview, readAgain } from "./reading.ts";

export function PreviewPage({ log }: { log: Log }) {
  const { store, laptop } = usePhone();
  const close = () => back(`/e/${log.id}/guests`);
  const { layouts = [], layout, lines = [], remarks = [], ticked = [], source } = draft<Preview>();
  const page = { title: t("Check the list"), back: close, busy: true };
  const ways = layouts.filter(({ key }) => key !== layout).map(({ key, heading, sample }) => (
    <Row
      key={key}
      title={sample}
      detail={heading}
      onTap={() => (source ? readAgain(laptop, log, source, key) : close())}
    />
  ));
  if (layout === null) {
    return (
      <Page {...page}>
        <Question question={t("Which are the guests’ names?")}>
          <Rows>{ways}</Rows>
        </Question>
      </Page>
    );
  }
  const add = async () => {
    const entries = lines.filter(({ id }) => ticked.includes(id)).flatMap(({ id, name, flag }) => [
      { id, kind: "guest", name, token: newToken() },
      ...(flag === "declined"
        ? [{ id: `${id}a`, kind: "status", guest: id, status: "absent" }]
        : []),
    ]);
    await store.record(log, ...entries);
    close();
  };
  const label = tn("Add {count} guest", "Add {count} guests", ticked.length);
  return (
    <Page
      {...page}
      actions={<Button look="primary" onTap={ticked.length > 0 && add}>{label}</Button>}
    >
      <p class="hint">{t("Tap a name to leave it out, or to take it in.")}</p>
      {remarks.map((remark) => <p key={remark} class="hint">{remark}</p>)}
      <Chips>
        {lines.map(({ id, name, flag, note }) => (
          <Chip
            key={id}
            label={name}
            detail={note}
            pressed={ticked.includes(id)}
            onTap={() => (flag === "unfit"
              ? newName(name)
              : revise<Preview>({ ticked: toggled(ticked, id) }))}
          />
        ))}
      </Chips>
      {ways.length > 0 && (
        <Section title={t("Or read it another way")}>
          <Rows>{ways}</Rows>
        </Section>
      )}
    </Page>
  );
}
