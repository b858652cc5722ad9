// What is round every screen: its title, the state of the link, and its actions under the thumb.

import { t, tn } from "../../language.js";
import { logs, unsaved } from "../../store/store.js";
import { laptop, wasPaired } from "../../sync/sync.js";
import { go, path } from "../../ui/router.js";
import { icon, view } from "../../ui/view.js";
import { timerStrip } from "../timer/strip.js";
import { button, notice } from "./controls.js";

/** @typedef {import("../../ui/view.js").Content} Content */
/**
 * @typedef {object} Page
 * @property {string} title
 * @property {Content} body
 * @property {() => unknown} [back]
 * @property {Content} [corner] Replaces the settings button.
 * @property {Content} [actions]
 * @property {Content} [tools]
 * @property {boolean} [bare] Only the body, over the whole screen.
 * @property {boolean} [loading] The real screen is still to come.
 * @property {boolean} [busy] An update must not reload this screen.
 * @property {boolean} [resumable] The app reopens here.
 * @property {boolean} [fromTop] Coming back shows its top, not where it was left.
 */

/** @param {Page} page */
export function frame({ title, body, back, corner, actions, tools, bare }) {
  if (bare) return view("bare", { root: [body].flat(2) });
  const hasActions = [actions].flat(2).some(Boolean);
  return view("frame", {
    back: back && { tap: back },
    emblem: !back,
    title: { content: title, class: title.length > 30 && "long" },
    link: link(),
    timer: timerStrip(),
    corner: corner ?? cornerButton(t("Settings"), "settings", () => go("/settings")),
    body: [alarms(), [body].flat(2)],
    dock: hasActions || Boolean(tools),
    actions: hasActions && actions,
    tools,
  });
}

/** @param {string} label @param {string} symbol @param {() => unknown} tap */
export function cornerButton(label, symbol, tap) {
  return button(label, tap, { icon: symbol, class: "tool" });
}

function link() {
  if (!wasPaired()) return null;
  const living = [...logs.values()].filter((log) => !log.cover.deleted);
  const waiting = living.reduce((sum, log) => sum + log.waiting().length, 0);
  if (waiting) {
    const text = tn("{count} entry waiting", "{count} entries waiting", waiting);
    return { content: [icon("waiting"), text], class: "waiting" };
  }
  if (living.some((log) => log.outbox.length)) return [icon("waiting"), t("Entries to check")];
  if (laptop.link === "offline") return [icon("check"), t("Saved · laptop out of reach")];
  return [icon("check"), t("Saved on the laptop")];
}

function alarms() {
  const stuck = [...logs.values()].some(
    (log) => log.cover.deleted === "elsewhere" || log.held().length,
  );
  return [
    unsaved.size > 0 &&
      notice(
        t("This phone’s storage is full or blocked. Keep this page open and stay near the laptop."),
        button(t("Save to a file"), saveFile),
        "alarm",
      ),
    laptop.link === "failing" &&
      notice(laptop.message, button(t("Save to a file"), saveFile), "alarm"),
    ...(laptop.summary.damaged ?? []).map(
      (id) =>
        logs.get(id)?.cover.deleted === "" &&
        (path() === "/" || path().startsWith(`/e/${id}`)) &&
        notice(
          t(
            "Part of “{name}” is damaged on the laptop, so a game or a guest may be missing. Another phone or a saved file that has it will mend it.",
            { name: logs.get(id)?.evening.name || id },
          ),
          button(t("Save to a file"), saveFile),
          "alarm",
        ),
    ),
    laptop.link === "unpaired" &&
      logs.size > 0 &&
      notice(
        t(
          "This phone is no longer paired. It keeps its entries: scan a new pairing code to send them.",
        ),
        path() !== "/pair" && button(t("Type a pairing code"), () => go("/pair")),
      ),
    stuck &&
      path() !== "/held" &&
      notice(
        t("Some entries from this phone need your decision."),
        button(t("Check them"), () => go("/held")),
        "alarm",
      ),
  ];
}

async function saveFile() {
  (await import("../setup/files.js")).saveFile();
}
