// Where the game stands: the round, the race to the target, the standings and the sheet.

import { highest } from "../../core/rules/rules.ts";
import type { At } from "../../play/screen.ts";
import { figure, listed, t, tn } from "../../ui/language.ts";
import { Standings } from "../../ui/standings.tsx";
import { Section } from "../../ui/text.tsx";
import { Chart } from "./chart.tsx";
import type { Candyman, Event } from "./rules.ts";
import { Sheet } from "./sheet.tsx";

type Props = At<Candyman, Event>;

const LINES_SHOWN = 6;
const LEADERS_NAMED = 2;

export function Board({ place }: Props) {
  const ranking = place.state.played > 0 && <Ranking place={place} />;
  if (place.state.over) {
    return (
      <>
        <Chart place={place} />
        {ranking}
        <Sheet place={place} />
      </>
    );
  }
  return (
    <>
      <Race place={place} />
      {ranking || <p class="lead">{t("Deal and play a round. When it is over, enter it here.")}</p>}
      <Sheet place={place} />
    </>
  );
}

/** The round to play, and how near its end the game is. */
function Race({ place }: Props) {
  const { played, rounds, target } = place.state;
  const best = bestScore(place.state);
  return (
    <section class="candyman-race">
      <h2>{t("Round {n} of {total}", { n: played + 1, total: rounds })}</h2>
      <p id="candyman-distance">
        {played
          ? tn(
            "{count} more point to reach {target}",
            "{count} more points to reach {target}",
            target - best,
            { target },
          )
          : t("Target: {points}", { points: inPoints(target) })}
      </p>
      <progress max={target} value={Math.max(best, 0)} aria-labelledby="candyman-distance" />
      {played > 0 && <p class="candyman-lead">{lead({ place })}</p>}
    </section>
  );
}

function bestScore(game: Candyman): number {
  return Math.max(...game.players.map((seat) => game.score(seat)));
}

function lead({ place: { state, table, name } }: Props): string {
  const leaders = highest(table.result().scores);
  const [count, points] = [leaders.length, inPoints(bestScore(state))];
  if (count > LEADERS_NAMED) return t("{count} players lead with {points}.", { count, points });
  const names = listed(leaders.map(name));
  return tn("{names} leads with {points}.", "{names} lead with {points}.", count, {
    names,
    points,
  });
}

function inPoints(total: number): string {
  return tn("{total} point", "{total} points", total, { total: figure(total) });
}

/** With full names, which the sheet may cut short. */
function Ranking({ place: { state: game, table, name } }: Props) {
  const { winners, out } = table.result();
  const players = game.players.map((seat) => ({
    name: name(seat),
    points: game.score(seat),
    winner: winners.includes(seat),
    remark: out.includes(seat) && t("has left"),
    extra: game.target - game.score(seat),
  }));
  const racing = game.over ? {} : { extra: t("To go"), shown: LINES_SHOWN };
  return (
    <Section title={t("Standings")}>
      <Standings label={t("Standings")} players={players} rules={table.rules} {...racing} />
    </Section>
  );
}

/** The winning total, and why the game ended. */
export function Outcome({ place: { state: game, table } }: Props) {
  const points = inPoints(bestScore(game));
  const sentences = [
    tn("{points} in {count} round.", "{points} in {count} rounds.", game.played, { points }),
    ending(game),
    table.result().winners.length > 1 && t("The top score is tied, so the win is shared."),
  ];
  return <p>{sentences.filter(Boolean).join(" ")}</p>;
}

function ending({ stopped, reached, target }: Candyman): string {
  if (stopped) return t("The game was stopped early.");
  return reached ? t("The target was {target}.", { target }) : t("That was the last round.");
}
