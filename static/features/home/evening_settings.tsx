// An evening's More: renaming, saving and deleting it, and preparing once play has started.

import type { Log } from "../../core/store/log.ts";
import type { Laptop } from "../../core/sync/sync.ts";
import { toApp, toEvening } from "../../core/util/addresses.ts";
import { Button } from "../../ui/button.tsx";
import { TextForm } from "../../ui/fields.tsx";
import { tidy, titleOf } from "../../ui/frame/names.ts";
import { Page } from "../../ui/frame/page.tsx";
import { usePhone } from "../../ui/frame/phone.ts";
import { SaveRow } from "../../ui/frame/save_to_file.tsx";
import { t } from "../../ui/language.ts";
import { areYouSure } from "../../ui/messages.ts";
import { back, backTo, moveAfter, up } from "../../ui/router.ts";
import { Row, Rows } from "../../ui/rows.tsx";
import { Section } from "../../ui/text.tsx";
import { HandBack } from "../helpers/index.ts";
import { DeleteRehearsal } from "../planning/index.ts";
import { PrepareRow } from "./prepare.tsx";

export function EveningSettingsPage({ log }: { log: Log }) {
  const { store, laptop } = usePhone();
  const { name, games, rehearsal } = log.evening;
  const shelved = [...games.values()].filter((game) => game.shelved);
  const rename = async (typed: string) => {
    await moveAfter(
      store.record(log, { kind: "evening", name: tidy(typed) }),
      () => back(toEvening(log)),
    );
  };
  const remove = async () => {
    const text = reachOfDeleting(laptop, log).join("\n");
    if (!(await areYouSure(t("Delete “{name}”?", { name }), text, t("Delete")))) return;
    const erasing = laptop.deleteEvening(log);
    backTo(toApp(), 2);
    await erasing;
  };
  const bringBack = (game: string) => store.record(log, { kind: "shelve", game, shelved: false });
  return (
    <Page title={name} back={() => up(toEvening(log))}>
      <Rows>
        <PrepareRow log={log} />
      </Rows>
      {rehearsal
        ? (
          <p class="hint">
            {t("A rehearsal keeps its name, which marks its slips and its files.")}
          </p>
        )
        : (
          <TextForm
            label={t("Name of the evening")}
            action={t("Rename")}
            value={name}
            onSubmit={rename}
          />
        )}
      <Section title={t("Your data")}>
        <Rows>
          <SaveRow title={t("Save to a file")} logs={[log]} />
        </Rows>
      </Section>
      {shelved.length > 0 && (
        <Section title={t("Removed games")}>
          <Rows>
            {shelved.map((game) => (
              <Row
                key={game.id}
                title={titleOf(game)}
                detail={t("Bring it back")}
                icon="undo"
                onTap={() => bringBack(game.id)}
              />
            ))}
          </Rows>
        </Section>
      )}
      {log.header.lent?.rank === "cohost" ? <HandBack log={log} /> : (
        <Section title={t("Delete")}>
          {rehearsal ? <DeleteRehearsal log={log} depth={2} /> : (
            <>
              <p class="hint">{t("This cannot be undone.")}</p>
              <Button look="danger" icon="bin" onTap={remove}>{t("Delete the evening")}</Button>
            </>
          )}
        </Section>
      )}
    </Page>
  );
}

function reachOfDeleting(laptop: Laptop, { header, outbox }: Log): string[] {
  const lost = t("Unless you have saved a file, what was never sent is lost for good.");
  if (header.deleted) return [lost];
  if (!laptop.isPaired) {
    const here = t(
      "This phone is not paired, so the evening goes from this phone only. If the laptop has it, it comes back when you pair again.",
    );
    return outbox.length ? [here, lost] : [here];
  }
  return [
    laptop.link === "online"
      ? t("Its guests, games and slips go for good, on the laptop and on every paired phone.")
      : t(
        "It goes for good: from this phone now, and from the laptop and paired phones once this one is back in range.",
      ),
    t("Deleting cannot reach saved files, paper, or unpaired phones. A phone that was offline can still save its copy to a file."),
  ];
}
