// Whether what the organiser entered is safe, and what to do if it is not.

import { safetyOf, type SaveStatus } from "../../core/sync/save_status.ts";
import { eveningIn, toApp } from "../../core/util/addresses.ts";
import { Button } from "../button.tsx";
import { classes } from "../classes.ts";
import { Icon } from "../icons.tsx";
import { pack, t, tn } from "../language.ts";
import { go, path } from "../router.ts";
import { Notice } from "../text.tsx";
import { usePhone } from "./phone.ts";
import { saveFile } from "./save_to_file.tsx";

export function Link() {
  const { store, laptop } = usePhone();
  if (!laptop.isPaired && (laptop.link === "unknown" || !store.kept().length)) return null;
  const safety = safetyOf(store, laptop, eveningIn(path()));
  const isSafe = ["saved", "away"].includes(safety.state);
  const isKeptOffline = safety.state === "waiting" && laptop.link === "offline" &&
    !store.unsaved.size;
  return (
    <p class={classes("link", !isSafe && "waiting")} data-waiting={safety.waiting}>
      <Icon name={isSafe ? "check" : "waiting"} />
      {tell(isKeptOffline ? { ...safety, state: "away" } : safety)}
    </p>
  );
}

function tell({ state, waiting }: SaveStatus): string {
  const count = tn("{count} change to send", "{count} changes to send", waiting);
  switch (state) {
    case "orphan":
      return t("Deleted · on this phone only");
    case "alone":
      return t("On this phone only");
    case "unpaired":
      return waiting ? `${t("Not paired")} · ${count}` : t("Not paired");
    case "waiting":
      return count;
    case "undecided":
      return t("Something to check");
    case "deleting":
      return t("Deletion waiting");
    case "away":
      return t("Offline, nothing is lost");
    case "saved":
      return t("Saved on the laptop");
  }
}

export function Alarms() {
  const { store, laptop } = usePhone();
  const here = path();
  const stuck = store.kept().some((log) => log.needsDecision);
  const [namesake] = store.living().flatMap((log) => log.namesakes());
  const damaged = store.living().filter(({ id }) =>
    laptop.summary.damaged?.includes(id) && (here === toApp() || eveningIn(here) === id)
  );
  const refusals = new Set(
    store.living().flatMap(({ id }) => laptop.refusals.get(id)?.message ?? []),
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
          laptop.isPaired
            ? t(
              "This phone’s storage is full or blocked. Keep this page open and stay near the laptop.",
            )
            : t("This phone’s storage is full or blocked. Keep this page open."),
        )}
      {laptop.link === "failing" && danger(laptop.message)}
      {[...refusals].map((message) => danger(message, message))}
      {damaged.map(({ id, evening }) =>
        danger(
          t(
            "Part of “{name}” is damaged on the laptop, so a game or a guest may be missing. Another phone or a saved file that has it will mend it.",
            { name: evening.name || id },
          ),
          id,
        )
      )}
      {!laptop.isPaired && laptop.link !== "unknown" && store.kept().length > 0 && (
        <Notice
          text={laptop.wasPaired
            ? t(
              "This phone is no longer paired. Nothing is lost: scan a new pairing code.",
            )
            : t(
              "This phone is not paired. Nothing is lost: scan a pairing code.",
            )}
        >
          {here !== toApp("pair") && (
            <Button onTap={() => go(toApp("pair"))}>{t("Type a pairing code")}</Button>
          )}
          {pack.shared && here !== toApp("host") && (
            <Button onTap={() => go(toApp("host"))}>{t("Start hosting")}</Button>
          )}
        </Notice>
      )}
      {stuck && here !== toApp("held") && (
        <Notice
          alarm
          text={namesake
            ? t("Another phone also added “{name}”. Is it the same guest?", {
              name: String(namesake.entry.name),
            })
            : t("Something recorded on this phone needs your decision.")}
        >
          <Button
            onTap={() => go(toApp("held"))}
          >
            {t("Check them")}
          </Button>
        </Notice>
      )}
    </>
  );
}
