// Who plays a new game, and with which options.

import { useContext } from "preact/hooks";
import { newId } from "../base/chance.ts";
import { toggled } from "../base/lists.ts";
import { namer } from "../frame/names.ts";
import { Page } from "../frame/page.tsx";
import { usePhone } from "../frame/phone.ts";
import { Fields, type Json } from "../games/fields.ts";
import { GAMES } from "../games/index.ts";
import { begin } from "../games/rules.ts";
import { GuideButton } from "../guide/guide.tsx";
import { Screens } from "../play/place.ts";
import { clockStart, isUnderWay } from "../play/timing.ts";
import type { Log } from "../store/log.ts";
import { Button } from "../ui/button.tsx";
import { Chip, Chips } from "../ui/chips.tsx";
import { pack, t, tn } from "../ui/language.ts";
import { draft, go, path, replace, revise } from "../ui/router.ts";
import { Section } from "../ui/text.tsx";

export interface Seating {
  id: string;
  players: string[];
  options: Json;
  /** Who was here when the host went to add guests. Those who have come since are ticked. */
  known: string[] | null;
}

export function PlayersPage({ log, rules }: { log: Log; rules: string }) {
  const { store } = usePhone();
  const { seated, Options } = useContext(Screens)[rules];
  const [here, name] = [`/e/${log.id}`, namer(log.evening)];
  const [low, high] = GAMES[rules].PLAYERS;
  const present = log.evening.present().map(({ id }) => id);
  const absent = log.evening.listed().flatMap(({ id }) => (present.includes(id) ? [] : id));
  const everyone = [...present, ...absent];
  const { players: wanted = present.length <= high ? present : [], options = {}, known } = draft<
    Seating
  >();
  const ticked = wanted.filter((id) => everyone.includes(id));
  const added = present.filter((id) => known && !known.includes(id) && !ticked.includes(id));
  const players = ticked.length + added.length <= high ? [...ticked, ...added] : ticked;
  const count = players.length;

  const seat = (players: string[]) => revise<Seating>({ players, known: null });
  const addGuests = () => {
    revise<Seating>({ players, known: present });
    go(`${here}/guests`, { seating: path() });
  };
  const change = (changes: Json) => revise<Seating>({ options: { ...options, ...changes } });
  const start = async () => {
    const { id = newId() } = draft<Seating>();
    revise<Seating>({ id }); // Kept, so that a second tap starts no second game.
    const state = begin(GAMES[rules], new Fields({ players, options }));
    await store.record(
      log,
      ...players.filter((guest) => absent.includes(guest))
        .map((guest) => ({ kind: "status", guest, status: "present" })),
      { id, kind: "game", game: rules, players, options },
      ...(isUnderWay(rules, state) ? [{ ...clockStart(id), id: `${id}c` }] : []),
    );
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
              detail={players.includes(id) && seated
                ? t("Seat {n}", { n: players.indexOf(id) + 1 })
                : absent.includes(id) && t("Absent")}
              pressed={players.includes(id)}
              onTap={() => seat(toggled(players, id))}
            />
          ))}
        </Chips>
        <div class="buttons">
          <Button look="quiet" onTap={() => seat(count ? [] : present)}>
            {count ? t("Nobody") : t("Everyone")}
          </Button>
          <Button look="quiet" onTap={addGuests}>{t("Add guests")}</Button>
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
