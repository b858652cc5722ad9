// The invitation to send: a few fields, kept as they are filled in, and the card that they make.

import { useState } from "preact/hooks";
import { type Invitation, LAST_DAY } from "../evening/invitation.ts";
import { Page } from "../frame/page.tsx";
import { usePhone } from "../frame/phone.ts";
import { Shareable } from "../sharing/shareable.tsx";
import type { Log } from "../store/log.ts";
import { Chip, Chips } from "../ui/chips.tsx";
import { inLanguage, language, pack, t } from "../ui/language.ts";
import { complain } from "../ui/messages.ts";
import { up } from "../ui/router.ts";
import { Row } from "../ui/rows.tsx";
import { Section } from "../ui/text.tsx";
import { DAY, invitationCard, MINUTE, suggestedDress } from "./card.ts";
import { Field } from "./field.tsx";

const ENVELOPE = { path: "M3 6h18v13H3zM3 6l9 8 9-8" };

export function InvitationRow({ log }: { log: Log }) {
  return (
    <Row
      title={t("Invitation")}
      detail={t("A card to send, with the date, the place and the dress code")}
      icon={ENVELOPE}
      to={`/e/${log.id}/invitation`}
    />
  );
}

export function InvitationPage({ log }: { log: Log }) {
  const { store } = usePhone();
  const [tongue, setTongue] = useState(language);
  const { name, invitation, rehearsal } = log.evening;
  const change = (changes: Partial<Invitation>) =>
    store.record(log, { kind: "invitation", ...log.evening.invitation, ...changes });
  const keepDay = (date: string) => {
    const day = date ? Date.parse(date) / DAY : null;
    if (day === null || (day >= 0 && day <= LAST_DAY)) return change({ day });
    complain(t("Check the year of this date."));
  };
  const keepStart = (time: string) =>
    change({ start: time ? Date.parse(`1970-01-01T${time}Z`) / MINUTE : null });
  const written = (count: number | null, unit: number) =>
    count === null ? "" : new Date(count * unit).toISOString();
  return (
    <Page title={t("Invitation")} back={() => up(`/e/${log.id}`)}>
      <div class="buttons">
        <Field
          label={t("Date")}
          type="date"
          value={written(invitation.day, DAY).slice(0, 10)}
          keep={keepDay}
        />
        <Field
          label={t("Time")}
          type="time"
          value={written(invitation.start, MINUTE).slice(11, 16)}
          keep={keepStart}
        />
      </div>
      <Field label={t("Where")} value={invitation.place} keep={(place) => change({ place })} />
      <Field
        label={t("Dress code")}
        value={invitation.dress ?? inLanguage(tongue, suggestedDress)}
        keep={(dress) => change({ dress })}
      />
      <Shareable
        {...inLanguage(tongue, () => invitationCard(name, invitation))}
        rehearsal={rehearsal}
      />
      <Section title={t("The card’s language")}>
        <Chips>
          {Object.entries(pack.languages).map(([code, label]) => (
            <Chip
              key={code}
              label={label}
              pressed={code === tongue}
              onTap={() => setTongue(code)}
            />
          ))}
        </Chips>
      </Section>
    </Page>
  );
}
