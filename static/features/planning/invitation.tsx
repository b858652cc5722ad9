// The invitation to send: a few fields, kept as they are filled in, and the card that they make.

import { useState } from "preact/hooks";
import type { Invitation } from "../../core/evening/invitation.ts";
import { hourOf } from "../../core/evening/views/schedule.ts";
import type { Log } from "../../core/store/log.ts";
import { toEvening } from "../../core/util/addresses.ts";
import { Chip, Chips } from "../../ui/chips.tsx";
import { Page } from "../../ui/frame/page.tsx";
import { usePhone } from "../../ui/frame/phone.ts";
import { Shareable } from "../../ui/images/shareable.tsx";
import { inLanguage, language, pack, t } from "../../ui/language.ts";
import { complain } from "../../ui/messages.ts";
import { back } from "../../ui/router.ts";
import { Row } from "../../ui/rows.tsx";
import { Section } from "../../ui/text.tsx";
import { Field, tidy } from "./invitation_field.tsx";
import { invitationCard, suggestedDress } from "./invitation_image.ts";
import { changeOf, type Part, problemOf, textsOf } from "./invitation_texts.ts";

const ENVELOPE = { path: "M3 6h18v13H3zM3 6l9 8 9-8" };

export function InvitationRow({ log }: { log: Log }) {
  return (
    <Row
      title={t("Invitation")}
      detail={t("A card to send, with the date, the place and the dress code")}
      icon={ENVELOPE}
      to={toEvening(log, "invitation")}
    />
  );
}

export function InvitationPage({ log }: { log: Log }) {
  const { store } = usePhone();
  const [cardLanguage, setCardLanguage] = useState(language);
  const { name, rehearsal } = log.evening;
  const invitation = { ...log.evening.invitation, start: hourOf(log.evening) };
  const [typed, setTyped] = useState<{ [part in Part]?: string }>({});
  const texts = textsOf(invitation, inLanguage(cardLanguage, suggestedDress));
  const edit = (part: Part) => typed[part] === undefined ? {} : changeOf(part, tidy(typed[part]));
  const field = (part: Part) => ({
    value: texts[part],
    typed: typed[part],
    problem: problemOf(edit(part)),
    onType: (text?: string) => setTyped((others) => ({ ...others, [part]: text })),
    keep(text: string) {
      const change = changeOf(part, text);
      if (problemOf(change)) return complain(problemOf(change));
      return store.record(log, { kind: "invitation", ...log.evening.invitation, ...change });
    },
  });
  // The card says what the fields say, kept yet or not. While one is refused, there is no card.
  const edits = (Object.keys(texts) as Part[]).map(edit);
  const shown: Invitation = Object.assign({}, invitation, ...edits);
  return (
    <Page title={t("Invitation")} back={() => back(toEvening(log))}>
      <div class="buttons">
        <Field label={t("Date")} type="date" {...field("day")} />
        <Field label={t("Time")} type="time" {...field("start")} />
      </div>
      <Field label={t("Where")} {...field("place")} />
      <Field label={t("Dress code")} {...field("dress")} />
      {!edits.some(problemOf) && (
        <Shareable
          {...inLanguage(cardLanguage, () => invitationCard(name, shown))}
          rehearsal={rehearsal}
        />
      )}
      <Section title={t("The card’s language")}>
        <Chips>
          {Object.entries(pack.languages).map(([code, label]) => (
            <Chip
              key={code}
              label={label}
              pressed={code === cardLanguage}
              onTap={() => setCardLanguage(code)}
            />
          ))}
        </Chips>
      </Section>
    </Page>
  );
}
