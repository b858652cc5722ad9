// What the television is showing, in words.

import { useEffect, useState } from "preact/hooks";
import type { Log } from "../../core/store/log.ts";
import { titleOf } from "../../ui/frame/names.ts";
import { usePhone } from "../../ui/frame/phone.ts";
import { t } from "../../ui/language.ts";

/** The scene that is on, or "". Each ends by itself when its subject does, as only the board knows. */
export function useScene(log: Log): string {
  const { laptop } = usePhone();
  const { ids, television: { show, token: board } } = log.evening;
  const [endedAt, setEndedAt] = useState<number | null>(null);
  const settled = laptop.link === "online" && !log.waiting().length;
  useEffect(() => {
    if (!show.scene || !board || !settled) return;
    const asking = new AbortController();
    fetch(`/b/${board}`, { method: "HEAD", signal: asking.signal }).then(
      ({ headers }) => setEndedAt(headers.get("Temoin-Scene") === "" ? show.at : null),
      () => {}, // The bar already says when the link is lost.
    );
    return () => asking.abort();
  }, [ids.size, board, settled]);
  return endedAt === show.at ? "" : show.scene;
}

export function sceneTitle({ evening }: Log, scene: string): string {
  const game = evening.games.get(evening.television.show.subject);
  const titles = new Map([
    ["table", game && titleOf(game)],
    ["seats", t("Find your table")],
    ["door", t("The welcome code")],
    ["standings", t("Standings")],
    ["lesson", t("A lesson")],
    ["introductions", t("The introductions")],
    ["finale", t("The finale")],
  ]);
  return titles.get(scene) ?? t("The whole evening");
}
