// The running totals, round by round.

import { Fragment } from "preact";
import type { At } from "../../play/screen.ts";
import { classes } from "../../ui/classes.ts";
import { figure, t } from "../../ui/language.ts";
import { Caption, caption, Graph } from "../../ui/picture.tsx";
import type { Candyman, Event } from "./rules.ts";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [340, 220, 28, 272, 12, 196];
const NAMED = 6;
const LINE = 13;

export function Chart({ place: { table, state, name } }: At<Candyman, Event>) {
  const rounds = table.after("round").reverse();
  if (!rounds.length) return null;
  const ranked = [...state.players].sort((a, b) => state.score(b) - state.score(a));
  const totals = ranked.map((seat) => [0, ...rounds.map((round) => round.state.score(seat))]);
  const [low, high] = [Math.min(...totals.flat()), Math.max(1, ...totals.flat())];
  const x = (round: number) => LEFT + ((RIGHT - LEFT) * round) / rounds.length;
  const y = (total: number) => BOTTOM - ((BOTTOM - TOP) * (total - low)) / (high - low);

  const levels = [0, high, low, Math.round(high / 2)].filter((total, index, all) =>
    all.slice(0, index).every((other) => Math.abs(y(total) - y(other)) >= LINE)
  );
  const every = Math.ceil(rounds.length / 10);
  const numbered = rounds.map((_, index) => index + 1).filter((round) => round % every === 0);
  const { winners } = table.result();
  const names: string[] = [];
  let free = 0;
  const threads = ranked.map((seat, rank) => {
    const style = winners.includes(seat) ? "won" : rank < NAMED ? undefined : "faint";
    const [end, label] = [y(state.score(seat)), Math.max(y(state.score(seat)), free)];
    free = label + LINE; // Tied names go one under another.
    const named = rank < NAMED && label <= HEIGHT - LINE;
    if (named) names.push(name(seat));
    return (
      <Fragment key={seat}>
        {named && (
          <>
            <Caption x={RIGHT + 10} y={label} class={style}>{caption(name(seat), names)}</Caption>
            <path d={`M${RIGHT} ${end}L${RIGHT + 8} ${label}`} class="thread faint" />
          </>
        )}
        <polyline
          points={totals[rank].map((total, round) => `${x(round)},${y(total)}`).join(" ")}
          class={classes("thread", style)}
        />
      </Fragment>
    );
  });
  const words = ranked.map((seat, rank) =>
    t("{name}: {totals}", {
      name: name(seat),
      totals: totals[rank].slice(1).map(figure).join(", "),
    })
  );
  return (
    <Graph
      width={WIDTH}
      height={HEIGHT}
      label={t("Each player’s total after each round")}
      words={words}
      names={names}
    >
      {levels.map((total) => (
        <Fragment key={total}>
          <path d={`M${LEFT} ${y(total)}H${RIGHT}`} class="rule" />
          <Caption x={LEFT - 5} y={y(total)} class="end faint">{figure(total)}</Caption>
        </Fragment>
      ))}
      {numbered.map((round) => (
        <Caption key={round} x={x(round)} y={HEIGHT - 10} class="middle faint">
          {String(round)}
        </Caption>
      ))}
      {threads.reverse()}
    </Graph>
  );
}
