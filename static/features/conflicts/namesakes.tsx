// Whether a guest whom two phones added is one person.

import type { Pending } from "../../core/store/disk.ts";
import { entriesOf, type Log } from "../../core/store/log.ts";
import { mentions } from "../../core/store/namesakes.ts";
import { Button } from "../../ui/button.tsx";
import { usePhone } from "../../ui/frame/phone.ts";
import { t, tn } from "../../ui/language.ts";
import { toast } from "../../ui/messages.ts";
import { Notice, Section } from "../../ui/text.tsx";

export function NamesakesCase({ log }: { log: Log }) {
  const { store } = usePhone();
  const all = log.namesakes();
  const nameOf = ({ namesake = "" }: Pending) => log.evening.guests.get(namesake)?.name ?? "";
  const isNamed = (some: Pending[]) => {
    const ids = new Set(entriesOf(some).map(({ id }) => id));
    return entriesOf(log.outbox).some((entry) => !ids.has(entry.id) && mentions(entry, ids));
  };
  const unite = async (some: Pending[]) => {
    // Entries that named these guests leave at once under the other name, and cannot be recalled.
    const undo = isNamed(some) ? undefined : () => store.askAgain(log, some);
    await store.unite(log, some);
    toast(tn("{count} guest merged.", "{count} guests merged.", some.length), { undo });
  };
  return (
    <Section title={log.evening.name}>
      <p>
        {t(
          "Two phones added the same name while apart. What this phone recorded under it counts once you answer.",
        )}
      </p>
      {all.length > 1 && (
        <Button look="primary" onTap={() => unite(all)}>{t("Each name is one guest")}</Button>
      )}
      {all.map((pending) => (
        <Notice
          key={pending.entry.id}
          text={t("“{name}” is on both phones. One guest, or two?", { name: nameOf(pending) })}
        >
          <Button onTap={() => store.tellApart(log, [pending])}>{t("Two guests")}</Button>
          <Button onTap={() => unite([pending])}>{t("One guest")}</Button>
        </Notice>
      ))}
      {isNamed(all) && (
        <p class="hint">
          {t("Once merged, a guest keeps what both phones entered. This cannot be undone.")}
        </p>
      )}
    </Section>
  );
}
