// The shapes of the picture: a thread for each player, side by side with their spouse's.

import { Fragment } from "preact";
import { classes } from "../../ui/classes.ts";
import { Caption } from "../../ui/picture.tsx";
import type { Lovers } from "./deal.ts";
import type { Amours } from "./rules.ts";

export const WIDTH = 340;
const [LEFT, RIGHT, TOP, SLOT, GAP] = [92, 278, 34, 50, 26];

/** The game after one event, and how far down each thread then is. */
interface Moment {
  game: Amours;
  heights: ReadonlyMap<string, number>;
}

interface Loom {
  moments: Moment[];
  /** A moment lasts from its index to half way to the next. */
  x(time: number): number;
}

interface Props {
  /** After each event, from the introductions on. */
  states: Amours[];
  /** The first ones, or none while they are secret. */
  lovers: Lovers;
  winners: string[];
  /** Who held a seat at the start, and who at the end. */
  firstName(seat: string): string;
  name(seat: string): string;
}

export function heightFor({ players }: Amours): number {
  return TOP + SLOT * Math.ceil(players.length / 2) - 10;
}

export function Threads({ states, lovers, winners, firstName, name }: Props) {
  const pitch = (RIGHT - LEFT) / (states.length - 0.5);
  const loom: Loom = { moments: arrange(states), x: (time) => LEFT + pitch * time };
  const { heights } = loom.moments[0];
  return (
    <>
      <Bands {...loom} />
      {states.slice(1).map((_, index) => (
        <Caption key={index} x={loom.x(index + 0.75)} y={10} class="middle faint">
          {String(index + 1)}
        </Caption>
      ))}
      {[...heights.keys()].map((seat) => (
        <Thread
          key={seat}
          {...loom}
          seat={seat}
          names={[firstName(seat), name(seat)]}
          won={winners.includes(seat)}
        />
      ))}
      <Scores {...loom} />
      {[...lovers].map(([a, b]) => (
        <Affair key={a} from={heights.get(a) ?? 0} to={heights.get(b) ?? 0} />
      ))}
    </>
  );
}

/** A new couple takes the place of its first partner's old one. */
function arrange(states: Amours[]): Moment[] {
  const [{ couples, cupid }] = states;
  const start = [...couples.flatMap(({ partners }) => partners), ...(cupid ? [cupid] : [])];
  const slots = new Map(start.map((seat, index) => [seat, Math.floor(index / 2)]));
  return states.map((game) => {
    const heights = new Map<string, number>();
    for (const { partners } of game.couples) {
      const slot = slots.get(partners[0]) ?? 0;
      for (const [side, seat] of partners.entries()) {
        slots.set(seat, slot);
        heights.set(seat, TOP + SLOT * slot + GAP * side);
      }
    }
    if (cupid && game.cupidIsIn) heights.set(cupid, TOP + SLOT * couples.length);
    return { game, heights };
  });
}

function Bands({ moments, x }: Loom) {
  const bands = moments.flatMap(({ game, heights }, index) =>
    game.couples.map(({ partners: [seat] }) => (
      <rect
        key={`${index} ${seat}`}
        x={x(index) - 4}
        y={heights.get(seat)}
        width={x(0.5) - x(0) + 8}
        height={GAP}
        class="band"
      />
    ))
  );
  return <>{bands}</>;
}

function Thread(
  { moments, x, seat, names: [first, last], won }: Loom & {
    seat: string;
    names: string[];
    won: boolean;
  },
) {
  const ys = moments.flatMap(({ heights }) => heights.get(seat) ?? []);
  const fell = ys.length < moments.length;
  const strokes = ys.map((y, index) => {
    const bend = x(index - 0.25);
    const arrival = index
      ? `C${bend} ${ys[index - 1]} ${bend} ${y} ${x(index)} ${y}`
      : `M${LEFT - 4} ${y}`;
    return `${arrival}H${x(index + 0.5)}`;
  });
  const cross = fell ? "m-3-3l6 6m0-6l-6 6" : "";
  const style = won ? "won" : fell ? "faint" : undefined;
  return (
    <>
      <path d={strokes.join("") + cross} class={classes("thread", style)} />
      <Caption x={LEFT - 8} y={ys[0]} class="end">{first}</Caption>
      {!fell && <Caption x={RIGHT + 4} y={ys[ys.length - 1]} class={style}>{last}</Caption>}
    </>
  );
}

/** The rings of each couple on its band, and Cupid's on their thread. */
function Scores({ moments, x }: Loom) {
  const scores = moments.flatMap(({ game, heights }, index) => {
    const holders = game.couples.map(({ partners }) => partners[0]);
    if (game.cupid && game.cupidIsIn) holders.push(game.cupid);
    return holders.filter((seat) => game.score(seat)).map((seat) => {
      const y = (heights.get(seat) ?? 0) + (seat === game.cupid ? 0 : GAP / 2);
      return (
        <Fragment key={`${index} ${seat}`}>
          <circle cx={x(index + 0.25)} cy={y} r={8.5} class="ring" />
          <Caption x={x(index + 0.25)} y={y} class="middle">{String(game.score(seat))}</Caption>
        </Fragment>
      );
    });
  });
  return <>{scores}</>;
}

/** Each affair is listed from both ends, and drawn from the upper one. */
function Affair({ from, to }: { from: number; to: number }) {
  if (from >= to) return null;
  const bulge = 24 - Math.min(28, 6 + (to - from) / 10);
  return <path d={`M26 ${from}C${bulge} ${from} ${bulge} ${to} 26 ${to}`} class="thread affair" />;
}
