// The whole room on one screen: each table, who sits there, how far along it is, and who is idle.

import { useContext } from "preact/hooks";
import type { Game } from "../../core/evening/game.ts";
import { MINUTE } from "../../core/store/game_clocks.ts";
import type { Log } from "../../core/store/log.ts";
import { toEvening, toGame } from "../../core/util/addresses.ts";
import { outcomeOf } from "../../play/outcome.ts";
import { company, isHere, playing } from "../../play/presence.ts";
import { RulesAndTimer } from "../../play/rules_and_timer.tsx";
import { Screens } from "../../play/screen.ts";
import { Button } from "../../ui/button.tsx";
import { byTable, namer, shortNamer, someOf, titleOf } from "../../ui/frame/names.ts";
import { Page } from "../../ui/frame/page.tsx";
import { usePhone } from "../../ui/frame/phone.ts";
import { Icon } from "../../ui/icons.tsx";
import { t, tn } from "../../ui/language.ts";
import { go, up } from "../../ui/router.ts";
import { Rows, RowSign } from "../../ui/rows.tsx";
import { Empty, Notice, Section, Ticking } from "../../ui/text.tsx";
import { captainLine, useBorrowers } from "../helpers/index.ts";
import { IdleGuests } from "./idle.tsx";
import { inLayer, LAYERS } from "./plan.ts";
import { atTwoTables, survey } from "./survey.ts";
import { seatedLine } from "./ways_in.tsx";

export function RoomPage({ log }: { log: Log }) {
  const { evening } = log;
  const [idle, [borrowers]] = [survey(evening), useBorrowers(log)];
  // One that has finished stays in view for as long as someone is left over from it.
  const finished = byTable([
    ...new Set(idle.flatMap(({ last }) => last?.table.state.over ? last : [])),
  ]);
  const [tables, behind] = LAYERS.map((layer) => byTable(inLayer(evening.running(), layer)));
  const isUsed = tables.length + behind.length + finished.length > 0;
  const list = (title: string, some: Game[]) =>
    some.length > 0 && (
      <Section title={title}>
        <Rows>
          {some.map((game) => (
            <TableRow
              key={game.id}
              log={log}
              game={game}
              captain={captainLine(log, game, borrowers)}
            />
          ))}
        </Rows>
      </Section>
    );
  return (
    <Page
      title={t("The room")}
      back={() => up(toEvening(log))}
      actions={
        <Button look="primary" icon="people" onTap={() => go(toEvening(log, "seating"))}>
          {t("Seat everyone")}
        </Button>
      }
      tools={<RulesAndTimer evening={evening} />}
      resumable
    >
      {isUsed ? <p class="lead">{seatedLine(evening)}</p> : (
        <Empty
          title={t("Nobody is playing")}
          text={t("Choose the games, and the app seats everyone.")}
        />
      )}
      <TwoTables log={log} />
      {list(t("Tables"), tables.length ? tables : behind)}
      {list(t("Finished games"), finished)}
      {isUsed && <IdleGuests log={log} idle={idle} />}
      {tables.length > 0 && list(t("Behind the tables"), behind)}
    </Page>
  );
}

/** Two phones that could not see each other may have seated the same guests. */
function TwoTables({ log: { evening } }: { log: Log }) {
  const twice = atTwoTables(evening);
  if (!twice.size) return null;
  const names = someOf([...twice.keys()].map(namer(evening)));
  const games = someOf([...new Set([...twice.values()].flat())].map(titleOf));
  const text = tn(
    "{names} is at two tables at once: {games}.",
    "{names} are at two tables at once: {games}.",
    twice.size,
    { names, games },
  );
  return <Notice alarm text={text} />;
}

function TableRow({ log, game, captain }: { log: Log; game: Game; captain: string }) {
  const { store } = usePhone();
  const { progress } = useContext(Screens)[game.rules];
  const { state } = game.table;
  const { text = "", share } = state.over
    ? { text: outcomeOf(log.evening, game) }
    : progress?.(state) ?? {};
  const players = tn("{count} player", "{count} players", company(log.evening, game.table).length);
  const seated = state.over
    ? []
    : playing(game.table).filter((guest) => isHere(log.evening, guest));
  const name = shortNamer(log.evening);
  const facts = () => {
    const minutes = Math.floor(game.clock.reading(store.now()) / MINUTE);
    return [text, players, minutes && t("{minutes} min", { minutes })].filter(Boolean).join(" · ");
  };
  return (
    <li data-game={game.rules}>
      <button type="button" class="row" onClick={() => go(toGame(log, game))}>
        <RowSign game={game.rules} icon={state.over && "crown"} />
        <span class="row-text">
          <span>{titleOf(game)}</span> <small>{state.over ? text : <Ticking text={facts} />}</small>
          {seated.length > 0 && (
            <small class="seated">
              {seated.map((guest) => name(guest).replaceAll(" ", "\u00a0")).join(", ")}
            </small>
          )}
          {captain && <small>{captain}</small>}
          {share !== undefined && <progress value={share} aria-hidden="true" />}
        </span>
        <Icon name="next" />
      </button>
    </li>
  );
}
