// Who plays a new game, and with which options.

import { useContext } from "preact/hooks";
import { newId } from "../base/chance.ts";
import { toggled } from "../base/lists.ts";
import { namer } from "../frame/names.ts";
import { Page } from "../frame/page.tsx";
import { usePhone } from "../frame/phone.ts";
import { Fields, type Json } from "../games/fields.ts";
import { GAMES } from "../games/index.ts";
import { GuideButton } from "../guide/guide.tsx";
import { Screens } from "../play/place.ts";
import type { Log } from "../store/log.ts";
import { Button } from "../ui/button.tsx";
import { Chip, Chips } from "../ui/chips.tsx";
import { pack, t, tn } from "../ui/language.ts";
import { draft, replace, revise } from "../ui/router.ts";
import { Section } from "../ui/text.tsx";

export interface Seating {
  id: string;
  players: string[];
  options: Json;
}

export function PlayersPage({ log, rules }: { log: Log; rules: string }) {
  const { store } = usePhone();
  const { seated, Options } = useContext(Screens)[rules];
  const [here, name] = [`/e/${log.id}`, namer(log.evening)];
  const [low, high] = GAMES[rules].PLAYERS;
  const everyone = log.evening.listed().map(({ id }) => id);
  const present = log.evening.present().map(({ id }) => id);
  const { players: wanted = present.length <= high ? present : [], options = {} } = draft<
    Seating
  >();
  const players = wanted.filter((id) => everyone.includes(id));
  const count = players.length;

  const seat = (players: string[]) => revise<Seating>({ players });
  const change = (changes: Json) => revise<Seating>({ options: { ...options, ...changes } });
  const start = async () => {
    const { id = newId() } = draft<Seating>();
    revise<Seating>({ id }); // Kept, so that a second tap starts no second game.
    await store.record(log, { id, kind: "game", game: rules, players, options });
    replace(`${here}/g/${id}`);
  };
  return (
    <Page
      title={pack.games[rules].title}
      back={() => replace(`${here}/new`)}
      corner={<GuideButton rules={rules} players={count} />}
      actions={
        <>
          <p class="verdict" aria-live="polite">{verdict(count, low, high)}</p>
          <Button look="primary" onTap={low <= count && count <= high && start}>
            {t("Start the game")}
          </Button>
        </>
      }
      busy
    >
      <Section title={t("Who plays?")}>
        {seated && <p class="hint">{t("Tap the players in the order in which they sit.")}</p>}
        <Chips>
          {everyone.map((id) => (
            <Chip
              key={id}
              label={name(id)}
              detail={seated && players.includes(id) &&
                t("Seat {n}", { n: players.indexOf(id) + 1 })}
              pressed={players.includes(id)}
              onTap={() => seat(toggled(players, id))}
            />
          ))}
        </Chips>
        <div class="buttons">
          <Button look="quiet" onTap={() => seat(count ? [] : present)}>
            {count ? t("Nobody") : t("Everyone")}
          </Button>
          <Button look="quiet" onTap={() => replace(`${here}/guests`)}>{t("Add guests")}</Button>
        </div>
      </Section>
      {Options && (
        <Section title={t("Options")}>
          <Options chosen={new Fields(options)} change={change} />
        </Section>
      )}
    </Page>
  );
}

function verdict(count: number, low: number, high: number): string {
  const needs = t("This game needs {low} to {high} players.", { low, high });
  if (count < low) return `${needs} ${t("Add {count} more.", { count: low - count })}`;
  if (count > high) return `${needs} ${t("Leave out {count}.", { count: count - high })}`;
  return tn("{count} player", "{count} players", count);
}
