// Entries that could not be applied. Only the organiser decides what becomes of them.

import { Refusal } from "../games/fields.js";
import { explain, pack, t, tn } from "../language.js";
import { absorb, adopt, discard, erase, keep, logs, record } from "../store/store.js";
import { toast } from "../ui/messages.js";
import { back } from "../ui/router.js";
import { view } from "../ui/view.js";
import { screenOf } from "./game/screens.js";
import { tellHeld, tellStep } from "./game/story.js";
import { bullets, button, empty, paragraph, primary, section } from "./parts/controls.js";
import { namer } from "./parts/names.js";

/** @typedef {import("../store/log.js").Log} Log */

/** @returns {import("./parts/frame.js").Page} */
export function heldPage() {
  const cases = [...logs.values()].flatMap((log) =>
    log.cover.deleted === "elsewhere" ? orphan(log) : log.held().map((held) => clash(log, held)),
  );
  const leave = () => back("/");
  return {
    title: t("Entries to check"),
    back: leave,
    body: cases.length ? cases : empty(t("All settled"), t("Nothing is waiting for a decision.")),
    actions: !cases.length && primary(t("Continue"), leave),
  };
}

/** @param {Log} log @param {import("../store/log.js").Held} held */
function clash(log, { reason, pending }) {
  const name = namer(log.evening);
  const entries = pending.map(({ entry }) => entry);
  const game = log.evening.games.get(entries[0].game);
  if (game && !screenOf(game.rules)) return paragraph(t("One moment…"));
  const order = [...log.evening.ids];
  const unseen = new Set(order.slice(order.indexOf(entries[0].after) + 1));
  const steps = game && reason.code === "clash" ? game.done : [];
  const theirs = steps.filter(({ entry }) => unseen.has(entry.id));
  /** Keeps all but the first `dropped`, or changes nothing. @param {number} dropped */
  const settle = async (dropped) => {
    const [gone, kept] = [pending.slice(0, dropped), pending.slice(dropped)];
    try {
      if (kept.length) await keep(log, kept);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return toast(`${t("It no longer fits.")} ${explain(error, name)}`, { problem: true });
    }
    if (!gone.length) return;
    await discard(log, gone);
    if (game?.isChecked(game.table) && gone.some(({ entry }) => entry.event)) {
      await record(log, { kind: "withdraw", game: game.id });
    }
    toast(t("Discarded."), {
      undo: () =>
        absorb(
          log.id,
          gone.map(({ entry }) => entry),
        ),
    });
  };
  const card = section(
    game ? `${log.evening.name} · ${pack.games[game.rules].title}` : log.evening.name,
    paragraph(explain(reason, name)),
    theirs.length > 0 && [
      paragraph(t("Already in the game:"), "hint"),
      bullets(theirs.map((step) => tellStep(step, name))),
    ],
    paragraph(t("From this phone, not counted yet:"), "hint"),
    bullets(tellHeld(entries, game, name)),
    view("buttons", {
      root: [
        button(t("Discard"), () => settle(pending.length)),
        pending.length > 1 && button(t("Discard only the first"), () => settle(1)),
        primary(t("Keep as well"), () => settle(0)),
      ],
    }),
  );
  card.dataset.key = entries[0].id;
  return card;
}

/** @param {Log} log */
function orphan(log) {
  return section(
    log.evening.name,
    paragraph(
      tn(
        "This evening was deleted on another device, but {count} entry from this phone was never sent.",
        "This evening was deleted on another device, but {count} entries from this phone were never sent.",
        log.outbox.length,
      ),
    ),
    view("buttons", {
      root: [
        button(t("Erase it here too"), () => erase(log, true), { class: "danger" }),
        primary(t("Keep the evening"), () => adopt(log)),
      ],
    }),
  );
}
