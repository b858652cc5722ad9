// The evening's ranking, across all its games.

import { standings } from "../../core/evening/standings.ts";
import type { Log } from "../../core/store/log.ts";
import { toEvening } from "../../core/util/addresses.ts";
import { shortNamer } from "../../ui/frame/names.ts";
import { Page } from "../../ui/frame/page.tsx";
import { t } from "../../ui/language.ts";
import { up } from "../../ui/router.ts";
import { Rows } from "../../ui/rows.tsx";
import { Standings } from "../../ui/standings.tsx";
import { Empty } from "../../ui/text.tsx";
import { FinaleRow } from "../finale/index.ts";

export function StandingsPage({ log }: { log: Log }) {
  const name = shortNamer(log.evening);
  const players = standings(log.evening).map(({ guest, points, wins, played }) => ({
    name: name(guest),
    points,
    extra: `${wins} / ${played}`,
  }));
  const rule = t("Three points for a game won, and one for any other game played to its end.");
  return (
    <Page title={t("Standings")} back={() => up(toEvening(log))}>
      {players.length
        ? (
          <>
            <Rows>
              <FinaleRow log={log} />
            </Rows>
            <Standings label={t("Standings")} players={players} extra={t("Won")} />
            <p class="hint">{rule}</p>
          </>
        )
        : <Empty title={t("No game is over yet.")} text={rule} />}
    </Page>
  );
}
