// The round under way, then the series so far.

import type { At } from "../../play/screen.ts";
import { Button } from "../../ui/button.tsx";
import { Icon, type IconName } from "../../ui/icons.tsx";
import { t, tn } from "../../ui/language.ts";
import { CardsToPull } from "./cards.tsx";
import { CIRCLE, DAGGER, SIGHTS } from "./icons.ts";
import { isLive, LiveSwitch, LiveTable } from "./live.tsx";
import { type Assassin, type Event, showsWinner, type Side } from "./rules.ts";
import { Series } from "./series.tsx";
import { allowance } from "./story.ts";

type Props = At<Assassin, Event>;

export function Board({ place }: Props) {
  const game = place.state;
  if (game.over) return <Series place={place} />;
  return (
    <>
      <Banner game={game} />
      {isLive(place) && <LiveTable place={place} />}
      {!place.table.deal && <CardsToPull place={place} />}
      {!game.inquiry.begun && <LiveSwitch place={place} />}
      <Series place={place} />
    </>
  );
}

/** Which round this is, and how much room the officer has. */
function Banner({ game }: { game: Assassin }) {
  const [n, total] = [game.rounds.length + 1, game.limit];
  const count = game.roster.present.length;
  const mistakes = [
    ...Array<IconName>(game.inquiry.found("innocent").length).fill("close"),
    ...Array<IconName>(Math.max(0, game.mistakesLeft)).fill(CIRCLE),
  ];
  return (
    <section class="assassin-banner">
      <header>
        <h2>{total ? t("Round {n} of {total}", { n, total }) : t("Round {n}", { n })}</h2>{" "}
        <small>
          {game.inquiry.begun
            ? t("Alive: {alive} of {count}", { alive: game.alive.length, count })
            : tn("{count} player", "{count} players", count)}
        </small>
      </header>
      <p>
        {mistakes.length > 0 && (
          <span class="assassin-mistakes">
            {mistakes.map((icon, index) => <Icon key={index} name={icon} />)}
          </span>
        )}
        <span>{allowance(game)}</span>
      </p>
    </section>
  );
}

/** Naming the winner opens the form, which saves a question. */
export function Actions({ place }: Props) {
  const game = place.state;
  const [lost, live, shown] = [game.mistakesLeft < 0, isLive(place), showsWinner(game)];
  const win = (winner: Side, label: string, icon: IconName) => (
    <Button
      look={!live || shown === winner ? "primary" : undefined}
      class="tall"
      icon={icon}
      onTap={() => place.ask("round", { winner })}
    >
      {label}
    </Button>
  );
  return (
    <>
      {live && !lost && game.alive.length > 1 && (
        <Button
          look={shown ? undefined : "primary"}
          class="tall"
          icon={SIGHTS}
          onTap={() => place.ask("accuse")}
        >
          {t("Accusation")}
        </Button>
      )}
      {!lost && win("police", t("Officer wins"), "eye")}
      {win("assassin", t("Assassin wins"), DAGGER)}
    </>
  );
}
