// Whether what the organiser entered is safe, and what to do if it is not.

import { Button } from "../ui/button.tsx";
import { classes } from "../ui/classes.ts";
import { Icon, type IconName } from "../ui/icons.tsx";
import { t, tn } from "../ui/language.ts";
import { go, path } from "../ui/router.ts";
import { Notice } from "../ui/text.tsx";
import { usePhone } from "./phone.ts";
import { saveFile } from "./saving.tsx";

export function Link() {
  const { store, laptop } = usePhone();
  if (!laptop.wasPaired) return null;
  const living = store.living();
  const waiting = living.reduce((sum, log) => sum + log.waiting().length, 0);
  const line = (icon: IconName, text: string) => (
    <p class={classes("link", waiting > 0 && "waiting")}>
      <Icon name={icon} />
      {text}
    </p>
  );
  if (waiting) {
    return line("waiting", tn("{count} entry waiting", "{count} entries waiting", waiting));
  }
  if (living.some((log) => log.outbox.length)) return line("waiting", t("Entries to check"));
  if (laptop.link === "offline") return line("check", t("Saved · laptop out of reach"));
  return line("check", t("Saved on the laptop"));
}

export function Alarms() {
  const { store, laptop } = usePhone();
  const here = path();
  const stuck = store.kept().some((log) => log.cover.deleted === "elsewhere" || log.held().length);
  const damaged = store.living().filter(({ id }) =>
    laptop.summary.damaged?.includes(id) && (here === "/" || here.startsWith(`/e/${id}`))
  );
  const danger = (text: string, key?: string) => (
    <Notice key={key} alarm text={text}>
      <Button onTap={() => saveFile(store.kept())}>{t("Save to a file")}</Button>
    </Notice>
  );
  return (
    <>
      {store.unsaved.size > 0 &&
        danger(
          t("This phone’s storage is full or blocked. Keep this page open and stay near the laptop."),
        )}
      {laptop.link === "failing" && danger(laptop.message)}
      {damaged.map(({ id, evening }) =>
        danger(
          t(
            "Part of “{name}” is damaged on the laptop, so a game or a guest may be missing. Another phone or a saved file that has it will mend it.",
            { name: evening.name || id },
          ),
          id,
        )
      )}
      {laptop.link === "unpaired" && store.logs.size > 0 && (
        <Notice
          text={t(
            "This phone is no longer paired. It keeps its entries: scan a new pairing code to send them.",
          )}
        >
          {here !== "/pair" && (
            <Button onTap={() => go("/pair")}>{t("Type a pairing code")}</Button>
          )}
        </Notice>
      )}
      {stuck && here !== "/held" && (
        <Notice alarm text={t("Some entries from this phone need your decision.")}>
          <Button
            onTap={() =>
              go("/held")}
          >
            {t("Check them")}
          </Button>
        </Notice>
      )}
    </>
  );
}
