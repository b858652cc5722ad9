// The evening's scores: its ranking across all games, each finished game, and what to take home.

import { standings } from "../../core/evening/standings.ts";
import type { Log } from "../../core/store/log.ts";
import { toEvening } from "../../core/util/addresses.ts";
import { shortNamer } from "../../ui/frame/names.ts";
import { Page } from "../../ui/frame/page.tsx";
import { t } from "../../ui/language.ts";
import { up } from "../../ui/router.ts";
import { Row, Rows } from "../../ui/rows.tsx";
import { Standings } from "../../ui/standings.tsx";
import { Empty, Section } from "../../ui/text.tsx";
import { FinaleRow } from "../finale/index.ts";
import { GameRows } from "./card.tsx";

export function StandingsPage({ log }: { log: Log }) {
  const name = shortNamer(log.evening);
  const players = standings(log.evening).map(({ guest, points, wins, played }) => ({
    name: name(guest),
    points,
    extra: `${wins} / ${played}`,
  }));
  const rule = t("Three points for a game won, and one for any other game played to its end.");
  const finished = log.evening.unshelved().filter(({ table }) => table.state.over).reverse();
  return (
    <Page title={t("Scores")} back={() => up(toEvening(log))}>
      <Rows>
        <FinaleRow log={log} />
        <Row title={t("Keepsakes and files")} icon="save" to={toEvening(log, "keepsakes")} />
      </Rows>
      {players.length
        ? (
          <Section title={t("Standings")}>
            <Standings label={t("Standings")} players={players} extra={t("Won")} />
            <p class="hint">{rule}</p>
          </Section>
        )
        : <Empty title={t("No game is over yet.")} text={rule} />}
      {finished.length > 0 && (
        <Section title={t("Finished games")}>
          <GameRows log={log} games={finished} />
        </Section>
      )}
    </Page>
  );
}
