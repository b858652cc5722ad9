// One guest, and who has arrived.

import type { Guest } from "../../core/evening/guests.ts";
import type { Log } from "../../core/store/log.ts";
import { toEvening } from "../../core/util/addresses.ts";
import { OneSlipRows } from "../../play/slips/slips.tsx";
import { Button } from "../../ui/button.tsx";
import { TextForm } from "../../ui/fields.tsx";
import { namer, tidy } from "../../ui/frame/names.ts";
import { Page } from "../../ui/frame/page.tsx";
import { usePhone } from "../../ui/frame/phone.ts";
import { t } from "../../ui/language.ts";
import { toast } from "../../ui/messages.ts";
import { FEW } from "../../ui/name_search.ts";
import { NameChips } from "../../ui/names.tsx";
import { back, draft, moveAfter, up } from "../../ui/router.ts";
import { Rows } from "../../ui/rows.tsx";
import { Section } from "../../ui/text.tsx";
import { ApartPage, type Choosing, KeptApart } from "./apart.tsx";
import { Particulars } from "./particulars.tsx";

export function GuestPage({ log, guest }: { log: Log; guest: Guest }) {
  const { store } = usePhone();
  const [list, name] = [toEvening(log, "guests"), namer(log.evening)(guest.id)];
  const setStatus = (status: Guest["status"], more = {}) =>
    store.record(log, { kind: "status", guest: guest.id, status, ...more });
  const rename = async (typed: string) => {
    const saving = store.record(log, { kind: "rename", guest: guest.id, name: tidy(typed) });
    await moveAfter(saving, () => back(list));
  };
  const remove = async () => {
    // After an undo, they follow the guest list again if they did before.
    const former = log.evening.guests.isSetByHand(guest) ? {} : { listed: true };
    await moveAfter(setStatus("removed"), () => back(list));
    toast(t("{name} is off the list.", { name }), { undo: () => setStatus(guest.status, former) });
  };
  if (draft<Choosing>().apart) return <ApartPage log={log} guest={guest} />;
  return (
    <Page title={name} back={() => up(list)}>
      <TextForm label={t("Name")} action={t("Rename")} value={guest.name} onSubmit={rename} />
      <Section title={t("Their slip")}>
        <Rows>
          <OneSlipRows log={log} guest={guest} />
        </Rows>
      </Section>
      <Particulars log={log} guest={guest} />
      <KeptApart />
      <Button look="danger" icon="bin" onTap={remove}>{t("Remove from the list")}</Button>
    </Page>
  );
}

export function ArrivalsPage({ log }: { log: Log }) {
  const { store } = usePhone();
  const [name, guests] = [namer(log.evening), log.evening.listed()];
  const isHere = ({ status }: Guest) => status === "present";
  const mark = (guest: Guest) =>
    store.record(log, {
      kind: "status",
      guest: guest.id,
      status: isHere(guest) ? "absent" : "present",
    });
  const counts = { here: guests.filter(isHere).length, all: guests.length };
  return (
    <Page
      title={t("Who has arrived?")}
      back={() => back(toEvening(log, "guests"))}
      actions={guests.length > FEW && (
        <p class="verdict" aria-live="polite">{t("Here: {here} of {all}", counts)}</p>
      )}
    >
      <p class="hint">
        {t("New games start with those who are here. Tap someone to mark them here or absent.")}
      </p>
      <NameChips
        of={guests}
        name={({ id }) => name(id)}
        detail={(guest) => isHere(guest) ? t("Here") : t("Absent")}
        pressed={isHere}
        onTap={mark}
      />
    </Page>
  );
}
