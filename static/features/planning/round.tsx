// Changing one round or pause of the programme, or the games that go on beside them.

import { MAX_TABLES, type Round } from "../../core/evening/programme.ts";
import { programmeOf, type Scheduled } from "../../core/evening/views/schedule.ts";
import type { Log } from "../../core/store/log.ts";
import { toEvening } from "../../core/util/addresses.ts";
import { Button } from "../../ui/button.tsx";
import { Chip, Chips } from "../../ui/chips.tsx";
import { NotFound, Page } from "../../ui/frame/page.tsx";
import { usePhone } from "../../ui/frame/phone.ts";
import { pack, t, tn } from "../../ui/language.ts";
import { back, draft, revise } from "../../ui/router.ts";
import { Rows, RowSign, RowText, Stepper } from "../../ui/rows.tsx";
import { Section } from "../../ui/text.tsx";
import { isBehind, sum } from "../seating/index.ts";
import { PauseKinds } from "./pause.tsx";
import { arrange, type Choice, type Party, STEP, tablesOf, usualLength } from "./proposal.ts";
import { save } from "./saving.ts";
import { roundName, spanOf, tablesIn } from "./words.ts";

/** `index` is -1 for the games behind, and one past the last for a new round. */
export type Editing = Choice & { index: number; place?: number };

const LONGEST = 180;

export function RoundTables(
  { party, games, tables }: { party: Party } & Pick<Round, "games" | "tables">,
) {
  const idle = party.guests - sum(Object.values(tables).flat());
  const detail = (rules: string) => {
    const sizes = tables[rules] ? tablesIn(tables[rules]) : t("Too few guests for a table");
    const leavesOut = party.children > 0 && !pack.games[rules].for_children;
    return leavesOut ? `${sizes} · ${t("without the children")}` : sizes;
  };
  return (
    <>
      <Rows>
        {[...new Set(games)].map((rules) => (
          <li key={rules} class="row">
            <RowSign game={rules} />
            <RowText title={pack.games[rules].title} detail={detail(rules)} />
          </li>
        ))}
      </Rows>
      {idle > 0 && games.length > 0 && !games.some(isBehind) && (
        <p class="hint">
          {tn("{count} guest has no table.", "{count} guests have no table.", idle)}
        </p>
      )}
    </>
  );
}

export function RoundPage({ log }: { log: Log }) {
  const { store } = usePhone();
  const programme = programmeOf(log.evening);
  const { index, games = [], minutes = STEP, pause, place: wanted = index ?? 0 } = draft<Editing>();
  if (!programme || index === undefined) return <NotFound />;
  const [behind, close] = [index < 0, () => back(toEvening(log, "programme"))];
  const others: Choice[] = programme.rounds.filter((_, each) => each !== index);
  const [choice, place] = [{ games, minutes, pause }, Math.min(wanted, others.length)];
  const [changed, without] = behind
    ? [arrange(programme, games, others), arrange(programme, [], others)]
    : [[...others.slice(0, place), choice, ...others.slice(place)], others]
      .map((rounds) => arrange(programme, programme.behind.games, rounds));
  const finish = (result: Scheduled, said = "") => () => {
    close();
    return save(store, log, result, said);
  };
  const exists = behind ? programme.behind.games.length > 0 : index < programme.rounds.length;
  const actions = (
    <>
      {exists && (
        <Button look="danger" onTap={finish(without, t("Taken off the programme."))}>
          {t("Take off")}
        </Button>
      )}
      <Button look="primary" onTap={Boolean(pause || games.length) && finish(changed)}>
        {t("Done")}
      </Button>
    </>
  );
  return (
    <Page
      title={behind ? t("Beside the other games") : roundName(changed.rounds, place)}
      back={close}
      actions={actions}
      busy
    >
      {pause ? <PauseKinds {...choice} /> : <Games party={programme} behind={behind} {...choice} />}
      {!behind && (
        <Section title={`${t("In the evening")} · ${spanOf(changed, changed.rounds[place])}`}>
          <Stepper
            label={t("Minutes")}
            value={minutes}
            range={[STEP, LONGEST]}
            stride={{ by: STEP, less: t("Shorter"), more: t("Longer") }}
            onChange={(minutes) =>
              revise<Editing>({ minutes })}
          />
          <Stepper
            label={t("Place in the programme")}
            value={place + 1}
            range={[1, others.length + 1]}
            onChange={(place) => revise<Editing>({ place: place - 1 })}
          />
        </Section>
      )}
    </Page>
  );
}

function Games({ party, behind, games, minutes }: Choice & { party: Party; behind: boolean }) {
  const toggle = (game: string) => {
    const next = games.includes(game) ? games.filter((other) => other !== game) : [...games, game];
    // A length that the host has set stays.
    const follows = !games.length || minutes === usualLength(games);
    revise<Editing>({ games: next, minutes: (follows && usualLength(next)) || minutes });
  };
  const { tables } = arrange(party, [], [{ games, minutes }]).rounds[0];
  return (
    <>
      <Chips>
        {Object.entries(pack.games).filter(([rules]) => isBehind(rules) === behind).map((
          [rules, { title, players: [low, high] }],
        ) => (
          <Chip
            key={rules}
            label={title}
            detail={t("{low} to {high} players", { low, high })}
            pressed={games.includes(rules)}
            onTap={() => toggle(rules)}
          />
        ))}
      </Chips>
      <RoundTables party={party} games={games} tables={tables} />
      {games.length > 0 && (
        <Section title={t("Number of tables")}>
          {Object.keys(tables).map((game) => (
            <TableCount key={game} party={party} games={games} game={game} />
          ))}
        </Section>
      )}
    </>
  );
}

/** It offers neither a table too few to seat everyone, nor one too many to fill. */
function TableCount({ party, games, game }: { party: Party; games: string[]; game: string }) {
  const laid = (games: string[]) => tablesOf(party, games).map(({ rules }) => rules);
  const countIn = (tables: string[]) => tables.filter((rules) => rules === game).length;
  const tables = laid(games);
  const [count, last] = [countIn(tables), tables.lastIndexOf(game)];
  const [fewer, more] = [tables.filter((_, each) => each !== last), [...tables, game]];
  const shrinks = count > 1 && countIn(laid(fewer)) < count;
  const grows = more.length <= MAX_TABLES && countIn(laid(more)) > count;
  return (
    <Stepper
      label={pack.games[game].title}
      value={count}
      range={[count - Number(shrinks), count + Number(grows)]}
      onChange={(wanted) => revise<Editing>({ games: wanted > count ? more : fewer })}
    />
  );
}
