// A pasted list or a file, shown for checking before anyone is added.

import { useState } from "preact/hooks";
import type { Log } from "../../core/store/log.ts";
import { toEvening } from "../../core/util/addresses.ts";
import { newToken } from "../../core/util/random.ts";
import { Button } from "../../ui/button.tsx";
import { Page } from "../../ui/frame/page.tsx";
import { usePhone } from "../../ui/frame/phone.ts";
import { t, tn } from "../../ui/language.ts";
import { FEW } from "../../ui/name_search.ts";
import { Names } from "../../ui/names.tsx";
import { back, draft, moveAfter, revise } from "../../ui/router.ts";
import { Rows } from "../../ui/rows.tsx";
import { Empty, Notice, Section } from "../../ui/text.tsx";
import { CandidateRow } from "./candidate.tsx";
import {
  answered,
  type Candidate,
  candidates,
  type Choice,
  entriesOf,
  type Preview,
} from "./checking.ts";
import { Ask, AskReplies, Understood, unknownReplies } from "./understood.tsx";

/** More rows than this would slow a phone down at each tap. */
const PAGEFUL = 200;

export function PreviewPage({ log }: { log: Log }) {
  const { store } = usePhone();
  const [editing, setEditing] = useState("");
  const close = () => back(toEvening(log, "guests"));
  const page = { title: t("Check the list"), back: close, busy: true };
  const preview = draft<Preview>() as Preview;
  if (!preview.reading) {
    const text = t("Type or paste your guests’ names, and your own.");
    return (
      <Page {...page}>
        <Empty title={t("Nothing here")} text={text} />
      </Page>
    );
  }
  const { reading, source } = preview;
  const simply = typeof source === "string" && (
    <Notice
      text={t(
        "Without the laptop, the phone only splits lines, commas and tabs. It does not read replies or notes, so check each name.",
      )}
    />
  );
  const doubt = reading.doubts?.find((each) => !["meanings", "names"].includes(each)) as
    | Choice
    | undefined;
  if (doubt || unknownReplies(preview).length) {
    return (
      <Page {...page}>
        {simply}
        {doubt
          ? <Ask key={doubt} preview={preview} name={doubt} />
          : <AskReplies preview={preview} />}
      </Page>
    );
  }

  const { guests } = log.evening;
  const { all, room, crowded } = candidates(preview, guests);
  const ticked = all.filter((one) => one.ticked);
  const added = ticked.filter(({ change, known }) => !change || known?.status === "removed");
  const doubted = all.filter((one) => one.doubted);
  const listed = all.filter((one) => one.listed && !one.known);
  const left = all.filter((one) => !one.listed && !one.doubted);
  const isAgain = all.some((one) => one.known);
  const add = async () => {
    const entries = entriesOf(all, guests, newToken);
    await (entries.length ? moveAfter(store.record(log, ...entries), close) : close());
  };
  const acceptAll = () => {
    const answers = doubted.map((one) => answered(one, one.line.likely!));
    revise<Preview>({ edits: Object.assign({}, preview.edits, ...answers) });
  };
  const tickAll = (on: boolean) => {
    const edits = Object.entries(preview.edits).map(([key, parts]) => [
      key,
      parts.map((part) => ({ ...part, ticked: on && part.ticked ? true : undefined })),
    ]);
    revise<Preview>({ all: on, edits: Object.fromEntries(edits) });
  };
  const list = (of: Candidate[], ordered?: boolean) => (
    <Names
      of={of}
      name={(one) => one.name}
      ordered={ordered}
    >
      {(shown) => (
        <Pageful shown={shown} editing={editing}>
          {(one) => (
            <CandidateRow
              key={one.id}
              {...{ preview, one, editing }}
              onEdit={setEditing}
            />
          )}
        </Pageful>
      )}
    </Names>
  );
  const known = (change: Candidate["change"], title: string, hint?: string) => {
    const those = all.filter((one) => one.known && one.change === change);
    return those.length > 0 && (
      <Section title={title}>
        {hint && <p class="hint">{hint}</p>}
        {list(those)}
      </Section>
    );
  };
  // A name that is half typed would be lost.
  const typing = all.some(({ id }) => id === editing);
  const ready = (isAgain || ticked.length > 0) && added.length <= room && !typing;
  const label = ticked.some((one) => one.change)
    ? tn("Apply {count} change", "Apply {count} changes", ticked.length)
    : isAgain && !ticked.length
    ? t("Change nothing")
    : tn("Add {count} guest", "Add {count} guests", ticked.length);
  const accept = tn("Accept {count} suggestion", "Accept {count} suggestions", doubted.length);
  const action = doubted.length
    ? <Button look="primary" onTap={!typing && acceptAll}>{accept}</Button>
    : <Button look="primary" onTap={ready && add}>{label}</Button>;
  const understood = <Understood preview={preview} />;
  const noneTicked = !listed.some((one) => one.ticked);
  return (
    <Page {...page} actions={action}>
      {doubted.length > 0 && <Section title={t("To check")}>{list(doubted, true)}</Section>}
      {simply}
      {reading.remarks.map((remark) => <p key={remark} class="hint">{remark}</p>)}
      {!isAgain && understood}
      {(crowded || added.length > room) && (
        <Notice
          text={t(
            "This list has {count} people, and the evening has room for {room}. Tick those you invite.",
            {
              count: listed.length,
              room,
            },
          )}
        />
      )}
      {listed.length > 0 && (
        <Section title={isAgain ? t("New on the list") : t("Guests")}>
          <p class="hint">{t("Tap a name to leave it out, or to take it in.")}</p>
          {listed.length > FEW && !crowded && (
            <Button steady onTap={() => tickAll(noneTicked)}>
              {noneTicked ? t("Tick all") : t("Untick all")}
            </Button>
          )}
          {list(listed)}
        </Section>
      )}
      {known("coming", t("Now coming"))}
      {known("declined", t("No longer coming"))}
      {known("contrary", t("Kept as you set it"), t("Tap a name to follow the list instead."))}
      {isAgain && understood}
      {known(undefined, t("Already on the list"))}
      {left.length > 0 && <Section title={t("Lines left out")}>{list(left, true)}</Section>}
    </Page>
  );
}

function Pageful({ shown, editing, children }: {
  shown: readonly Candidate[];
  editing: string;
  children(one: Candidate): preact.JSX.Element;
}) {
  const [most, setMost] = useState(PAGEFUL);
  const drawn = shown.filter((one, index) => index < most || one.ticked || one.id === editing);
  const hidden = shown.length - drawn.length;
  return (
    <>
      <Rows>{drawn.map(children)}</Rows>
      {hidden > 0 && (
        <Button steady onTap={() => setMost(most + PAGEFUL)}>
          {t("Show more ({count} left)", { count: hidden })}
        </Button>
      )}
    </>
  );
}
