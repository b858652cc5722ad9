// Choosing a game.

import type { Log } from "../../core/store/log.ts";
import { toEvening, toNewGame } from "../../core/util/addresses.ts";
import { classes } from "../../ui/classes.ts";
import { Page } from "../../ui/frame/page.tsx";
import { Crest, Icon } from "../../ui/icons.tsx";
import { type About, pack, t, tn } from "../../ui/language.ts";
import { replace, up } from "../../ui/router.ts";

export function GamesPage({ log }: { log: Log }) {
  const present = log.evening.present();
  const able = (about: About) => present.filter(({ child }) => about.for_children || !child).length;
  const outOfReach = (about: About) => Number(able(about) < about.players[0]);
  const games = Object.entries(pack.games).sort(([, a], [, b]) => outOfReach(a) - outOfReach(b));
  return (
    <Page title={t("Choose a game")} back={() => up(toEvening(log))}>
      {games.map(([rules, about]) => (
        <GameChoice
          key={rules}
          rules={rules}
          count={able(about)}
          all={present.length}
          onTap={() => replace(toNewGame(log, rules))}
        />
      ))}
    </Page>
  );
}

interface ChoiceProps {
  rules: string;
  /** How many can play it, of `all` who are here. */
  count: number;
  all: number;
  onTap(): void;
}

function GameChoice({ rules, count, all, onTap }: ChoiceProps) {
  const { title, pitch, needs, age, players: [low, high], minutes: [shortest, longest] } =
    pack.games[rules];
  const fits = low <= count && count <= high;
  let fit = count < all ? t("Everyone but the children can play") : t("Everyone can play");
  if (count < low) fit = tn("Needs {count} more guest", "Needs {count} more guests", low - count);
  if (count > high) fit = t("For {high} of your {count} guests", { high, count: all });
  return (
    <button type="button" class="game-choice" data-game={rules} onClick={onTap}>
      <span class="game-choice-title">
        <Crest />
        <span>{title}</span>
      </span>
      <span>{pitch}</span>
      <small>
        {t("{low} to {high} players · {shortest} to {longest} min", {
          low,
          high,
          shortest,
          longest,
        })} · {t("age {age}+", { age })}
      </small>
      <small>{needs}</small>
      <small class={classes("fit", fits && "fits")}>
        <Icon name={fits ? "check" : "people"} />
        {fit}
      </small>
    </button>
  );
}
