// Whether what the organiser entered is safe, and what to do if it is not.

import { safetyOf, type SaveStatus } from "../../core/sync/save_status.ts";
import { eveningIn, toApp } from "../../core/util/addresses.ts";
import { Button } from "../button.tsx";
import { classes } from "../classes.ts";
import { Icon } from "../icons.tsx";
import { pack, t, tn } from "../language.ts";
import { go, path } from "../router.ts";
import type { Alert } from "./alert_queue.ts";
import { type Phone, usePhone } from "./phone.ts";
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

export function alarms(phone: Phone): Alert[] {
  return [...dangers(phone), ...unpaired(phone), ...undecided(phone)];
}

/** What is safer in a file. */
function dangers({ store, laptop }: Phone): Alert[] {
  const found: Alert[] = [];
  const add = (text: string, detail: string) => {
    const actions = <Button onTap={() => saveFile(store.kept())}>{t("Save to a file")}</Button>;
    found.push({ id: `danger ${found.length} ${detail}`, text, detail, alarm: true, actions });
  };
  if (store.unsaved.size) {
    const advice = laptop.isPaired
      ? t("Keep this page open and stay near the laptop.")
      : t("Keep this page open.");
    add(t("This phone’s storage is full or blocked."), advice);
  }
  const refusals = store.living().flatMap(({ id }) => laptop.refusals.get(id)?.message ?? []);
  if (laptop.link === "failing") refusals.unshift(laptop.message);
  for (const message of new Set(refusals)) add(t("Changes cannot be sent."), message);
  for (const { id, evening } of store.living()) {
    const isHere = path() === toApp() || eveningIn(path()) === id;
    if (!isHere || !laptop.summary.damaged?.includes(id)) continue;
    add(
      t("An evening is damaged."),
      t(
        "Part of “{name}” is damaged on the laptop, so a game or a guest may be missing. Another phone or a saved file that has it will mend it.",
        { name: evening.name || id },
      ),
    );
  }
  return found;
}

function unpaired({ store, laptop }: Phone): Alert[] {
  if (laptop.isPaired || laptop.link === "unknown" || !store.kept().length) return [];
  const [text, detail] = laptop.wasPaired
    ? [t("This phone is no longer paired."), t("Nothing is lost: scan a new pairing code.")]
    : [t("This phone is not paired."), t("Nothing is lost: scan a pairing code.")];
  const actions = (
    <>
      {path() !== toApp("pair") && (
        <Button onTap={() => go(toApp("pair"))}>{t("Type a pairing code")}</Button>
      )}
      {pack.shared && path() !== toApp("host") && (
        <Button onTap={() => go(toApp("host"))}>{t("Start hosting")}</Button>
      )}
    </>
  );
  return [{ id: "unpaired", text, detail, actions }];
}

function undecided({ store }: Phone): Alert[] {
  const stuck = store.kept().find((log) => log.needsDecision);
  if (!stuck || path() === toApp("held")) return [];
  const [namesake] = store.living().flatMap((log) => log.namesakes());
  return [{
    id: `undecided ${stuck.outbox.at(0)?.entry.id}`,
    text: t("Some changes need your decision."),
    detail: namesake &&
      t("Another phone also added “{name}”. Is it the same guest?", {
        name: String(namesake.entry.name),
      }),
    alarm: true,
    actions: <Button onTap={() => go(toApp("held"))}>{t("Check them")}</Button>,
  }];
}
