// What was understood of a list, for the host to change, and the questions that it left open.

import { useState } from "preact/hooks";
import { toggled } from "../../core/util/lists.ts";
import { Button } from "../../ui/button.tsx";
import { Chip, Chips } from "../../ui/chips.tsx";
import { usePhone } from "../../ui/frame/phone.ts";
import { t, tn } from "../../ui/language.ts";
import { revise } from "../../ui/router.ts";
import { Row, Rows } from "../../ui/rows.tsx";
import { Question, Section } from "../../ui/text.tsx";
import { type Choice, type Meaning, meaningOf, type Preview } from "./checking.ts";
import { choose } from "./reading.ts";

const wording = (): Record<Choice, [title: string, question: string]> => ({
  encoding: [t("Encoding"), t("Which of these is spelt right?")],
  sheet: [t("Sheet"), t("Which sheet lists the guests?")],
  column: [t("Names"), t("Which are the guests’ names?")],
  partners: [t("Partners and children"), t("Which columns name partners or children?")],
  replies: [t("Replies"), t("Which column says who is coming?")],
});

const meanings = (): Record<Meaning, string> => ({
  yes: t("Coming"),
  no: t("Not coming"),
  pending: t("No answer yet"),
});

function settingOf({ reading }: Preview, name: Choice) {
  const column = { options: reading.layouts, chosen: [reading.layout ?? ""] };
  return name === "column" ? column : reading.settings?.[name] ?? { options: [], chosen: [] };
}

export function unknownReplies(preview: Preview) {
  return (preview.reading.replies ?? []).filter(({ text }) => !meaningOf(preview, text));
}

function mean({ meanings }: Preview, replies: string[], meaning: Meaning): void {
  const given = replies.map((reply): [string, Meaning] => [reply, meaning]);
  revise<Preview>({
    meanings: [...given, ...meanings.filter(([text]) => !replies.includes(text))],
  });
}

/** One choice, as a question. */
export function Ask(
  { preview, name, onDone }: { preview: Preview; name: Choice; onDone?(): void },
) {
  const { laptop } = usePhone();
  const { options, chosen } = settingOf(preview, name);
  const pick = async (key: string) => {
    await choose(laptop, preview, name, key);
    onDone?.();
  };
  const [several, setSeveral] = useState(chosen);
  const many = name === "partners";
  return (
    <Question question={wording()[name][1]}>
      <div class="options">
        {options.map(({ key, heading, sample }) => (
          <Chip
            key={key}
            label={sample || heading}
            detail={key === "all" ? t("Every cell is a guest") : Boolean(sample) && heading}
            pressed={many ? several.includes(key) : onDone && chosen.includes(key)}
            onTap={() => (many ? setSeveral(toggled(several, key)) : pick(key))}
          />
        ))}
        {name === "replies" && (
          <Chip
            label={t("None")}
            pressed={onDone && !chosen.length}
            onTap={() => pick("none")}
          />
        )}
      </div>
      {many && <Button onTap={() => pick(several.join() || "none")}>{t("Continue")}</Button>}
    </Question>
  );
}

function Means({ preview, reply, onDone }: { preview: Preview; reply: string; onDone?(): void }) {
  return (
    <div role="group" aria-label={reply || t("Nothing written")}>
      <Chips small>
        {Object.entries(meanings()).map(([meaning, label]) => (
          <Chip
            key={meaning}
            label={label}
            pressed={meaningOf(preview, reply) === meaning}
            onTap={() => {
              mean(preview, [reply], meaning as Meaning);
              onDone?.();
            }}
          />
        ))}
      </Chips>
    </div>
  );
}

const guests = (count: number) => tn("{count} guest", "{count} guests", count);

/** The first reply that is not understood. */
export function AskReplies({ preview }: { preview: Preview }) {
  const unknown = unknownReplies(preview);
  const [{ text, count }] = unknown;
  const rest = () => mean(preview, unknown.map((reply) => reply.text), "pending");
  const who = preview.reading.lines.filter(({ reply }) => reply === text).map(({ name }) => name);
  return (
    <Question question={t("What does “{reply}” mean?", { reply: text })}>
      <p class="hint">{count > 3 ? guests(count) : who.join(", ")}</p>
      <Means preview={preview} reply={text} />
      {unknown.length > 2 && (
        <Button look="quiet" onTap={rest}>
          {t("Take all {count} unknown replies as no answer yet", { count: unknown.length })}
        </Button>
      )}
    </Question>
  );
}

export function Understood({ preview }: { preview: Preview }) {
  const [open, setOpen] = useState<string>();
  const close = () => setOpen(undefined);
  const toggle = (key: string) => () => setOpen(open === key ? undefined : key);
  const settings = (Object.keys(wording()) as Choice[]).flatMap((name) => {
    const { options, chosen } = settingOf(preview, name);
    if (options.length < (name === "column" ? 2 : 1)) return [];
    const picked = options.filter(({ key }) => chosen.includes(key));
    const detail = picked.map(({ heading, sample }) => heading || sample).join(", ") || t("None");
    return [
      <Row key={name} title={wording()[name][0]} detail={detail} onTap={toggle(name)} />,
      open === name && (
        <li key="open" class="opened">
          <Ask preview={preview} name={name} onDone={close} />
        </li>
      ),
    ];
  });
  const replies = (preview.reading.replies ?? []).flatMap(({ text, count }) => [
    <Row
      key={`=${text}`}
      title={text ? t("“{reply}”", { reply: text }) : t("Nothing written")}
      detail={`${meanings()[meaningOf(preview, text) || "pending"]} · ${guests(count)}`}
      onTap={toggle(`=${text}`)}
    />,
    open === `=${text}` && (
      <li key="open" class="opened">
        <Means preview={preview} reply={text} onDone={close} />
      </li>
    ),
  ]);
  if (!settings.length && !replies.length) return null;
  return (
    <Section title={t("How it was read")}>
      <Rows>{settings}</Rows>
      <Rows>{replies}</Rows>
    </Section>
  );
}
