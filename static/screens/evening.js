// One evening: its games, its guests, and its own settings.

import { listed, pack, t, tn } from "../language.js";
import { erase, record } from "../store/store.js";
import { laptop } from "../sync/sync.js";
import { areYouSure } from "../ui/messages.js";
import { back, backTo, go, up } from "../ui/router.js";
import { boardRow } from "./evening_extras.js";
import { button, empty, paragraph, primary, rows, section, textForm } from "./parts/controls.js";
import { kitsRow, timerRow } from "./parts/links.js";
import { shortNamer, tidy } from "./parts/names.js";
import { saveRow } from "./setup/files.js";
import { movedRow } from "./setup/moving.js";
import { movedNotice, slipRows } from "./slips.js";

/** @typedef {import("../store/log.js").Log} Log */
/** @typedef {import("./parts/frame.js").Page} Page */

/** @param {Log} log @returns {Page} */
export function eveningPage(log) {
  const { evening } = log;
  const here = `/e/${log.id}`;
  const guests = evening.listed().length;
  const games = evening.unshelved().reverse();
  games.sort((a, b) => Number(a.table.state.over) - Number(b.table.state.over));
  const page = { title: evening.name, back: () => up("/"), resumable: true };
  const settings = { title: t("Rename, save or delete"), icon: "pen", to: `${here}/settings` };
  if (!guests && !games.length) {
    return {
      ...page,
      body: [
        empty(t("Who is coming?"), t("Type or paste your guests’ names, and your own.")),
        rows([settings]),
      ],
      actions: primary(t("Add guests"), () => go(`${here}/guests`), { icon: "people" }),
    };
  }
  return {
    ...page,
    body: [
      movedNotice(log),
      games.length
        ? section(t("Games"), rows(games.map((game) => gameRow(log, game))))
        : empty(t("All is ready"), t("Choose the first game of the evening.")),
      section(
        t("The evening"),
        rows([
          {
            title: t("Guests"),
            detail: tn("{count} guest", "{count} guests", guests),
            icon: "people",
            to: `${here}/guests`,
          },
          games.length > 0 && { title: t("Standings"), icon: "crown", to: `${here}/standings` },
          timerRow(),
          boardRow(log),
          laptop.link === "offline" && movedRow(),
        ]),
      ),
      section(
        t("To prepare"),
        rows([
          ...slipRows(log),
          kitsRow(),
          {
            title: t("Before the party"),
            detail: t("A minute’s check"),
            icon: "check",
            to: `${here}/check`,
          },
        ]),
      ),
      section(
        t("Afterwards"),
        rows([
          { title: t("Keepsakes and files"), icon: "save", to: `${here}/keepsakes` },
          settings,
        ]),
      ),
    ],
    actions: primary(t("New game"), () => go(`${here}/new`), { icon: "plus" }),
  };
}

/** @param {Log} log @param {import("../evening/game.js").Game} game */
function gameRow(log, { id, rules, table }) {
  const { over, winners } = table.result();
  const name = shortNamer(log.evening);
  const names = listed(winners.map((seat) => name(table.holder(seat))));
  const outcome = winners.length
    ? tn("{names} wins.", "{names} win.", winners.length, { names })
    : t("Nobody wins.");
  const playing = tn(
    "Under way · {count} player",
    "Under way · {count} players",
    table.state.players.length,
  );
  return {
    title: pack.games[rules].title,
    detail: over ? outcome : playing,
    icon: over ? "crown" : rules,
    to: `/e/${log.id}/g/${id}`,
  };
}

/** @param {Log} log @returns {Page} */
export function eveningSettingsPage(log) {
  const here = `/e/${log.id}`;
  const { name } = log.evening;
  /** @param {string} typed */
  const rename = async (typed) => {
    await record(log, { kind: "evening", name: tidy(typed) });
    back(here);
  };
  const remove = async () => {
    const text = t("Its guests, games and slips go for good, on the laptop and on every phone.");
    if (!(await areYouSure(t("Delete “{name}”?", { name }), text, t("Delete")))) return;
    const erasing = erase(log);
    backTo("/", 2);
    await erasing;
  };
  const shelved = [...log.evening.games.values()].filter((game) => game.shelved);
  const restore = shelved.map((game) => ({
    title: pack.games[game.rules].title,
    detail: t("Bring it back"),
    icon: "undo",
    tap: () => record(log, { kind: "shelve", game: game.id, shelved: false }),
  }));
  return {
    title: name,
    back: () => up(here),
    body: [
      textForm(t("Name of the evening"), t("Rename"), name, rename),
      section(t("Your data"), rows([saveRow(t("Save to a file"), [log])])),
      shelved.length > 0 && section(t("Games put away"), rows(restore)),
      section(
        t("Delete"),
        paragraph(t("This cannot be undone."), "hint"),
        button(t("Delete the evening"), remove, { class: "danger", icon: "bin" }),
      ),
    ],
  };
}
