// What is on stage in each act of the finale.

import type { Evening } from "../../core/evening/evening.ts";
import { decided } from "../../core/evening/standings.ts";
import type { Cue } from "../../core/evening/views/finale.ts";
import { weddings } from "../../core/evening/views/memories.ts";
import { classes } from "../../ui/classes.ts";
import type { Namer } from "../../ui/frame/names.ts";
import { Ornament } from "../../ui/icons.tsx";
import { format, pack, t, tn } from "../../ui/language.ts";

interface Props {
  evening: Evening;
  cue: Cue;
  name: Namer;
}

export const ACTS = {
  opening: Bill,
  winners: Winners,
  awards: Award,
  podium: Podium,
  lovers: Lovers,
  closing: Bill,
};

const dotted = (...parts: (string | number | false)[]) => parts.filter(Boolean).join(" · ");

/** With nobody yet, it keeps the room waiting. */
function Roll({ names }: { names: string[] }) {
  const letters = names.join("  ").length;
  if (!letters) return <p class="finale-wait">{[0, 1, 2].map((lamp) => <i key={lamp} />)}</p>;
  return (
    <ul class={classes("finale-names", letters > 50 ? "crowd" : letters > 14 && "several")}>
      {names.map((name, index) => (
        <li key={index}>
          <bdi>{name}</bdi>
        </li>
      ))}
    </ul>
  );
}

function Bill({ evening, cue }: Props) {
  const [games, wed] = [decided(evening).length, weddings(evening).length];
  const opening = cue.act === "opening";
  return (
    <>
      <p class="finale-over">{evening.name}</p>
      <h2>{opening ? t("The finale") : t("Thank you, all!")}</h2>
      <Ornament />
      <p class="finale-aside">
        {opening ? t("Gather round: the curtain is about to rise.") : dotted(
          games && tn("{count} game", "{count} games", games),
          wed && tn("{count} wedding", "{count} weddings", wed),
        )}
      </p>
    </>
  );
}

function Winners({ cue, name }: Props) {
  return (
    <>
      <i class="crest" />
      <h2>{pack.games[cue.about].title}</h2>
      <p class="finale-aside">{t("Victory goes to…")}</p>
      <ul class="finale-plaques">
        {cue.plaques.map(({ guests, table, number, wins }, index) => (
          <li key={index}>
            <p class="finale-over">
              {dotted(
                table,
                number && t("Game {number}", { number }),
                wins && tn("{count} win", "{count} wins", wins),
              )}
            </p>
            <Roll names={guests.map(name)} />
          </li>
        ))}
      </ul>
    </>
  );
}

function Award({ cue: { about, count, guests }, name }: Props) {
  const { title, measure } = pack.awards[about];
  return (
    <>
      <i class="finale-medal" data-award={about} />
      <h2>{title}</h2>
      <p class="finale-aside">{format(measure, { count })}</p>
      <Roll names={guests.map(name)} />
    </>
  );
}

function Podium({ cue: { tiers, rank, count }, name }: Props) {
  const points = tiers.find((tier) => tier.rank === rank)?.points ?? 0;
  return (
    <>
      <h2>{[t("First place"), t("Second place"), t("Third place")][rank - 1]}</h2>
      <p class="finale-aside">
        {dotted(
          tn("{count} point", "{count} points", points),
          count > 1 && t("{count} tied", { count }),
        )}
      </p>
      <ol class={classes("finale-cake", tiers[0].guests.length > 0 && "crowned")}>
        {tiers.map(({ rank: own, guests }) => (
          <li
            key={own}
            class={classes("finale-tier", !guests.length && "veiled", own === rank && "called")}
            data-rank={own}
          >
            <b>{own}</b>
            <div>
              <Roll names={guests.map(name)} />
            </div>
          </li>
        ))}
      </ol>
    </>
  );
}

function Lovers({ evening, cue: { about, step, count, romance }, name }: Props) {
  if (!romance) {
    return (
      <>
        <p class="finale-over">{t("One last thing")}</p>
        <i class="finale-letter" />
        <h2>{t("Who loved whom?")}</h2>
      </>
    );
  }
  const [one, other] = romance.lovers.map((lover, side) => (
    <div key={side} class="finale-lover">
      <Roll names={[name(lover)]} />
      <p class="finale-aside">{t("married to {name}", { name: name(romance.spouses[side]) })}</p>
    </div>
  ));
  const fates = {
    wed: t("It ended in a wedding!"),
    exposed: t("Found out!"),
    parted: t("Parted by another’s wedding."),
    hidden: t("A secret to the very end."),
  };
  return (
    <>
      <p class="finale-over">
        {dotted(evening.games.get(about)?.tableName ?? "", `${step + 1} / ${count}`)}
      </p>
      <h2>{romance.later ? t("And later, in secret…") : t("From the start, in secret…")}</h2>
      <div class="finale-affair">
        {one}
        <i class="finale-heart" />
        {other}
      </div>
      {romance.fate && <p class="finale-fate">{fates[romance.fate]}</p>}
    </>
  );
}
