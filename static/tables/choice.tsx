// Choosing a game.

import { useContext } from "preact/hooks";
import { Page } from "../frame/page.tsx";
import { Screens } from "../play/place.ts";
import type { Log } from "../store/log.ts";
import { classes } from "../ui/classes.ts";
import { Icon } from "../ui/icons.tsx";
import { type About, pack, t, tn } from "../ui/language.ts";
import { replace, up } from "../ui/router.ts";

export function GamesPage({ log }: { log: Log }) {
  const count = log.evening.present().length;
  const outOfReach = (about: About) => Number(count < about.players[0]);
  const games = Object.entries(pack.games).sort(([, a], [, b]) => outOfReach(a) - outOfReach(b));
  return (
    <Page title={t("Choose a game")} back={() => up(`/e/${log.id}`)}>
      {games.map(([rules]) => (
        <GameChoice
          key={rules}
          rules={rules}
          count={count}
          onTap={() => replace(`/e/${log.id}/new/${rules}`)}
        />
      ))}
    </Page>
  );
}

function GameChoice({ rules, count, onTap }: { rules: string; count: number; onTap(): void }) {
  const { icon } = useContext(Screens)[rules];
  const { title, pitch, needs, players: [low, high], minutes: [shortest, longest] } =
    pack.games[rules];
  const fits = low <= count && count <= high;
  let fit = t("Everyone can play");
  if (count < low) fit = tn("Needs {count} more guest", "Needs {count} more guests", low - count);
  if (count > high) fit = t("For {high} of your {count} guests", { high, count });
  return (
    <button type="button" class="game-choice" onClick={onTap}>
      <span class="game-choice-title">
        <span class="row-icon">
          <Icon name={icon} />
        </span>
        <span>{title}</span>
      </span>
      <span>{pitch}</span>
      <small>
        {t("{low} to {high} players · {shortest} to {longest} min", {
          low,
          high,
          shortest,
          longest,
        })}
      </small>
      <small>{needs}</small>
      <small class={classes("fit", fits && "fits")}>
        <Icon name={fits ? "check" : "people"} />
        {fit}
      </small>
    </button>
  );
}
