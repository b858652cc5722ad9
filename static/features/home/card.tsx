// The top of an evening's home: the game under way, or the next.

import type { Evening } from "../../core/evening/evening.ts";
import type { Game } from "../../core/evening/game.ts";
import type { Log } from "../../core/store/log.ts";
import { type Address, toEvening, toGame } from "../../core/util/addresses.ts";
import { outcomeOf } from "../../play/outcome.ts";
import { company } from "../../play/presence.ts";
import { byTable, titleOf } from "../../ui/frame/names.ts";
import { Crest } from "../../ui/icons.tsx";
import { pack, t, tn } from "../../ui/language.ts";
import { go } from "../../ui/router.ts";
import { Row, Rows } from "../../ui/rows.tsx";
import { seatedLine } from "../seating/index.ts";

/** With three games or more, no one of them is the evening's: the card is the room. */
export const isRoomOnCard = (evening: Evening): boolean => evening.running().length > 2;

export function CurrentGames({ log }: { log: Log }) {
  const { evening } = log;
  const running = evening.running().reverse();
  if (!running.length) return <NextGame log={log} />;
  if (isRoomOnCard(evening)) {
    return (
      <>
        <Card
          title={t("The room")}
          detail={seatedLine(evening)}
          crests={[...new Set(running.map(({ rules }) => rules))]}
          to={toEvening(log, "room")}
        />
        <GameRows log={log} games={byTable(running)} />
      </>
    );
  }
  const [game, ...others] = running;
  return (
    <>
      <Card
        title={titleOf(game)}
        detail={statusOf(evening, game)}
        crests={[game.rules]}
        to={toGame(log, game)}
      />
      <GameRows log={log} games={others} />
    </>
  );
}

export function GameRows({ log, games }: { log: Log; games: Game[] }) {
  return (
    <Rows>
      {games.map((game) => (
        <Row
          key={game.id}
          title={titleOf(game)}
          detail={statusOf(log.evening, game)}
          game={game.rules}
          icon={game.table.state.over && "crown"}
          to={toGame(log, game)}
        />
      ))}
    </Rows>
  );
}

function statusOf(evening: Evening, game: Game): string {
  if (game.table.state.over) return outcomeOf(evening, game);
  const count = company(evening, game.table).length;
  return game.phase === "begun"
    ? tn("Under way · {count} player", "Under way · {count} players", count)
    : tn("Not begun yet · {count} player", "Not begun yet · {count} players", count);
}

function NextGame({ log }: { log: Log }) {
  return (
    <Card
      title={log.evening.unshelved().length ? t("The next game") : t("The first game")}
      detail={t("Tap to choose it")}
      crests={Object.keys(pack.games)}
      to={toEvening(log, "new")}
    />
  );
}

interface CardProps {
  title: string;
  detail: string;
  /** With the rules of one game, it takes that game's colour. */
  crests: string[];
  to: Address;
}

function Card({ title, detail, crests, to }: CardProps) {
  const game = crests.length === 1 ? crests[0] : undefined;
  return (
    <button type="button" class="home-card" data-game={game} onClick={() => go(to)}>
      <span class="home-card-crests">
        {crests.map((rules) => <Crest key={rules} rules={rules} />)}
      </span>
      <span class="home-card-title">{title}</span> <span>{detail}</span>
    </button>
  );
}
