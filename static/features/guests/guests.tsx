// The guest list.

import { useRef, useState } from "preact/hooks";
import type { Log } from "../../core/store/log.ts";
import { type Address, toEvening, toGuest } from "../../core/util/addresses.ts";
import { Button } from "../../ui/button.tsx";
import { FilePicker, submitting } from "../../ui/fields.tsx";
import { namer, tidy } from "../../ui/frame/names.ts";
import { Page } from "../../ui/frame/page.tsx";
import { usePhone } from "../../ui/frame/phone.ts";
import { Icon } from "../../ui/icons.tsx";
import { t, tn } from "../../ui/language.ts";
import { Names } from "../../ui/names.tsx";
import { draft, path, replace, up } from "../../ui/router.ts";
import { Row, Rows } from "../../ui/rows.tsx";
import { Section } from "../../ui/text.tsx";
import { DoorRow } from "../door/index.ts";
import { HelperRows } from "../helpers/index.ts";
import { addGuests, isBareName, welcomeBack } from "./adding.ts";
import { previewFile, readText, show } from "./reading.ts";
import { otherLists } from "./reuse.tsx";

export function GuestsPage({ log }: { log: Log }) {
  const { store, laptop, preferences } = usePhone();
  const { evening } = log;
  const [name, guests] = [namer(evening), evening.listed()];
  const me = evening.guests.hosts.get(preferences.phoneId);
  const removed = [...evening.guests.values()].filter((guest) => guest.status === "removed");
  const putBack = (guest: string) =>
    store.record(log, { kind: "status", guest, status: "present" });
  // The players' screen that sent the host here keeps its ticks and options.
  const { seating } = draft<{ seating: Address }>();
  const next = seating
    ? <Button look="primary" onTap={() => up(seating)}>{t("Back to the players")}</Button>
    : (
      <Button look="primary" onTap={() => replace(toEvening(log, "new"))}>
        {t("Choose a game")}
      </Button>
    );
  return (
    <Page
      title={t("Guests")}
      back={() => up(seating ?? toEvening(log))}
      actions={guests.length > 0 && next}
    >
      <NamesForm log={log} />
      <FilePicker
        label={t("Read a file")}
        accept=".txt,.csv,.tsv,.xlsx,.xls,.ods,.vcf,text/*"
        onPick={(file) => previewFile(laptop, log, file)}
      />
      <Rows>
        {otherLists(store, log).length > 0 && (
          <Row
            title={t("Reuse another evening’s guests")}
            icon="people"
            to={toEvening(log, "reuse")}
          />
        )}
        {guests.length > 0 && (
          <Row title={t("Who has arrived?")} icon="check" to={toEvening(log, "arrivals")} />
        )}
        {!seating && <DoorRow log={log} />}
        {!seating && <HelperRows log={log} />}
      </Rows>
      {guests.length > 0 && (
        <Section title={tn("{count} guest", "{count} guests", guests.length)}>
          <Names of={guests} name={({ id }) => name(id)}>
            {(shown) => (
              <Rows>
                {shown.map(({ id, status }) => (
                  <Row
                    key={id}
                    title={name(id)}
                    detail={status === "absent" ? t("Absent") : id === me && t("That’s you")}
                    to={toGuest(log, id)}
                  />
                ))}
              </Rows>
            )}
          </Names>
        </Section>
      )}
      {removed.length > 0 && (
        <Section title={t("Removed")}>
          <Names of={removed} name={({ id }) => name(id)}>
            {(shown) => (
              <Rows>
                {shown.map(({ id }) => (
                  <Row
                    key={id}
                    title={name(id)}
                    detail={t("Put back on the list")}
                    icon="undo"
                    onTap={() => putBack(id)}
                  />
                ))}
              </Rows>
            )}
          </Names>
        </Section>
      )}
    </Page>
  );
}

function NamesForm({ log }: { log: Log }) {
  const { store, laptop } = usePhone();
  const [text, setText] = useState("");
  const [waiting, pasted] = [useRef(false), useRef(false)];
  /** Whether the text is one name, to be added as it was typed. If not, its preview opens. */
  const isOneName = async () => {
    const from = path();
    waiting.current = true;
    const read = await readText(laptop, text).finally(() => (waiting.current = false));
    if (!read || path() !== from) return false;
    const { lines: [line, ...others], doubts = [] } = read.reading;
    const sure = typeof read.source !== "string" ||
      /^[\p{L}\p{M}][\p{L}\p{M} .'’-]*$/u.test(line?.name);
    const same = line?.name === tidy(text) && ["", "unfit"].includes(line.flag);
    if (sure && same && !others.length && !doubts.length) return true;
    show(log, read);
    return false;
  };
  const clear = () => setText((now) => (now === text ? "" : now)); // The next may be begun.
  const add = async () => {
    const isTypedName = !(pasted.current && text.trim()) && isBareName(text);
    if (waiting.current || !(isTypedName || (await isOneName()))) return;
    pasted.current = false;
    if (welcomeBack(store, log, tidy(text))) return clear();
    const before = log.evening.guests.size;
    const adding = addGuests(store, log, [tidy(text)]);
    // At once, so that a second Enter finds nothing; a refusal leaves the text to be mended.
    if (log.evening.guests.size > before) clear();
    await adding;
  };
  return (
    <form class="stack close" data-busy={text !== "" || undefined} onSubmit={submitting(add)}>
      <label class="field">
        <span>{t("Names, one a line")}</span>
        <textarea
          name="names"
          rows={3}
          autocomplete="off"
          autocapitalize="words"
          spellcheck={false}
          placeholder={t("Type a name, or paste a list")}
          value={text}
          onPaste={() => (pasted.current = true)}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <button type="submit" class="button">
        <Icon name="plus" />
        {t("Add")}
      </button>
    </form>
  );
}
