// One list of what to bring, to tick off, and the print job that supplies it.

import type { Log } from "../../core/store/log.ts";
import { toEvening } from "../../core/util/addresses.ts";
import { toggled } from "../../core/util/lists.ts";
import { printWhere } from "../../play/slips/where.ts";
import { Button } from "../../ui/button.tsx";
import { Page } from "../../ui/frame/page.tsx";
import { usePhone } from "../../ui/frame/phone.ts";
import { t } from "../../ui/language.ts";
import { up } from "../../ui/router.ts";
import { Toggle } from "../../ui/rows.tsx";
import { rulesCards, toBring } from "./needs.ts";
import { PartyPage } from "./party.tsx";

export function PrintAll({ log }: { log: Log }) {
  const print = printWhere(usePhone().laptop, log, "programme");
  return <Button look="primary" onTap={print}>{t("Print it all")}</Button>;
}

export function BringingPage({ log }: { log: Log }) {
  const { preferences } = usePhone();
  const { programme } = log.evening;
  if (!programme) return <PartyPage log={log} />;
  const items = [
    {
      label: t("Guests’ slips"),
      hint: t("Optional: each opens its guest’s own page."),
      count: programme.guests,
    },
    { label: t("Rules cards"), hint: t("One for each table."), count: rulesCards(programme) },
    ...toBring(programme),
  ].filter(({ count }) => count);
  // A tick goes with its quantity, so that it is lost when more is needed.
  const name = `packed.${log.id}`;
  const packed = preferences.recall(name)?.split("\n") ?? [];
  return (
    <Page
      title={t("What to bring")}
      back={() => up(toEvening(log, "programme"))}
      actions={<PrintAll log={log} />}
    >
      <div class="stack close">
        {items.map(({ label, hint, count }) => {
          const line = `${label}\xa0×\xa0${count}`;
          return (
            <Toggle
              key={label}
              title={line}
              detail={hint}
              on={packed.includes(line)}
              onChange={() => preferences.choose(name, toggled(packed, line).join("\n"))}
            />
          );
        })}
      </div>
      <p class="hint">
        {t(
          "Everything serves again from one round to the next, so this is the most that is needed at once.",
        )}
      </p>
    </Page>
  );
}
