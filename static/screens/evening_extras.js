// Round the games: the standings, the board for a television, and things to take home.

import { newToken } from "../chance.js";
import { standings as ranking } from "../evening/standings.js";
import { language, pack, t } from "../language.js";
import { record } from "../store/store.js";
import { laptop } from "../sync/sync.js";
import { go, up } from "../ui/router.js";
import { view } from "../ui/view.js";
import { empty, paragraph, rows, section } from "./parts/controls.js";
import { fromTheLaptop, printed } from "./parts/links.js";
import { shortNamer } from "./parts/names.js";
import { standings } from "./parts/standings.js";
import { saveRow } from "./setup/files.js";

/** @typedef {import("../store/log.js").Log} Log */
/** @typedef {import("./parts/frame.js").Page} Page */

/** @param {Log} log @returns {Page} */
export function standingsPage(log) {
  const name = shortNamer(log.evening);
  const lines = ranking(log.evening).map(({ guest, points, wins, played }) => ({
    name: name(guest),
    points,
    extra: `${wins} / ${played}`,
  }));
  const rule = t("Three points for a game won, and one for any other game played to its end.");
  return {
    title: t("Standings"),
    back: () => up(`/e/${log.id}`),
    body: lines.length
      ? [...standings(t("Standings"), lines, { extra: t("Won") }), paragraph(rule, "hint")]
      : empty(t("No game is over yet."), rule),
  };
}

/** @param {Log} log */
export function boardRow(log) {
  const open = async () => {
    if (!log.evening.board) await record(log, { kind: "board", token: newToken() });
    await fromTheLaptop(() => go(`/e/${log.id}/board`))();
  };
  return {
    title: t("The board"),
    detail: t("For a television, or the laptop"),
    icon: "board",
    tap: open,
  };
}

/** @param {Log} log @returns {Page} */
export function boardPage(log) {
  const link = `/b/${log.evening.board}`;
  return {
    title: t("The board"),
    back: () => up(`/e/${log.id}`),
    body: [
      view("guest-code", {
        name: null,
        qr: { src: `/print/${log.id}/board.svg` },
        text: laptop.summary.address + link,
      }),
      paragraph(
        t("It follows the evening by itself. It holds no secret, and can change nothing."),
        "hint",
      ),
      rows([
        { title: t("Open it on this screen"), icon: "board", href: `${link}?lang=${language}` },
      ]),
    ],
  };
}

/** @param {Log} log @returns {Page} */
export function keepsakesPage(log) {
  const sheets = [
    { title: t("Wedding certificates"), icon: "amours", tap: printed(`${log.id}/certificates`) },
    { title: t("The evening on one page"), icon: "crown", tap: printed(`${log.id}/souvenir`) },
  ];
  const tongues = new Intl.DisplayNames(language, { type: "language" });
  const scores = Object.keys(pack.languages).map((code) => ({
    title: t("Scores as CSV"),
    detail: t("For Excel in {language}", { language: tongues.of(code) ?? code }),
    icon: "file",
    tap: fromTheLaptop(() => location.assign(`/print/${log.id}/scores.csv?lang=${code}`)),
  }));
  return {
    title: t("Keepsakes and files"),
    back: () => up(`/e/${log.id}`),
    body: [
      section(t("To print or save"), rows(sheets)),
      section(t("Your data"), rows([saveRow(t("Save to a file"), [log]), ...scores])),
    ],
  };
}
