// A ranking, for any game and for the evening.

import { Button } from "./button.tsx";
import { Icon } from "./icons.tsx";
import { figure, pack, t } from "./language.ts";
import { draft, revise } from "./router.ts";
import { leading } from "./top_ranks.ts";

export interface Standing {
  name: string;
  points: number;
  winner?: boolean;
  remark?: string | false;
  /** For the extra column. */
  extra?: string | number;
}

interface Props {
  label: string;
  players: Standing[];
  /** The game that is ranked. By default, the most points come first. */
  rules?: string;
  /** The heading of an extra column. */
  extra?: string | false;
  /** Further lines wait behind a button, but for those that tie with the last. */
  shown?: number;
}

type Draft = { wholeStandings: boolean };

/** Best first, with ties sharing a rank. */
export function Standings({ label, players, rules, extra, shown }: Props) {
  const { lowest_wins: lowestWins = false, unit = t("Points") } = rules ? pack.games[rules] : {};
  const ranked = [...players].sort((
    a,
    b,
  ) => (lowestWins ? a.points - b.points : b.points - a.points));
  const lines = draft<Draft>().wholeStandings ? ranked : leading(ranked, shown);
  return (
    <>
      <table class="score-list" aria-label={label}>
        <thead>
          <tr>
            <th scope="col" class="score-rank">
              <span class="unseen">{t("Rank")}</span>
            </th>
            <th scope="col" class="score-who">{t("Player")}</th>
            <th scope="col">{unit}</th>
            {extra && <th scope="col">{extra}</th>}
          </tr>
        </thead>
        <tbody>
          {lines.map((player, index) => (
            <tr key={index}>
              <td class="score-rank">
                {ranked.findIndex((other) => other.points === player.points) + 1}
              </td>
              <th scope="row" class="score-who">
                {player.winner && (
                  <span class="mark" role="img" aria-label={t("Winner")}>
                    <Icon name="crown" />
                  </span>
                )} <span>{player.name}</span> {player.remark && <small>{player.remark}</small>}
              </th>
              <td>
                <b>{figure(player.points)}</b>
              </td>
              {extra && <td>{player.extra}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      {lines.length < ranked.length && (
        <Button
          look="quiet"
          onTap={() => revise<Draft>({ wholeStandings: true })}
        >
          {t("Show all {count} players", { count: ranked.length })}
        </Button>
      )}
    </>
  );
}
