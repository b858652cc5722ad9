// Lines that lead elsewhere. They are apart from their screens, which load later.

import { language, pack, t } from "../../language.js";
import { sync } from "../../sync/sync.js";
import { toast } from "../../ui/messages.js";
import { rows } from "./controls.js";

/**
 * Something that the laptop draws, so it needs the latest entries first.
 * @param {() => unknown} show
 */
export function fromTheLaptop(show) {
  return async () => {
    if (await sync()) show();
    else toast(t("This needs the laptop. Move closer to it, and try again."), { problem: true });
  };
}

/** Opens a print sheet. @param {string} sheet @param {string[]} query */
export function printed(sheet, query = []) {
  const address = `/print/${sheet}?${[`lang=${language}`, ...query].join("&")}`;
  return fromTheLaptop(() => location.assign(address));
}

export function kitsRow() {
  return {
    title: t("Print and play"),
    detail: t("Cards, tokens and rules cards"),
    icon: "cards",
    tap: printed(""),
  };
}

export function timerRow() {
  return { title: t("Timer"), detail: t("For a round or a turn"), icon: "timer", to: "/timer" };
}

export function guideRows() {
  return rows(
    Object.entries(pack.games).map(([rules, { title, pitch }]) => ({
      title,
      detail: pitch,
      icon: rules,
      to: `/rules/${rules}`,
    })),
  );
}
