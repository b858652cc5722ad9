// Which of the guests holds this phone, asked before their first game with secrets.

import { DEALERS } from "../../core/rules/registry.ts";
import type { Log } from "../../core/store/log.ts";
import { Button, type Tap } from "../../ui/button.tsx";
import { namer } from "../../ui/frame/names.ts";
import { type Phone, usePhone } from "../../ui/frame/phone.ts";
import { t } from "../../ui/language.ts";
import { NameChips } from "../../ui/names.tsx";
import { Question } from "../../ui/text.tsx";

/** The evening in which this phone's holder said that they do not play. */
const WATCHING = "watching";

export function isHostUnknown({ preferences }: Phone, log: Log, rules: string): boolean {
  const { guests, rehearsal } = log.evening;
  return rules in DEALERS && !log.isPart && !rehearsal && !guests.hosts.has(preferences.phoneId) &&
    preferences.recall(WATCHING) !== log.id;
}

export function WhichGuest({ log, addGuests }: { log: Log; addGuests: Tap }) {
  const { store, preferences } = usePhone();
  return (
    <Question question={t("Which guest are you?")}>
      <NameChips
        of={log.evening.listed().map(({ id }) => id)}
        name={namer(log.evening)}
        onTap={(guest) => store.record(log, { kind: "host", guest, phone: preferences.phoneId })}
      />
      <div class="buttons">
        <Button look="quiet" onTap={addGuests}>{t("I am not on the list")}</Button>
        <Button look="quiet" onTap={() => preferences.choose(WATCHING, log.id)}>
          {t("I am not playing")}
        </Button>
      </div>
    </Question>
  );
}
